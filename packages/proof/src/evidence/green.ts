import type { Ran } from '@bugbot/test-environment/internal';
import { Rejection, TestTrouble } from './rejection.js';
import {
  describeEnd,
  describeResult,
  describeUnloaded,
  failedUnexplained,
  passedKeys,
  resultsOf,
  titleOf,
  worsening,
  type Result,
} from './results.js';

const OWN_FILE =
  'Its file fails on the base commit too, and the runner gives only an exit code. Put the new test in a file of its own.';

/**
 * Those of `red` that pass with the patch. `before` is the same files as the base commit has them:
 * what fails there may go on failing, and what passes there must go on passing, unless it
 * is one of `renamed`.
 */
export function greenTests(
  runs: Ran[],
  red: Map<string, Result>,
  before: Ran[],
  renamed: ReadonlySet<string>,
): Map<string, Result> {
  const results = resultsOf(runs);
  const known = resultsOf(withReport(before));
  const green = [...red].filter(([key]) => results.get(key)?.status === 'passed');
  const failing = [...results].filter(
    ([key, { status }]) =>
      status === 'failed' && (green.length === 0 || known.get(key)?.status !== 'failed'),
  );
  const trouble = [
    ...runs.flatMap(({ unloaded }) => unloaded.map(describeUnloaded)),
    ...failing.map(([, test]) => describeResult(test)),
    ...runs.filter((ran) => ran.timedOut || failedUnexplained(ran)).map(describeEnd),
  ];
  if (failing.length > 0 && failing.every(([, { flaky }]) => flaky)) {
    throw new Rejection('The test is flaky: with the patch it passed only on a retry.', trouble);
  }
  if (trouble.length > 0) {
    const failedBefore = before.some(({ tests, exitCode }) => tests === null && exitCode !== 0);
    const advice = failedBefore ? [OWN_FILE] : [];
    throw new TestTrouble('fails', 'The test fails with the patch.', [...advice, ...trouble]);
  }
  if (green.length === 0) {
    throw new Rejection(
      'With the patch, the test is skipped or has another name.',
      [...red.values()].map(titleOf),
    );
  }

  const lost = [...worsening(withReport(before), runs)].flatMap(([key, text]) =>
    renamed.has(key) ? [] : text,
  );
  if (lost.length > 0) throw new Rejection('The patch removes or skips an existing test.', lost);
  return new Map(green);
}

/** Whether only old tests that pass on the base commit failed, which may be their own flakiness. */
export function onlyOldTestsFail(runs: Ran[], red: Map<string, Result>, before: Ran[]): boolean {
  const old = passingOldTests(red, before);
  const failed = [...resultsOf(runs)].filter(([, { status }]) => status === 'failed');
  const known = resultsOf(before);
  const isNew = (key: string) => red.has(key) || !known.has(key);
  return failed.some(([key]) => old.has(key)) && !failed.some(([key]) => isNew(key));
}

/** The old tests are left to the suite, which gives a failure a second try. */
export function checkSteady(
  first: Ran[],
  second: Ran[],
  red: Map<string, Result>,
  before: Ran[],
): void {
  const old = passingOldTests(red, before);
  const flaky = [...worsening(first, second)].flatMap(([key, text]) => (old.has(key) ? [] : text));
  if (flaky.length > 0) {
    throw new Rejection('The test is flaky: with the patch it passed, and then did not.', flaky);
  }
}

function passingOldTests(red: Map<string, Result>, before: Ran[]): Set<string> {
  return new Set(passedKeys(withReport(before)).filter((key) => !red.has(key)));
}

function withReport(runs: Ran[]): Ran[] {
  return runs.filter(({ tests }) => tests !== null);
}
