import { SAMPLE_PROJECT, SampleRepository } from '@bugbot/testkit';
import { expect } from '@jest/globals';
import { openProverIn } from './open-prover.js';

export const tests = (...cases) =>
  `import assert from 'node:assert/strict';\nimport test from 'node:test';\nimport { total } from '../src/cart.js';\n${cases.join('\n')}\n`;
export const cart = (sum) => `export function total(items) {\n  return ${sum};\n}\n`;
export const ADDS = "test('adds', () => assert.equal(total([1, 2]), 3));";
export const THROWS = "test('when empty', () => assert.throws(() => total([])));";
export const IS_ZERO = "test('when empty', () => assert.equal(total([]), 0));";
export const RENAMED = IS_ZERO.replace('when empty', 'is 0 when empty');
const BASE = {
  'src/cart.js': cart('items.reduce((a, b) => a + b)'),
  'test/cart.test.js': tests(ADDS, THROWS),
};
export const fix = (...cases) => ({
  'src/cart.js': cart('items.reduce((a, b) => a + b, 0)'),
  'test/cart.test.js': tests(...cases),
});
const frames = [{ path: 'src/cart.js', function: 'total' }];
const crashes = new Map([['A', { exceptions: [{ type: 'TypeError', value: 'Reduce', frames }] }]]);

/** A prover for a project whose test expects its crash. */
export async function open(files = {}, options = {}) {
  const { dir } = SampleRepository.create({ ...SAMPLE_PROJECT, ...BASE, ...files });
  const { prove, prover } = await openProverIn(dir, options);
  return { prover, prove: (patch, request) => prove(patch, { crashes, ...request }) };
}

export const sentBack = (failure) => ({ accepted: false, failure: expect.stringMatching(failure) });
