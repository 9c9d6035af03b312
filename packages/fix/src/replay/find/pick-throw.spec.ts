import type { TestRun, Thrown } from '@bugbot/test-environment/internal';
import { crashingThrows } from './pick-throw.js';
import { PrintedStacks } from './printed-stack.js';

const TEST = { file: 'test/cart.test.js', name: 'sums' };
const [PRODUCT, IN_TEST] = [
  { file: 'src/cart.js', function: 'total' },
  { file: TEST.file, function: 'stub' },
];

function run(failure: string | null, thrown: Thrown[] | null = []): TestRun {
  const tests: TestRun['tests'] = [{ ...TEST, status: failure ? 'failed' : 'passed', failure }];
  return { tests, thrown, unloaded: [], exitCode: failure ? 1 : 0, timedOut: false, output: '' };
}

function throwing(type: string, message: string, frames = [PRODUCT, IN_TEST]): Thrown {
  return { during: TEST, types: [type], message, frames };
}

function crashes(red: TestRun, green = run(null)) {
  const stacks = new PrintedStacks([PRODUCT.file, TEST.file]);
  return crashingThrows([red], [green], stacks).map(({ thrown }) => thrown);
}

const crash = throwing('TypeError', 'no price');

it("takes the throw that the failure shows, without the test's frames", () => {
  const red = run('TypeError: no price', [throwing('EndOfInput', 'done'), crash]);
  expect(crashes(red)).toEqual([{ ...crash, frames: [PRODUCT] }]);
});

it('takes none from a test that fails with the fix too', () => {
  expect(crashes(run('TypeError: no price', [crash]), run('No database'))).toEqual([]);
});

it('takes a caught throw only where the fix ends it', () => {
  const red = run('Expected 200, got 500', [crash]);
  expect(crashes(red)).toHaveLength(1);
  expect(crashes(red, run(null, [crash]))).toEqual([]);
});

it('does not take a throw that steers the code for the cause of a wrong result', () => {
  expect(crashes(run('Expected 1, got 2', [throwing('EndOfInput', 'done')]))).toEqual([]);
});

it('does not take an error whose wording changed', () => {
  const green = run(null, [throwing('TypeError', 'a price is missing')]);
  expect(crashes(run('TypeError: no price', [crash]), green)).toEqual([]);
});

it("tells a test's own check from a stub that throws in a library's place", () => {
  const check = throwing('AssertionError', 'no', [IN_TEST, PRODUCT]);
  const stub = throwing('Error', 'timeout', [IN_TEST, PRODUCT]);
  expect(crashes(run('AssertionError: no', [check]))).toEqual([]);
  expect(crashes(run('Error: timeout', [stub]))).toEqual([]);
  expect(crashes(run('Error: timeout', [stub]), run(null, [stub]))).toHaveLength(1);
});

it('reads the failure where the runner has no probe', () => {
  const red = run('TypeError: no price\n    at total (src/cart.js:2:3)', null);
  expect(crashes(red, run(null, null))).toMatchObject([
    { types: ['TypeError'], message: 'no price', frames: [PRODUCT] },
  ]);
});
