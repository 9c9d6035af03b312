import type { Box } from '@bugbot/sandbox';
import type { TestRequest, TestRun, TestRunner } from './test-runner.js';

/** What to ask of one runner. Null `files` is its whole suite. */
export interface Selection {
  runner: TestRunner;
  files: readonly string[] | null;
}

/** One runner's run, with what it was asked for. */
export interface Ran extends TestRun, Selection {}

/** Gives each file to the first runner that takes it, and leaves out those that none takes. */
export function selectTests(
  runners: readonly TestRunner[],
  files: readonly string[] | null,
): Selection[] {
  if (!files) return runners.filter((r) => r.hasSuite).map((runner) => ({ runner, files }));
  const owners = files.map((file) => runners.find((runner) => runner.canRun(file)));
  return runners
    .map((runner) => ({ runner, files: files.filter((_, index) => owners[index] === runner) }))
    .filter((selection) => selection.files.length > 0);
}

export async function runTests(
  box: Box,
  selections: readonly Selection[],
  request: Omit<TestRequest, 'files'>,
): Promise<{ runs: Ran[]; log: string }> {
  const runs: Ran[] = [];
  for (const { runner, files } of selections) {
    runs.push({ ...(await runner.run(box, { ...request, files })), runner, files });
  }
  const log = runs.map((ran) => `$ ${ran.runner.command(ran.files)}\n${ran.output}`).join('\n');
  return { runs, log };
}
