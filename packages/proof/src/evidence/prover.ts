import { markdownCode, type Patch } from '@bugbot/core';
import { RelatedTests, type ProjectFiles } from '@bugbot/test-environment/internal';
import type { Agreement, AgreementRequest } from './agreement.js';
import { baseline, FAR_FILES } from './baseline.js';
import {
  TestExecutor,
  type ExecutorParts,
  type ProofTools,
  type RunTests,
} from './test-executor.js';
import { checkCompared, checkNoWorse, type Excuse, type SuiteCheck } from './no-worse.js';
import type { RegressionTests } from './proof.js';
import type { ProofRequest, Proven } from './prove-patch.js';
import { NoProof, Rejection } from './rejection.js';
import {
  describeResult,
  describeUnloaded,
  isMeasure,
  passedKeys,
  resultsOf,
  titleOf,
} from './results.js';

/** `failure` is one sentence, then details for the agent. With `isFinal`, no attempt can do better. */
export type Checked<Seen> =
  ({ accepted: true } & Seen) | { accepted: false; failure: string; isFinal?: true };

/** A patch that passed all else, and changes existing tests in a way that nobody has allowed. */
export interface AwaitsAllowance {
  accepted: false;
  failure: string;
  isFinal: true;
  otherwise: Proven;
}

export interface ProverParts extends ExecutorParts {
  /** The base commit. */
  project: ProjectFiles;
  /** Where tests near a patch cannot be compared, it is `untested` and not refused. */
  goesOnWithoutTests?: boolean | undefined;
}

/** Judges patches against one base commit. Calls may overlap. */
export class Prover {
  readonly #tools: ProofTools;
  readonly #stop = new AbortController();

  constructor({ project, goesOnWithoutTests = false, ...parts }: ProverParts) {
    const executor = new TestExecutor({
      ...parts,
      signal: AbortSignal.any([parts.signal, this.#stop.signal]),
    });
    const { environment } = parts;
    const related = new RelatedTests(project, environment.runners);
    this.#tools = { executor, environment, project, related, goesOnWithoutTests };
  }

  /** Runs the base commit's suite ahead of need. */
  async runBaseSuite(): Promise<void> {
    const { environment } = this.#tools;
    await Promise.all([environment.quickSuite(), environment.runOnBase(null), loadChecks()]);
  }

  /** Red, green, no worse, and no masking. */
  async prove(request: ProofRequest): Promise<Checked<Proven> | AwaitsAllowance> {
    const { provePatch } = await loadChecks();
    const executor = this.#tools.executor.named(`${request.name}-`);
    const result = await checked(provePatch({ ...this.#tools, executor }, request));
    if (!result.accepted) return result;
    const allowed = new Set(request.allowed?.map(({ id }) => id));
    const [first, ...others] = result.changedTests.filter(({ id }) => !allowed.has(id));
    if (!first) return result;
    const more = others.length > 0 ? `, and ${others.length} more` : '';
    const failure = `The patch changes what an existing test expects, which a person must allow: ${markdownCode(titleOf(first))}${more}.`;
    return { accepted: false, failure, isFinal: true, otherwise: result };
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

  /** Whether these files have tests, and none fails on the base commit with `patch`. */
  async allPass(name: string, patch: Patch, files: string[]): Promise<boolean> {
    const { executor } = this.#tools;
    const result = await checked(
      executor.on(patch, '', async (run) => ({ runs: await run(name, executor.select(files)) })),
    );
    if (!result.accepted || passedKeys(result.runs).length === 0) return false;
    const hasFailed = [...resultsOf(result.runs).values()].some((one) => one.status === 'failed');
    return !hasFailed && result.runs.every((ran) => ran.exitCode === 0 && !ran.unloaded.length);
  }

  /** Every fix's tests, the whole suite and the checks, on all the patches together. */
  async proveTogether(
    name: string,
    patch: Patch,
    all: RegressionTests[],
  ): Promise<Checked<Pick<SuiteCheck, 'suite'>>> {
    const { executor, environment, goesOnWithoutTests } = this.#tools;
    const what = 'with the patches together';
    // One fix alone has passed them already.
    if (all.length > 1) {
      const checks = await checked(executor.check(name, patch, what));
      if (!checks.accepted) return checks;
    }
    const changed = patch.map(({ path }) => path);
    const onBase = await environment.runOnBase(null);
    const before = await baseline(this.#tools, changed, onBase, FAR_FILES.together);
    const hasTests = before.runs.some(isMeasure) || before.uncompared.length > 0;
    if (!hasTests && all.every(({ keys }) => keys.length === 0)) {
      return { accepted: true, suite: null };
    }
    const prove = async (run: RunTests) => {
      const outdated = new Set(all.flatMap((tests) => tests.outdated ?? []));
      const isRenamed: Excuse = (key, result) => !result && outdated.has(key);
      const { suite, passed } = await checkNoWorse(run, `${name}-suite`, before, isRenamed);
      const noProof = goesOnWithoutTests ? null : await checkCompared(run, name, before);
      if (noProof) throw noProof;
      for (const [index, tests] of all.entries()) {
        if (tests.keys.every((key) => passed.has(key))) continue;
        const failures = await this.#failures(run, `${name}-fix-${index + 1}`, tests);
        if (failures.length > 0) throw new Rejection("A fix's own test fails.", failures);
      }
      return { suite };
    };
    return checked(executor.on(patch, what, prove));
  }

  /** Whether `patch` passes the tests that came with another fix of the same crash. */
  async agreement(request: AgreementRequest): Promise<Agreement> {
    const { judgeAgreement } = await import('./agreement.js');
    return judgeAgreement(this.#tools, request);
  }

  /** Ends what still runs. The environment stays open. */
  close(): Promise<void> {
    this.#stop.abort();
    return Promise.resolve();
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
    if (error instanceof NoProof) return { accepted: false, failure: error.message, isFinal: true };
    if (error instanceof Rejection) return { accepted: false, failure: error.message };
    throw error;
  }
}
