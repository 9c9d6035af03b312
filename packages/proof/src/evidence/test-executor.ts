import type { Patch } from '@bugbot/core';
import {
  runTests,
  selectTests,
  type ProjectFiles,
  type Ran,
  type RelatedTests,
  type TestCheckout,
  type TestEnvironment,
  type TestSelection,
} from '@bugbot/test-environment/internal';
import type { Proof } from './proof.js';
import { Rejection } from './rejection.js';
import { tailOf } from './results.js';

export interface ExecutorParts {
  environment: TestEnvironment;
  timeoutMs: number;
  signal: AbortSignal;
  onOutput: (name: string, text: string) => Promise<void>;
}

export type RunTests = (
  name: string,
  selections: readonly TestSelection[],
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

  canRun(file: string): boolean {
    return this.#parts.environment.runners.some((runner) => runner.canRun(file));
  }

  /** Leaves out the files that no runner takes. */
  select(files: readonly string[] | null): TestSelection[] {
    return selectTests(this.#parts.environment.runners, files);
  }

  /** What a person types to run these files. */
  command(files: readonly string[]): string {
    const { buildCommand } = this.#parts.environment;
    const tests = this.select(files).map((selection) => selection.runner.command(selection.files));
    return [...(buildCommand ? [buildCommand] : []), ...tests].join('\n');
  }

  /** Builds the base commit with `patch`, which `what` names in the rejection if that fails. */
  on<T>(patch: Patch, what: string, work: (run: RunTests) => Promise<T>): Promise<T> {
    const { timeoutMs, signal, onOutput } = this.#parts;
    return this.#inBuilt(patch, what, (box) =>
      work(async (name, selections, watch = []) => {
        const { runs, log } = await runTests(box, selections, { watch, timeoutMs, signal });
        await onOutput(name, log);
        return runs;
      }),
    );
  }

  /** Rejects where the project's checks report new faults. `name` starts the names of their logs. */
  async check(name: string, patch: Patch, what: string): Promise<Proof['checks']> {
    const { environment } = this.#parts;
    if (environment.checkCommands.length === 0) return [];
    const files = patch.map(({ path }) => path);
    const results = await this.#inBuilt(patch, what, (box) => environment.check(name, box, files));
    const checks: Proof['checks'] = [];
    const faults: string[] = [];
    for (const { command, outcome, detail } of results) {
      if (outcome === 'new-faults') faults.push(`$ ${command}\n${detail}`);
      else checks.push({ command, outcome, detail: outcome === 'not-compared' ? detail : '' });
    }
    if (faults.length === 0) return checks;
    throw new Rejection("The project's own checks report new faults.", faults);
  }

  async #inBuilt<T>(
    patch: Patch,
    what: string,
    work: (box: TestCheckout['box']) => Promise<T>,
  ): Promise<T> {
    const checkout = await this.#parts.environment.open(patch);
    try {
      const build = await checkout.build();
      if (build && build.exitCode !== 0) {
        throw new Rejection(`The build fails ${what}.`, [tailOf(build.output)]);
      }
      return await work(checkout.box);
    } finally {
      await checkout.close();
    }
  }
}

/** What every check of a patch is given. */
export interface ProofTools {
  executor: TestExecutor;
  environment: TestEnvironment;
  project: ProjectFiles;
  related: RelatedTests;
  /** Where tests cannot be compared, the fix is `untested` and not refused. */
  goesOnWithoutTests: boolean;
}
