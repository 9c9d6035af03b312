import type { Ran } from '@bugbot/test-environment';
import type { RunTests } from './test-executor.js';
import type { Suite } from './proof.js';
import { Rejection } from './rejection.js';
import { resultsOf } from './results.js';
import { worsening } from './worsening.js';

export interface SuiteCheck {
  suite: Suite | null;
  caveats: string[];
}

/** The runs of the base commit that a later run can be held against. */
export function comparable(before: readonly Ran[]): Ran[] {
  return before.filter((ran) => !gap(ran) && ran.tests?.length !== 0);
}

/** Runs again what `before` ran on the base commit, and rejects if it is worse twice. */
export async function checkNoWorse(
  run: RunTests,
  name: string,
  before: readonly Ran[],
): Promise<SuiteCheck & { passed: Set<string> }> {
  const caveats: string[] = [];
  const after: Ran[] = [];
  for (const earlier of before) {
    const log = after.length === 0 ? name : `${name}-${after.length + 1}`;
    let runs = await run(log, [earlier]);
    let worse = [...worsening([earlier], runs)];
    if (worse.length > 0 && !runs.some(({ timedOut }) => timedOut)) {
      runs = await run(`${log}-again`, [earlier]);
      const again = worsening([earlier], runs);
      worse = worse.filter(([key]) => again.has(key) || runs.some(({ timedOut }) => timedOut));
      if (worse.length === 0) caveats.push('An existing test failed once, and then passed.');
    }
    if (worse.length > 0) {
      const details = worse.map(([, detail]) => detail);
      throw new Rejection(
        'Tests that pass on the base commit do not pass with the patch.',
        details,
      );
    }
    after.push(...runs);
  }
  const passed = [...resultsOf(after)].flatMap(([key, test]) =>
    test.status === 'passed' ? key : [],
  );
  return { suite: after.length > 0 ? summarize(after) : null, caveats, passed: new Set(passed) };
}

/** Why a run of the base commit is no measure, or null. */
export function gap({ runner, files, timedOut, tests, exitCode }: Ran): string | null {
  const command = runner.command(files);
  if (timedOut) {
    return `On the base commit, ${command} did not end within test-timeout, so it was not compared.`;
  }
  return tests === null && exitCode !== 0
    ? `On the base commit, ${command} already fails, and without test-report it cannot be compared.`
    : null;
}

function summarize(runs: Ran[]): Suite {
  const counts = { passed: 0, failed: 0, skipped: 0 };
  for (const { status } of resultsOf(runs).values()) counts[status]++;
  return {
    scope: runs.every(({ files }) => files === null) ? 'whole' : 'related',
    counts: runs.every(({ tests }) => tests !== null) ? counts : null,
  };
}
