import type { Ran, TestResult } from '@bugbot/test-environment/internal';
import type { BaseResults } from './baseline.js';
import type { RunTests } from './test-executor.js';
import type { Suite } from './proof.js';
import { NoProof, Rejection } from './rejection.js';
import { isMeasure, passedKeys, resultsOf, titleOf, worsening } from './results.js';

const MAX_NAMED = 20;
const ADVICE =
  'Make them run in the sandbox with setup-command, pass-env or forward-ports, or have them reported one by one with test-report.';

export interface SuiteCheck {
  suite: Suite | null;
  caveats: string[];
}

/** Whether a test may be worse. `result` is undefined where it no longer runs. */
export type Excuse = (key: string, result: TestResult | undefined) => boolean;

/** Runs again what ran on the base commit, and rejects if it is worse twice. */
export async function checkNoWorse(
  run: RunTests,
  name: string,
  before: BaseResults,
  isExcused: Excuse,
): Promise<SuiteCheck & { passed: Set<string>; failed: Set<string> }> {
  const caveats = new Set(before.caveats);
  const after: Ran[] = [];
  const failed = new Set<string>();
  for (const earlier of before.runs.filter(isMeasure)) {
    const log = after.length === 0 ? name : `${name}-${after.length + 1}`;
    let runs = await run(log, [earlier]);
    let worse = [...worsening([earlier], runs)];
    if (worse.length > 0 && !runs.some(({ timedOut }) => timedOut)) {
      runs = await run(`${log}-again`, [earlier]);
      const again = worsening([earlier], runs);
      worse = worse.filter(([key]) => again.has(key) || runs.some(({ timedOut }) => timedOut));
      if (worse.length === 0) caveats.add('An existing test failed once, and then passed.');
    }
    const results = resultsOf(runs);
    for (const [key] of worse) if (results.get(key)?.status === 'failed') failed.add(key);
    const details = worse.flatMap(([key, text]) => (isExcused(key, results.get(key)) ? [] : text));
    if (details.length > 0) {
      throw new Rejection(
        'Tests that pass on the base commit do not pass with the patch.',
        details,
      );
    }
    after.push(...runs);
  }
  const suite = after.length > 0 ? summarize(before, after) : null;
  return { suite, caveats: [...caveats], passed: new Set(passedKeys(after)), failed };
}

/** Why there is no proof, unless all that could not be compared passes with the patch. */
export async function checkCompared(
  run: RunTests,
  name: string,
  { uncompared }: BaseResults,
): Promise<NoProof | null> {
  const distinct = new Map(uncompared.map(({ why, selection }) => [why, selection]));
  for (const [index, [why, selection]] of [...distinct].entries()) {
    const runs = selection && (await run(`${name}-uncompared-${index + 1}`, [selection]));
    if (runs?.every((ran) => ran.exitCode === 0 && failuresIn([ran]).length === 0)) continue;
    return new NoProof(`There is no proof: tests near the patch cannot be compared. ${why}`, [
      ADVICE,
    ]);
  }
  return null;
}

function summarize({ scope, runs }: BaseResults, after: Ran[]): Suite {
  const counts = { passed: 0, failed: 0, skipped: 0 };
  for (const { status } of namedIn(after)) counts[status]++;
  const failed = failuresIn(runs);
  return {
    scope,
    counts: after.every(({ tests }) => tests !== null) ? counts : null,
    ...(failed.length > 0 && {
      failedOnBase: { count: failed.length, names: failed.slice(0, MAX_NAMED) },
    }),
  };
}

/** A file whose tests are not known counts as one. */
function failuresIn(runs: Ran[]): string[] {
  const tests = namedIn(runs).filter(({ status, flaky }) => status === 'failed' && !flaky);
  const files = runs.flatMap((ran) => {
    const isOneFile = ran.files?.length === 1 && ran.exitCode !== 0 && !ran.tests?.length;
    return isOneFile ? (ran.files ?? []) : ran.unloaded.flatMap(({ file }) => file ?? []);
  });
  return [...tests.map(titleOf), ...new Set(files)];
}

/** Of a file that ran both in a suite and by itself, the later results. */
function namedIn(runs: Ran[]): TestResult[] {
  const lastRun = new Map(runs.flatMap((ran) => (ran.tests ?? []).map(({ file }) => [file, ran])));
  return runs.flatMap(
    (ran) => ran.tests?.filter(({ file }) => file === null || lastRun.get(file) === ran) ?? [],
  );
}
