import { failureText } from './failure-text.js';
import type { TestRun } from './test-runner.js';

/** A tool that failed before it reported anything did not load the tests, and its output says why. */
export function explainEarlyEnd(run: TestRun, workdir: string): TestRun {
  const reported = run.tests?.length !== 0 || run.unloaded.length > 0;
  if (reported || run.exitCode === 0 || run.timedOut) return run;
  return { ...run, unloaded: [{ file: null, message: failureText(run.output, workdir) }] };
}
