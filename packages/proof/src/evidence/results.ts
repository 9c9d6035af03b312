import type { Ran, TestResult, TestRun } from '@bugbot/test-environment/internal';

const OUTPUT_TAIL = 2500;
/** Timestamps and random ids, which some projects put in their tests' names. */
const VARYING = /\d\d:\d\d:\d\d(\.\d+)?|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|\d{10,}/g;

export interface Result extends TestResult {
  ran: Ran;
  /** It counts as failed because the crash stopped its file from loading. */
  neverLoaded?: boolean;
}

/** Each test under a key that is the same in every run. A run with no report counts as one test. */
export function resultsOf(runs: readonly Ran[]): Map<string, Result> {
  const results = new Map<string, Result>();
  const namesakes = new Map<string, number>();
  for (const ran of runs) {
    for (const test of ran.tests ?? [asOneTest(ran)]) {
      const name = `${test.file ?? ''}: ${test.name.replace(VARYING, '#')}`;
      const count = (namesakes.get(name) ?? 0) + 1;
      namesakes.set(name, count);
      results.set(`${name} (${count})`, { ...test, ran });
    }
  }
  return results;
}

export function passedKeys(runs: readonly Ran[]): string[] {
  return [...resultsOf(runs)].flatMap(([key, { status }]) => (status === 'passed' ? key : []));
}

export function titleOf({ file, name }: Pick<TestResult, 'file' | 'name'>): string {
  return file ? `${file}: ${name}` : name;
}

export function describeResult(test: TestResult): string {
  const state = test.status === 'skipped' ? 'is skipped' : test.status;
  return `${titleOf(test)} ${test.flaky ? 'passed only on a retry' : state}.\n${test.failure ?? ''}`.trim();
}

export function describeUnloaded({ file, message }: TestRun['unloaded'][number]): string {
  return `${file ?? 'A test file'} does not load.\n${message}`;
}

/** A run that failed with no failed test to show for it, as after a throw in a timer. */
export function failedUnexplained({ exitCode, tests, unloaded }: TestRun): boolean {
  return exitCode !== 0 && unloaded.length === 0 && !!tests?.every((t) => t.status !== 'failed');
}

/** Whether a later run can be held against this one. */
export function isMeasure({ timedOut, tests, exitCode, files }: Ran): boolean {
  if (timedOut) return false;
  return tests?.length ? true : exitCode === 0 && (tests === null || files !== null);
}

/** Whether it failed in a way that leaves some of its tests' results unknown. */
export function leavesGap({ runner, timedOut, exitCode, tests, unloaded }: Ran): boolean {
  if (timedOut || unloaded.some(({ file }) => file === null)) return true;
  return exitCode !== 0 && (tests === null || !!runner.mayStopEarly);
}

export function describeEnd(ran: Ran): string {
  const end = ran.timedOut ? 'did not end within test-timeout' : `exited with ${ran.exitCode}`;
  return `\`${ran.runner.command(ran.files)}\` ${end}.\n${tailOf(ran.output)}`;
}

export function tailOf(output: string): string {
  return output.trim().slice(-OUTPUT_TAIL);
}

function asOneTest({ runner, files, exitCode, output }: Ran): TestResult {
  const test = { file: null, name: runner.command(files) };
  return exitCode === 0
    ? { ...test, status: 'passed', failure: null }
    : { ...test, status: 'failed', failure: tailOf(output) };
}

/** Each way in which `after` is worse than `before`, under a key that a second run would share. */
export function worsening(before: readonly Ran[], after: readonly Ran[]): Map<string, string> {
  const worse = new Map<string, string>();
  const neverLoaded = new Set(before.flatMap((ran) => ran.unloaded.map(({ file }) => file)));
  for (const ran of after) {
    const earlier = before.find(({ runner }) => runner === ran.runner);
    if (ran.timedOut || (earlier?.exitCode === 0 && failedUnexplained(ran))) {
      worse.set(`end of ${ran.runner.command(ran.files)}`, describeEnd(ran));
    }
    for (const unloaded of ran.unloaded.filter(({ file }) => !neverLoaded.has(file))) {
      worse.set(`load of ${unloaded.file}`, describeUnloaded(unloaded));
    }
  }

  const now = resultsOf(after);
  for (const [key, test] of resultsOf(before)) {
    const result = now.get(key);
    const stillPasses = result?.status === 'passed' || (test.flaky && result?.flaky);
    if ((test.status !== 'passed' && !test.flaky) || stillPasses) continue;
    if (result) worse.set(key, describeResult(result));
    else if (!worse.has(`load of ${test.file}`)) worse.set(key, `${titleOf(test)} no longer runs.`);
  }
  return worse;
}
