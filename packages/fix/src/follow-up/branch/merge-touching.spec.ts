import fc from 'fast-check';
import { describe, expect, test } from '@jest/globals';
import { mergeTouching } from './merge-touching.js';

const text = (lines: string[]) => lines.map((line) => `${line}\n`).join('');

describe('mergeTouching', () => {
  test('takes any two changes that share no line, however close they are', () => {
    const count = fc.integer({ min: 1, max: 4 });
    const lines = (name: string, length: number) =>
      Array.from({ length }, (_, at) => `${name}${at}`);
    fc.assert(
      fc.property(count, count, fc.nat(2), fc.nat(3), count, (a, b, gap, newA, newB) => {
        const file = (first: string[], second: string[]) =>
          text([...first, ...lines('gap', gap), ...second]);
        const [oldFirst, oldSecond] = [lines('a', a), lines('b', b)];
        const [first, second] = [lines('x', newA), lines('y', newB)];
        const sides = [file(first, oldSecond), file(oldFirst, second)] as const;
        const base = file(oldFirst, oldSecond);
        expect(mergeTouching(base, sides[0], sides[1])).toBe(file(first, second));
        expect(mergeTouching(base, sides[1], sides[0])).toBe(file(first, second));
      }),
      { seed: 17 },
    );
  });

  test.each([
    ['one line is changed twice', 'a\nb\n', 'a\nx\n', 'a\ny\n'],
    ['both insert at one place', 'a\n', 'a\nx\n', 'a\ny\n'],
    ['one inserts into what the other removes', 'a\nb\nc\n', 'c\n', 'a\nx\nb\nc\n'],
    ['two lines would become one', 'a\n', 'b', 'a\nc\n'],
  ])('finds a conflict where %s', (_, base, one, other) => {
    expect(mergeTouching(base, one, other)).toBeNull();
  });
});
