import * as v from 'valibot';
import { jsonLineReader } from '../../parse-json.js';
import { cutMiddle } from '../../runners/failure-text.js';
import type { TestResult } from '../../runners/test-runner.js';
import { GoPanics } from './go-panics.js';

const TEXT_LIMIT = 32 * 1024;
const NOT_BUILT = /^FAIL\s+(\S+) \[(?:build|setup) failed\]/;
const PANIC = /^(panic|fatal error): /;
const PROGRESS = /^=== (RUN|PAUSE|CONT|NAME) /;
const STATES = new Map<string, State>([
  ['pass', 'passed'],
  ['fail', 'failed'],
  ['skip', 'skipped'],
  ['pause', 'paused'],
  ['cont', 'running'],
]);

const text = v.optional(v.string(), '');
const readEvent = jsonLineReader(
  v.object({ Action: v.string(), Package: text, Test: text, Output: text }),
);

type Status = TestResult['status'];
type State = Status | 'running' | 'paused';

interface GoPackage {
  tests: Map<string, { state: State; text: string }>;
  /** What was printed outside any test. */
  text: string;
  /** The last panic, and the test that Go printed it under. */
  panic: { test: string; text: string } | null;
  /** Whether the program printed its final PASS or FAIL. */
  isComplete: boolean;
  /** The start of a line. Go splits a long one over several events. */
  unfinished: string;
}

/** Follows `go test -json`, and keeps only the head and tail of any text. */
export class GoEvents {
  readonly tests: { packageName: string; name: string; status: Status; text: string }[] = [];
  /** Why each package that failed before its first test did so. */
  readonly unloaded = new Map<string, string>();
  /** The run as `go test -v` shows it. */
  output = '';
  readonly panics: GoPanics;
  /** By package, the tests and subtests whose panic ended its program. */
  readonly culprits = new Map<string, string[]>();
  #compilerText = '';
  readonly #packages = new Map<string, GoPackage>();
  readonly #cutShort: string[] = [];
  readonly #reported = new Set<string>();

  constructor(workdir: string) {
    this.panics = new GoPanics(workdir);
  }

  /** The packages whose program was ended by one of its tests, since the last call. */
  takeCutShort(): string[] {
    return this.#cutShort.splice(0);
  }

  add(line: string): void {
    const event = readEvent(line) ?? { Action: '', Package: '', Test: '', Output: `${line}\n` };
    const { Action: action, Package: name, Test: test, Output: output } = event;
    if (PROGRESS.test(output)) return;
    this.output = append(this.output, output);
    const notBuilt = test === '' && NOT_BUILT.exec(output)?.[1];
    if (notBuilt) {
      this.unloaded.set(notBuilt, this.#compilerText);
    } else if (name === '') {
      this.#compilerText = append(this.#compilerText, output);
    } else if (test === '' && STATES.has(action)) {
      this.#end(name, action === 'fail');
    } else {
      const found = this.#packages.get(name) ?? {
        tests: new Map(),
        text: '',
        panic: null,
        isComplete: false,
        unfinished: '',
      };
      this.#packages.set(name, found);
      follow(found, action, test, output);
      found.isComplete ||= test === '' && /^(PASS|FAIL)\n$/.test(output);
      found.unfinished = append(found.unfinished, output);
      if (!output.endsWith('\n')) return;
      this.panics.add(name, test, found.unfinished.trimEnd());
      found.unfinished = '';
    }
  }

  #end(packageName: string, failed: boolean): void {
    const found = this.#packages.get(packageName);
    if (!found) return;
    this.#packages.delete(packageName);
    if (failed && found.tests.size === 0 && !this.unloaded.has(packageName)) {
      this.unloaded.set(packageName, found.text + (found.panic?.text ?? ''));
    }
    const culprit = culpritOf(found);
    const isCutShort = failed && !found.isComplete;
    if (isCutShort && culprit !== '') {
      this.culprits.set(packageName, [...(this.culprits.get(packageName) ?? []), culprit]);
      this.panics.blameLast(packageName, culprit);
    }
    const isKnown = found.tests.get(culprit)?.state === 'failed';
    const before = this.tests.length;
    for (const [name, { state, text }] of found.tests) {
      // Where the culprit is known, the tests beside it are run again.
      const top = found.tests.get(name.split('/', 1).join())?.state;
      if (top === 'paused' || (isKnown && top === 'running')) continue;
      if (state === 'paused' || (isKnown && state === 'running')) continue;
      if (this.#reported.has(`${packageName} ${name}`)) continue;
      this.#reported.add(`${packageName} ${name}`);
      // A test that never ended was cut off by an exit, or by a panic in another goroutine.
      const status = state === 'running' ? 'failed' : state;
      const panicked = state === 'running' || `${culprit}/`.startsWith(`${name}/`);
      const stack = panicked ? (found.panic?.text ?? '') : '';
      this.tests.push({ packageName, name, status, text: text + stack });
    }
    if (isCutShort && this.tests.length > before) this.#cutShort.push(packageName);
  }
}

function follow(found: GoPackage, action: string, name: string, output: string): void {
  if (action === 'run') found.tests.set(name, { state: 'running', text: '' });
  const test = found.tests.get(name);
  const state = STATES.get(action);
  if (PANIC.test(output) && found.panic?.test !== name) found.panic = { test: name, text: '' };
  if (found.panic?.test === name) found.panic.text = append(found.panic.text, output);
  else if (test) test.text = append(test.text, output);
  else found.text = append(found.text, output);
  if (!test || !state) return;
  test.state = state;
  if (state === 'passed' || state === 'skipped') test.text = '';
  const parent = found.tests.get(name.slice(0, Math.max(name.lastIndexOf('/'), 0)));
  if (parent && state === 'failed') parent.text = append(parent.text, test.text);
}

/** Go prints a subtest's panic under the top test. It came from the last subtest that failed. */
function culpritOf({ tests, panic }: GoPackage): string {
  if (!panic) return '';
  const last = [...tests].findLast(
    ([name, { state }]) => state === 'failed' && name.startsWith(`${panic.test}/`),
  );
  return last?.[0] ?? panic.test;
}

/** Cutting only at twice the limit keeps the time linear. */
function append(kept: string, more: string): string {
  const whole = kept + more;
  return whole.length > 2 * TEXT_LIMIT ? cutMiddle(whole, TEXT_LIMIT) : whole;
}
