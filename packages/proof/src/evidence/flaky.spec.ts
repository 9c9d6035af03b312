import { expect, test } from '@jest/globals';
import { greenTests } from './green.js';
import { redTests } from './red.js';
import { resultsOf, worsening } from './results.js';

const runner = { command: () => 'test' };
const ran = (status, flaky) => {
  const tests = [{ file: 'a.test.js', name: 'a', status, flaky, failure: null }];
  return [{ runner, files: null, exitCode: 0, timedOut: false, output: '', unloaded: [], tests }];
};
const [PASSED, FAILED, FLAKY] = [ran('passed'), ran('failed'), ran('failed', true)];

test('a new test that passes only on a retry is neither red nor green', () => {
  expect(() => redTests(FLAKY, { product: [], sites: [] })).toThrow(/is flaky/);
  expect(() => greenTests(FLAKY, resultsOf(FAILED), [])).toThrow(/is flaky/);
});

test('an old test is worse if it starts to need a retry, or a retry no longer helps', () => {
  expect([...worsening(PASSED, FLAKY).values()]).toEqual(['a.test.js: a passed only on a retry.']);
  expect([...worsening(FLAKY, FAILED).values()]).toEqual(['a.test.js: a failed.']);
  expect(worsening(FLAKY, FLAKY).size + worsening(FLAKY, PASSED).size).toBe(0);
});
