import type { Patch } from '@bugbot/core/internal';
import { baseline, FAR_FILES, type BaseResults } from './baseline.js';
import { concerns, type Rewrite } from './changed-tests.js';
import { checkCompared, checkNoWorse, type Excuse, type SuiteCheck } from './no-worse.js';
import type { ChangedTest } from './proof.js';
import { isMeasure, leavesGap } from './results.js';
import { overlay, type SplitPatch } from './split-patch.js';
import type { ProofTools, RunTests } from './test-executor.js';

interface ExistingTestsInput extends SplitPatch {
  under: Patch;
  patch: Patch;
  /** The patch's test files that have just been run. */
  alreadyRun: string[];
  rewrites: Map<string, Rewrite>;
  allowed: readonly ChangedTest[];
}

interface ExistingTestsCheck extends SuiteCheck {
  isCompared: boolean;
  /** Those of the rewrites whose old form fails with the patch. */
  outdated: Map<string, Rewrite>;
}

/**
 * The base commit's tests and configuration on the patched product. If the patch changes more of
 * the test side than the files that were just run, or rewrites a test, the suite must hold with
 * that as well.
 */
export async function checkExistingTests(
  tools: ProofTools,
  input: ExistingTestsInput,
): Promise<ExistingTestsCheck> {
  const { under, patch, product, testSide, alreadyRun, rewrites, allowed } = input;
  const changed = [...product, ...testSide].map(({ path }) => path);
  const before = await baselineOfAttempt(tools, changed);
  const hasMeasure = before.runs.some(isMeasure);
  if (!hasMeasure && before.uncompared.length === 0) {
    return { suite: null, caveats: before.caveats, isCompared: true, outdated: new Map() };
  }
  const on = <T>(tree: Patch, work: (run: RunTests) => Promise<T>) =>
    tools.executor.on(overlay(under, tree), 'with the patch', work);
  const isRenamedBelow: Excuse = (key, result) => !result && concerns(allowed, key);
  const isOutdated: Excuse = (key, result) => result?.status === 'failed' && rewrites.has(key);

  const old = await on(product, async (run) => ({
    ...(await checkNoWorse(
      run,
      'suite',
      rewrites.size > 0 ? byName(tools, before, testSide) : before,
      (key, result) => isOutdated(key, result) || isRenamedBelow(key, result),
    )),
    noProof: await checkCompared(run, 'suite', before),
  }));
  const { caveats, noProof } = old;
  if (noProof && !tools.goesOnWithoutTests) throw noProof;
  const outdated = new Map([...rewrites].filter(([key]) => old.failed.has(key)));

  let { suite } = old;
  if (hasMeasure && (rewrites.size > 0 || testSide.some((one) => !alreadyRun.includes(one.path)))) {
    const isRenamed: Excuse = (key, result) =>
      !result && (outdated.has(key) || (concerns(allowed, key) && !old.passed.has(key)));
    const patched = await on(patch, (run) => checkNoWorse(run, 'patched-suite', before, isRenamed));
    if (rewrites.size > 0) ({ suite } = patched);
  }
  return {
    suite,
    caveats: noProof ? [...caveats, noProof.message] : caveats,
    isCompared: !noProof,
    outdated,
  };
}

/**
 * An exit code cannot say which test failed. Such runs are left to the patched suite, provided
 * that the other runs name the tests of every file that the patch edits.
 */
function byName({ project }: ProofTools, before: BaseResults, testSide: Patch): BaseResults {
  const runs = before.runs.filter(({ tests }) => tests !== null);
  const named = new Set(runs.flatMap(({ tests }) => tests?.map(({ file }) => file) ?? []));
  const isCovered = testSide.every(({ path }) => named.has(path) || !project.files.includes(path));
  return isCovered ? { ...before, runs } : before;
}

/** A slow suite is left to the combined result, unless it decides whether there is a proof at all. */
async function baselineOfAttempt(tools: ProofTools, changed: string[]) {
  const quick = await tools.environment.quickSuite();
  const before = await baseline(tools, changed, quick, FAR_FILES.attempt);
  const hasGap = before.uncompared.length > 0;
  if (quick || (before.runs.some(isMeasure) && !hasGap)) return before;
  const suite = await tools.environment.runOnBase(null);
  return hasGap || suite.some(leavesGap)
    ? baseline(tools, changed, suite, FAR_FILES.attempt)
    : before;
}
