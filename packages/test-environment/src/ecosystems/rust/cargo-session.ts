import path from 'node:path';
import type { Box, Command, CommandResult } from '@bugbot/sandbox/internal';
import { cutMiddle, failureText } from '../../runners/failure-text.js';
import type { TestRequest, TestResult, TestRun, Thrown } from '../../runners/test-runner.js';
import type { CargoManifest } from './cargo-manifests.js';
import type { CargoWorkspace } from './cargo-targets.js';

const OUTPUT_LIMIT = 64 * 1024;

/** The commands of one test run: their shared time limit, and what they have shown so far. */
export class CargoSession {
  readonly tests: TestResult[] = [];
  readonly unloaded: TestRun['unloaded'] = [];
  readonly thrown: Thrown[] = [];
  workspace: CargoWorkspace = { dir: '', targets: [] };
  exitCode: number | null = 0;
  timedOut = false;
  #output = '';
  readonly #end: number;

  constructor(
    readonly box: Box,
    readonly dir: string,
    readonly manifests: Map<string, CargoManifest>,
    readonly request: TestRequest,
  ) {
    this.#end = performance.now() + request.timeoutMs;
  }

  async run(command: Command): Promise<CommandResult> {
    if (this.timedOut) return { exitCode: null, timedOut: true, output: '' };
    const timeoutMs = Math.max(Math.round(this.#end - performance.now()), 1);
    const { signal } = this.request;
    const result = await this.box.run({ cwd: this.dir, ...command, timeoutMs, signal });
    this.timedOut ||= result.timedOut;
    return result;
  }

  /** Cargo tells of its progress, and of failures that are not the compiler's, on standard error. */
  cargo(args: string[], onLine: (line: string) => void): Promise<CommandResult> {
    return this.run({ program: 'sh', args: ['-c', 'exec cargo "$@" 2>&1', 'sh', ...args], onLine });
  }

  /** Keeps the first failure. */
  count({ exitCode }: CommandResult): void {
    if (this.exitCode === 0) this.exitCode = exitCode;
  }

  /** Takes in a command's result, by which `files` did not load unless it ran out of time. */
  report(result: CommandResult, files: readonly (string | null)[], text = result.output): void {
    this.count(result);
    this.print(result.output);
    const message = this.failure(text);
    if (!result.timedOut) this.unloaded.push(...files.map((file) => ({ file, message })));
  }

  print(text: string): void {
    this.#output += `${text}\n`;
    if (this.#output.length > 2 * OUTPUT_LIMIT)
      this.#output = cutMiddle(this.#output, OUTPUT_LIMIT);
  }

  failure(text: string): string {
    return failureText(text, this.box.workdir);
  }

  /** The repository's name for a path that is absolute or relative to `from`. Null outside it. */
  pathOf(file: string, from = ''): string | null {
    const { workdir } = this.box;
    const name = path.posix.relative(workdir, path.posix.resolve(workdir, from, file));
    return /^\.\.(\/|$)/.test(name) ? null : name;
  }

  result(): TestRun {
    const { tests, unloaded, exitCode, timedOut } = this;
    const thrown = this.request.watch.length > 0 ? this.thrown : null;
    const output = cutMiddle(this.#output, OUTPUT_LIMIT);
    return { tests, unloaded, thrown, exitCode: timedOut ? null : exitCode, timedOut, output };
  }
}
