import { posix } from 'node:path';
import type { CrashSite } from '@bugbot/core/internal';
import { addedNames, type SourceChange } from '@bugbot/syntax/internal';
import type { Ran } from '@bugbot/test-environment/internal';
import { assertsResult } from './assertions/asserts-result.js';
import { showsCrash } from './crash-match.js';
import { stoppedLoading } from './crash-witness.js';
import { Rejection, TestTrouble } from './rejection.js';
import {
  describeEnd,
  describeResult,
  describeUnloaded,
  failedUnexplained,
  resultsOf,
  titleOf,
  type Result,
} from './results.js';

/** How runtimes and compilers say that something does not exist. */
const ABSENCE =
  /is not (a function|a constructor|defined)|has no (attribute|exported member)|cannot (import name|find (module|package|symbol))|does not (provide an export|exist|have the attribute)|no module named|unexpected keyword argument|undefined( (method|function|constant|name)|:)|(class|module) .* not found|no such file|failed to (load|resolve)|uninitialized constant/i;

export interface RedFacts {
  product: SourceChange[];
  tests: SourceChange[];
  sites: CrashSite[];
}

/**
 * The tests that fail on the old code for a reason that counts. Rejects where there is none, unless
 * the crash stopped a file from loading: `withUnloaded` adds that file's tests.
 */
export function redTests(runs: Ran[], { product, sites }: RedFacts): Map<string, Result> {
  const hung = runs.filter(({ timedOut }) => timedOut);
  if (hung.length > 0) {
    throw new Rejection('The test hangs on the old code.', hung.map(describeEnd));
  }
  const unloaded = runs.flatMap((ran) =>
    ran.unloaded.filter((one) => !sites.some((site) => stoppedLoading(site, ran, one))),
  );
  if (unloaded.length > 0) {
    throw new TestTrouble(
      'does-not-load',
      'The test does not load on the old code, so it shows nothing. Use only what exists before the fix, and reach the crash from within a test.',
      unloaded.map(describeUnloaded),
    );
  }

  const results = [...resultsOf(runs)];
  const failed = results.filter(([, { status, flaky }]) => status === 'failed' && !flaky);
  const diedOfCrash = runs.some((ran) => ran.unloaded.length > 0);
  if (failed.length === 0 && !diedOfCrash) {
    const flaky = results.flatMap(([, test]) => (test.flaky ? describeResult(test) : []));
    if (flaky.length > 0) {
      throw new Rejection('The test is flaky: on the old code it passed on a retry.', flaky);
    }
    const summary = results.some(([, { status }]) => status === 'passed')
      ? 'The test passes on the old code, so it does not show the crash.'
      : 'No test ran: the test files declare none, or skip them all.';
    throw new Rejection(summary, [
      ...results.map(([, test]) => describeResult(test)),
      ...runs.filter(failedUnexplained).map(describeEnd),
    ]);
  }

  const missing = missingAddition(product);
  const red = failed.filter(([, { failure }]) => {
    const text = failure ?? '';
    return !missing(text) || sites.some((site) => isItsOwnComplaint(site, text));
  });
  if (red.length === 0 && !diedOfCrash) {
    throw new Rejection(
      'On the old code the test fails only for lack of something that the patch adds. It must fail with the crash.',
      failed.map(([, test]) => describeResult(test)),
    );
  }
  return new Map(red);
}

/** Adds the tests of the files that did not load on the old code, which only `green` can name. */
export function withUnloaded(
  red: Map<string, Result>,
  runs: Ran[],
  green: Ran[],
): Map<string, Result> {
  const loaded = resultsOf(runs);
  const added = [...resultsOf(green)].flatMap(([key, test]): [string, Result][] => {
    const ran = runs.find(({ runner }) => runner === test.ran.runner);
    const cause = ran?.unloaded.find(({ file }) => file === null || file === test.file);
    if (!ran || !cause || loaded.has(key)) return [];
    return [[key, { ...test, status: 'failed', failure: cause.message, ran, neverLoaded: true }]];
  });
  return new Map([...red, ...added]);
}

/** Those of `red` that check a result. Rejects where there is none. */
export function asserting(red: Map<string, Result>, { tests }: RedFacts): Map<string, Result> {
  const kept = [...red].filter(([, { file, name }]) => {
    const sources = tests.filter(({ path }) => file === null || path === file);
    return sources.length === 0 || sources.some((one) => assertsResult(one, name) !== false);
  });
  if (kept.length > 0) return new Map(kept);
  throw new Rejection(
    'The test asserts nothing beyond "does not throw". Assert the right result.',
    [...red.values()].map(titleOf),
  );
}

/** The crash may itself be that something is missing. */
function isItsOwnComplaint(site: CrashSite, failure: string): boolean {
  const { value } = site.exception;
  return showsCrash(site, failure) || (!!value && failure.includes(value));
}

/** Finds what a failure complains of, if that is a name or a file which only the patch brings. */
export function missingAddition(product: SourceChange[]): (failure: string) => string | null {
  const newFiles = product.filter(({ before }) => before === null);
  const added = new Set([
    ...addedNames(product),
    ...newFiles.map((change) => posix.parse(change.path).name),
  ]);
  return (failure) =>
    failure
      .split('\n')
      .filter((line) => ABSENCE.test(line))
      .flatMap((line) => line.replace(ABSENCE, ' ').split(/[^\p{L}\d_$-]+/u))
      .find((word) => added.has(word)) ?? null;
}
