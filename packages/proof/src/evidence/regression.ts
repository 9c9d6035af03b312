import type { CrashSite, Patch } from '@bugbot/core/internal';
import { environmentFault, isWholeSuite, type Ran } from '@bugbot/test-environment/internal';
import { concerns, type Rewrite } from './changed-tests.js';
import { isCrash } from './crash-match.js';
import { crashWitness, hasUntiedCrash, type Witness } from './crash-witness.js';
import { checkSteady, greenTests, onlyOldTestsFail } from './green.js';
import type { ProofTools } from './test-executor.js';
import { asserting, redTests, withUnloaded, type RedFacts } from './red.js';
import { Rejection, TestTrouble } from './rejection.js';
import type { ChangedTest } from './proof.js';
import { titleOf, type Result } from './results.js';
import { goneTests, rewritesOf } from './rewrites.js';

const ONLY_IN_SUITE =
  'The new test runs only within test-command, which fails on the base commit too. test-file-command or test-report tells the tests apart.';

export interface RegressionInput extends RedFacts {
  /** The old code with the patch's test side. */
  before: Patch;
  after: Patch;
  files: string[];
  /** Those of `files` that the base commit has too. */
  baseFiles: string[];
  allowed: readonly ChangedTest[];
  /** Whether to look for the crash with the patch too, which costs time. */
  watchGreen: boolean;
  onPhase: (phase: string) => void;
}

export interface Regression {
  /** Red, then green twice. Each holds its red result. */
  tests: Map<string, Result>;
  threw: Witness;
  rewrites: Map<string, Rewrite>;
  /** The patch catches the crash, where a guard would have kept it from being thrown. */
  stillThrown: boolean;
}

/** Red, then green. Where the machine and not the patch keeps tests from working, says why. */
export async function proveRegression(
  { executor, environment }: ProofTools,
  input: RegressionInput,
): Promise<Regression | { problem: string }> {
  const { sites, onPhase } = input;
  const selections = executor.select(input.files);
  const watch = [...new Set(sites.map(({ frame }) => frame.path))];
  let reachedCrash = false;
  try {
    onPhase('test on the old code');
    const runs = await executor.on(input.before, 'on the old code with the new test', (run) =>
      run('red', selections, watch),
    );
    const red = redTests(runs, input);
    const before = await environment.runOnBase(
      input.baseFiles,
      hasUntiedCrash(runs, sites) ? watch : [],
    );
    const threw = crashWitness(runs, before);
    reachedCrash =
      runs.some(({ unloaded }) => unloaded.length > 0) ||
      [...red.values()].some((test) => sites.some((site) => threw(site, test)));

    onPhase('test with the patch');
    return await executor.on(input.after, 'with the patch', async (run) => {
      const green = (name: string) => run(name, selections, input.watchGreen ? watch : []);
      let first = await green('green');
      if (onlyOldTestsFail(first, red, before)) first = await green('green-retry');
      const gone = goneTests(before, first);
      const watched = gone.size > 0 ? await environment.runOnBase(input.baseFiles, watch) : [];
      const renamed = new Set(
        [...gone].flatMap(([key, test]) =>
          concerns(input.allowed, key) || expectsCrash(sites, watched, test) ? key : [],
        ),
      );
      const allRed = withUnloaded(red, runs, first);
      const tests = asserting(greenTests(first, allRed, before, renamed), input);
      const rewrites = rewritesOf(tests, before, renamed);
      const lost = [...gone].filter(([key]) => !rewrites.has(key) && !concerns(input.allowed, key));
      if (lost.length > 0) {
        throw new Rejection(
          'The patch removes a test that expects the crash. Have it expect the right result instead.',
          lost.map(([, test]) => titleOf(test)),
        );
      }
      checkSteady(first, await run('green-again', selections), red, before);
      const thrown = first.flatMap((ran) => ran.thrown ?? []);
      const stillThrown = thrown.some((one) => sites.some((s) => isCrash(s, one)));
      return { tests, threw, rewrites, stillThrown };
    });
  } catch (error) {
    if (!(error instanceof TestTrouble)) throw error;
    const suite = selections.some(isWholeSuite) ? await environment.runOnBase(null) : [];
    if (suite.some((ran) => ran.runner.mayStopEarly && ran.tests === null && ran.exitCode !== 0)) {
      return { problem: ONLY_IN_SUITE };
    }
    if (reachedCrash) throw error;
    const before = await environment.runOnBase(input.baseFiles);
    const problem = environmentFault(environment, error, { crashFiles: watch, before });
    if (problem) return { problem };
    throw error;
  }
}

/** Only such a test may get another name: of any other, that cannot be told from its deletion. */
function expectsCrash(sites: CrashSite[], runs: Ran[], { file, name }: Result): boolean {
  return runs
    .flatMap((ran) => ran.thrown ?? [])
    .filter(({ during }) => [name, null].includes(during.name))
    .filter(({ during }) => [file, null].includes(during.file))
    .some((thrown) => sites.some((site) => isCrash(site, thrown)));
}
