import type { Patch } from '@bugbot/core';
import type { TestEnvironment, TestRunner } from '@bugbot/test-environment';
import { Rejection } from './rejection.js';
import { tailOf, type Ran } from './results.js';

export interface ExecutorParts {
  environment: TestEnvironment;
  timeoutMs: number;
  signal: AbortSignal;
  onOutput: (name: string, text: string) => Promise<void>;
}

/** What to ask of one runner. Null `files` is its whole suite. */
export type Selection = Pick<Ran, 'runner' | 'files'>;

export type RunTests = (
  name: string,
  selections: readonly Selection[],
  watch?: readonly string[],
) => Promise<Ran[]>;

/** Runs tests on fresh checkouts, and keeps their output. */
export class TestExecutor {
  readonly #parts: ExecutorParts;

  constructor(parts: ExecutorParts) {
    this.#parts = parts;
  }

  /** The same executor, with the names of its outputs prefixed. */
  named(prefix: string): TestExecutor {
    const { onOutput } = this.#parts;
    return new TestExecutor({
      ...this.#parts,
      onOutput: (name, text) => onOutput(prefix + name, text),
    });
  }

  get hasBuild(): boolean {
    return this.#parts.environment.buildCommand !== null;
  }

  canRun(file: string): boolean {
    return this.#runnerOf(file) !== undefined;
  }

  /** Leaves out the files that no runner takes. */
  select(files: readonly string[] | null): Selection[] {
    const { runners } = this.#parts.environment;
    if (!files) return runners.filter((r) => r.hasSuite).map((runner) => ({ runner, files }));
    const owners = files.map((file) => this.#runnerOf(file));
    return runners
      .map((runner) => ({ runner, files: files.filter((_, index) => owners[index] === runner) }))
      .filter((selection) => selection.files.length > 0);
  }

  /** What a person types to run these files. */
  command(files: readonly string[]): string {
    const { buildCommand } = this.#parts.environment;
    const tests = this.select(files).map((selection) => selection.runner.command(selection.files));
    return [...(buildCommand ? [buildCommand] : []), ...tests].join('\n');
  }

  /** Builds the base commit with `patch`, which `what` names in the rejection if that fails. */
  async on<T>(patch: Patch, what: string, work: (run: RunTests) => Promise<T>): Promise<T> {
    const { environment, timeoutMs, signal, onOutput } = this.#parts;
    const bench = await environment.open(patch);
    try {
      const build = patch.length > 0 ? await bench.build() : null;
      if (build && build.exitCode !== 0) {
        throw new Rejection(`The build fails ${what}.`, [tailOf(build.output)]);
      }
      return await work(async (name, selections, watch = []) => {
        const runs: Ran[] = [];
        for (const { runner, files } of selections) {
          const run = await runner.run(bench.box, { files, watch, timeoutMs, signal });
          runs.push({ ...run, runner, files });
        }
        const log = runs.map((ran) => `$ ${ran.runner.command(ran.files)}\n${ran.output}`);
        await onOutput(name, log.join('\n'));
        return runs;
      });
    } finally {
      await bench.close();
    }
  }

  #runnerOf(file: string): TestRunner | undefined {
    return this.#parts.environment.runners.find((runner) => runner.canRun(file));
  }
}
