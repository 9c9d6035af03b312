import type { Command, CommandResult } from '@bugbot/sandbox/internal';
import * as v from 'valibot';
import { jsonLineReader } from '../../parse-json.js';
import type { TestResult } from '../../runners/test-runner.js';
import type { CargoSession } from './cargo-session.js';
import { panicsIn } from './panics.js';
import type { TestProgram } from './test-programs.js';

/** The harness takes these on stable Rust where RUSTC_BOOTSTRAP is set. The compiler never sees it. */
const AS_JSON = ['-Zunstable-options', '--format=json'];
const STATUSES = new Map<string, TestResult['status']>([
  ['ok', 'passed'],
  ['failed', 'failed'],
  ['ignored', 'skipped'],
]);
const NOT_OWN = /(^|\/)target\/(.*\/)?debug\/build\/|(^|\/)vendor\//;

const text = v.optional(v.string(), '');
const eventSchema = v.object({
  event: v.string(),
  name: text,
  source_path: text,
  stdout: text,
  message: text,
});
const readEvent = jsonLineReader(eventSchema);
type Event = v.InferOutput<typeof eventSchema>;

/** One compiled program of tests, under Rust's own harness or its own `main`. */
export class Libtest {
  readonly #session: CargoSession;
  readonly #program: TestProgram;
  /** The file of each test that is still to be run. */
  readonly #left = new Map<string, string>();

  constructor(session: CargoSession, program: TestProgram) {
    this.#session = session;
    this.#program = program;
  }

  /** Runs the tests that `files` declare, or with null all. */
  async run(files: readonly string[] | null): Promise<void> {
    const session = this.#session;
    const { file: top } = this.#program.target;
    const listing = await this.#call(['--list'], ({ event, name, source_path }) => {
      if (event !== 'discovered') return;
      const file = this.#own(source_path, session.workspace.dir) ?? top;
      if (files?.includes(file) ?? true) this.#left.set(name, file);
    });
    if (listing.exitCode !== 0) this.#didNotStart(listing);

    for (let isAll = files === null; this.#left.size > 0 && !session.timedOut; isAll = false) {
      const count = this.#left.size;
      const started: string[] = [];
      const names = isAll ? [] : ['--exact', ...this.#left.keys()];
      const result = await this.#call(['--show-output', ...names], (event) => {
        if (event.event === 'started') started.push(event.name);
        this.#record(event.name, STATUSES.get(event.event), `${event.stdout}${event.message}`);
      });
      session.count(result);
      // An abort or a stack overflow ends the program, and loses what its running tests printed.
      for (const name of started) if (this.#left.has(name)) await this.#runAlone(name);
      if (this.#left.size === count) this.#didNotStart(result);
    }
  }

  /** For a program with its own `main`, which counts as one test. */
  async runWhole(): Promise<void> {
    const { name, file } = this.#program.target;
    const result = await this.#session.run(this.#command([]));
    this.#session.count(result);
    if (result.timedOut) return;
    this.#left.set(name, file);
    this.#record(name, result.exitCode === 0 ? 'passed' : 'failed', result.output);
  }

  async #runAlone(name: string): Promise<void> {
    let status: TestResult['status'] = 'failed';
    const result = await this.#call(['--nocapture', '--exact', name], (event) => {
      if (event.name === name) status = STATUSES.get(event.event) ?? status;
    });
    if (result.timedOut) this.#session.print(`test ${name} did not end`);
    else this.#record(name, status, result.output.replace(/\{ "type": .*\n/g, ''));
  }

  #record(path: string, status: TestResult['status'] | undefined, output: string): void {
    const session = this.#session;
    const file = this.#left.get(path);
    if (file === undefined || !status) return;
    this.#left.delete(path);
    const name = path.replaceAll('::', ' > ');
    const failure = status === 'failed' ? session.failure(withoutStd(output)) : null;
    session.tests.push({ file, name, status, failure });
    session.print(`test ${path} (${file}) ... ${status}${failure ? `\n${failure}\n` : ''}`);
    const panics = panicsIn(output, {
      ofFrame: (source) => this.#own(source, this.#program.target.dir),
      ofPanic: (source) => this.#own(source, session.workspace.dir),
    });
    session.thrown.push(...panics.map((panic) => ({ ...panic, during: { file, name } })));
  }

  #didNotStart(result: CommandResult): void {
    this.#left.clear();
    this.#session.report(result, [this.#program.target.file]);
  }

  #own(source: string, from: string): string | null {
    const file = source.endsWith('.rs') ? this.#session.pathOf(source, from) : null;
    return file === null || NOT_OWN.test(file) ? null : file;
  }

  #call(args: string[], onEvent: (event: Event) => void): Promise<CommandResult> {
    const command = this.#command([...AS_JSON, ...args]);
    return this.#session.run({
      ...command,
      env: { ...command.env, RUSTC_BOOTSTRAP: '1' },
      onLine(line) {
        // A test's child process can leave a line unfinished.
        const event = readEvent(line.slice(Math.max(line.indexOf('{ "type": "test"'), 0)));
        if (event) onEvent(event);
      },
    });
  }

  #command(args: string[]): Command {
    const { path, env, target } = this.#program;
    // Backtraces in errors would change what tests compare.
    const traces = { RUST_BACKTRACE: '1', RUST_LIB_BACKTRACE: env.RUST_LIB_BACKTRACE ?? '0' };
    const isWatched = this.#session.request.watch.length > 0;
    return { program: path, args, cwd: target.dir, env: { ...env, ...(isWatched && traces) } };
  }
}

/** The standard library's frames would push the project's own out of a text that is cut. */
function withoutStd(output: string): string {
  return output.replace(/^ +\d+: .*\n +at .*\/library\/(std|core|alloc|test)\/src\/.*\n/gm, '');
}
