import { expect } from '@jest/globals';
import { openProverIn, toPatch } from './open-prover.js';

/** Prepares `dir`, adds `added`, and gives a function that runs files, or with null the suite. */
export async function openTestRuns(dir, added, options) {
  const { environment } = await openProverIn(dir, options);
  expect(environment.problem).toBeNull();
  const { box, build, capture } = await environment.open(toPatch(added));
  await build();
  const signal = new globalThis.AbortController().signal;
  const run = (files, watch = [], timeoutMs = 120_000) =>
    environment.runners
      .find((runner) => (files ? runner.canRun(files[0]) : runner.hasSuite))
      .run(box, { files, watch, timeoutMs, signal });
  const shell = (script) => box.run({ program: 'sh', args: ['-c', script] });
  return { run, shell, capture };
}

export const resultsOf = ({ tests }) =>
  tests.map(({ file, name, status }) => `${file}: ${name} ${status}`).sort();

export const throwsOf = ({ thrown }) =>
  thrown.map(({ during, types }) => `${during.file}: ${during.name} ${types[0]}`).sort();
