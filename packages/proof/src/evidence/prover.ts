import type { Patch } from '@bugbot/core';
import type { ProjectFiles } from '@bugbot/test-environment';
import { Baseline } from './baseline.js';
import { TestExecutor, type ExecutorParts, type RunTests } from './test-executor.js';
import { checkNoWorse, comparable, type SuiteCheck } from './no-worse.js';
import type { RegressionTests } from './proof.js';
import type { ProofRequest, ProofTools, Proven } from './prove-patch.js';
import { Rejection } from './rejection.js';
import { describeResult, describeUnloaded, resultsOf } from './results.js';

/** `failure` is one sentence, then details for the agent. */
export type Checked<Seen> = ({ accepted: true } & Seen) | { accepted: false; failure: string };

export interface ProverParts extends ExecutorParts {
  /** The base commit. */
  project: ProjectFiles;
  /** A suite that takes longer is not run for each attempt. One minute unless given. */
  slowAfterMs?: number;
}

/** Judges patches against one base commit. Calls may overlap. */
export class Prover {
  readonly #tools: ProofTools;
  readonly #stop = new AbortController();

  constructor({ project, slowAfterMs = 60_000, ...parts }: ProverParts) {
    const executor = new TestExecutor({
      ...parts,
      signal: AbortSignal.any([parts.signal, this.#stop.signal]),
    });
    const { problem } = parts.environment;
    this.#tools = { executor, baseline: new Baseline(executor, slowAfterMs), project, problem };
  }

  /** Runs the base commit's suite ahead of need. Resolves with why no test works, if none does. */
  async runBaseSuite(): Promise<string | null> {
    const { baseline } = this.#tools;
    const [problem] = await Promise.all([baseline.problem(), baseline.of(null), loadChecks()]);
    return problem;
  }

  /** How the base commit's suite fares. A run with no report counts as one test. */
  async countBaseSuite() {
    const runs = await this.#tools.baseline.of(null);
    const counts = { passed: 0, failed: 0, skipped: 0 };
    for (const { status } of resultsOf(runs).values()) counts[status] += 1;
    const unloaded = runs.flatMap((ran) => ran.unloaded).length;
    return { ...counts, unloaded, timedOut: runs.some((ran) => ran.timedOut) };
  }

  /** Red, green, no worse, and no masking. */
  async prove(request: ProofRequest): Promise<Checked<Proven>> {
    const { provePatch } = await loadChecks();
    const executor = this.#tools.executor.named(`${request.name}-`);
    return checked(provePatch({ ...this.#tools, executor }, request));
  }

  /** Whether a fix's tests are green on the base commit with `patch`. */
  async passes(name: string, patch: Patch, tests: RegressionTests): Promise<boolean> {
    const { executor } = this.#tools;
    const run = executor.on(patch, '', async (runTests) => ({
      failures: await this.#failures(runTests, name, tests),
    }));
    const result = await checked(run);
    return result.accepted && result.failures.length === 0;
  }

  /** Every fix's tests and the whole suite, on all the patches together. */
  async proveTogether(
    name: string,
    patch: Patch,
    all: RegressionTests[],
  ): Promise<Checked<Pick<SuiteCheck, 'suite'>>> {
    const { executor, baseline } = this.#tools;
    const before = comparable(await baseline.of(null));
    if (before.length === 0 && all.every(({ keys }) => keys.length === 0)) {
      return { accepted: true, suite: null };
    }
    const prove = async (run: RunTests) => {
      const { suite, passed } = await checkNoWorse(run, `${name}-suite`, before);
      for (const [index, tests] of all.entries()) {
        if (tests.keys.every((key) => passed.has(key))) continue;
        const failures = await this.#failures(run, `${name}-fix-${index + 1}`, tests);
        if (failures.length > 0) throw new Rejection("A fix's own test fails.", failures);
      }
      return { suite };
    };
    return checked(executor.on(patch, 'with the patches together', prove));
  }

  /** Ends what still runs. The environment stays open. */
  async close(): Promise<void> {
    this.#stop.abort();
    await this.#tools.baseline.settled();
  }

  async #failures(run: RunTests, name: string, tests: RegressionTests): Promise<string[]> {
    const runs = await run(name, this.#tools.executor.select(tests.files));
    const results = resultsOf(runs);
    const lost = tests.keys.flatMap((key) => {
      const result = results.get(key);
      if (!result) return `${key} does not run.`;
      return result.status === 'passed' ? [] : describeResult(result);
    });
    return [...runs.flatMap(({ unloaded }) => unloaded.map(describeUnloaded)), ...lost];
  }
}

/** The grammars take a while to load, and a run with nothing to prove never needs them. */
function loadChecks() {
  return import('./prove-patch.js');
}

async function checked<Seen>(checks: Promise<Seen>): Promise<Checked<Seen>> {
  try {
    return { accepted: true, ...(await checks) };
  } catch (error) {
    if (error instanceof Rejection) return { accepted: false, failure: error.message };
    throw error;
  }
}
