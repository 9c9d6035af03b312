import type { Thrown } from '../../runners/test-runner.js';
import { PROBE_FILE } from './go-probe.js';

/** The runtime's own reports, the probe's, and that of net/http. */
const START = /^(?:panic(?: seen)?|fatal error): (.*)|\bhttp2?: panic serving \S+: (.*)/;
const PLACE = /^\t(.+\.go):\d+(?: |$)/;
const RECOVERED = / \[recovered(, repanicked)?\]$/;
const MAX_MESSAGE_LINES = 50;
const MAX_PANICS = 2000;

interface Panic extends Omit<Thrown, 'during'> {
  packageName: string;
  /** The test that Go printed it under. Empty outside any. */
  test: string;
}

interface PanicInProgress {
  panic: Panic;
  part: 'message' | 'details' | 'stack';
  lines: number;
  call: string;
}

/** Lets each stack start where the panic did: the probe's frames and the test runner's lie above. */
export function withoutDeferredCalls(text: string): string {
  return text.replace(/^(goroutine \d+ .*:\n)(?:.+\n\t.+\n)*panic\(.*\n\t.+\n/gm, '$1');
}

/** Finds panics with their stacks in the lines that test programs print. */
export class GoPanics {
  readonly #workdir: string;
  readonly #reading = new Map<string, PanicInProgress>();
  readonly #last = new Map<string, Panic>();
  readonly #found = new Map<string, Panic>();

  constructor(workdir: string) {
    this.#workdir = workdir;
  }

  add(packageName: string, test: string, line: string): void {
    const start = START.exec(line);
    const reading = this.#reading.get(packageName);
    if (start) {
      this.#end(packageName);
      const message = (start[1] ?? start[2] ?? '').replace(RECOVERED, '');
      const panic = { packageName, test, types: [], message, frames: [] };
      this.#last.set(packageName, panic);
      this.#reading.set(packageName, { panic, part: 'message', lines: 0, call: '' });
    } else if (reading?.part === 'stack') {
      if (line === '') this.#end(packageName);
      else this.#addFrame(reading, line);
    } else if (reading) {
      if (/^goroutine \d+ .*\]:$/.test(line)) reading.part = 'stack';
      else if (++reading.lines > MAX_MESSAGE_LINES) this.#reading.delete(packageName);
      else if (/^$|^\[signal |^\tpanic: /.test(line)) reading.part = 'details';
      else if (reading.part === 'message') reading.panic.message += `\n${line.trim()}`;
    }
  }

  /** For the panic that ended a program, which Go prints under the top test. */
  blameLast(packageName: string, test: string): void {
    this.#end(packageName);
    const panic = this.#last.get(packageName);
    if (!panic || !this.#found.delete(JSON.stringify(panic))) return;
    const blamed = { ...panic, test };
    this.#found.set(JSON.stringify(blamed), blamed);
  }

  all(): Panic[] {
    for (const name of this.#reading.keys()) this.#end(name);
    return [...this.#found.values()];
  }

  #addFrame(reading: PanicInProgress, line: string): void {
    const place = PLACE.exec(line)?.[1];
    const { call, panic } = reading;
    reading.call = line;
    if (place === undefined || call.startsWith('created by ')) return;
    // The frames so far are those of deferred calls, which ran on top of the panic.
    if (call.startsWith('panic(')) panic.frames = [];
    if (!place.startsWith(`${this.#workdir}/`)) return;
    const file = place.slice(this.#workdir.length + 1);
    if (/(^|\/)vendor\//.test(file) || file.endsWith(PROBE_FILE)) return;
    const name = call.replace(/\([^()]*\)$/, '').replaceAll('[...]', '');
    panic.frames.push({ file, function: name.replace(/^(.*\/)?[^.]*\./, '') });
  }

  #end(packageName: string): void {
    const panic = this.#reading.get(packageName)?.panic;
    this.#reading.delete(packageName);
    if (panic && panic.frames.length > 0 && this.#found.size < MAX_PANICS)
      this.#found.set(JSON.stringify(panic), panic);
  }
}
