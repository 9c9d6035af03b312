import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { describeShare, shareOf } from './share.js';

const share = (count, of) => shareOf([...Array(of).keys()], (index) => index < count);

test.each([
  [0, 0, 'none to count'],
  [0, 10, '0 of 10 (0–28%)'],
  [5, 10, '5 of 10 (24–76%)'],
  [4, 5, '4 of 5 (38–96%)'],
  [1, 1, '1 of 1 (21–100%)'],
])('%i of %i reads "%s"', (count, of, text) => {
  expect(describeShare(share(count, of))).toBe(text);
});

test('an interval holds its rate, and lies between 0 and 1', () => {
  const property = fc.property(fc.nat(300), fc.nat(300), (hits, misses) => {
    fc.pre(hits + misses > 0);
    const { low, high } = share(hits, hits + misses).interval;
    const figures = [0, low, hits / (hits + misses), high, 1];
    expect(figures.toSorted((a, b) => a - b)).toEqual(figures);
  });
  fc.assert(property, { seed: 18 });
});
