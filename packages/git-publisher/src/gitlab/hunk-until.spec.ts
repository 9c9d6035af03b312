import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { hunkUntil } from './hunk-until.js';

test('a hunk ends at the line that is asked for, on either side', () => {
  const hunk = fc.array(fc.constantFrom(' ', '+', '-'), { minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(hunk, fc.nat(), (signs, pick) => {
      const lines = signs.map((sign, index) => `${sign}@@ -1 +1 @@ ${index}`);
      const upTo = (pick % signs.length) + 1;
      const count = (other: string) => signs.slice(0, upTo).filter((one) => one !== other).length;
      const wanted = {
        old_line: signs[upTo - 1] === '+' ? null : 39 + count('+'),
        new_line: signs[upTo - 1] === '-' ? null : 49 + count('-'),
      };
      const diff = ['@@ -1 +1 @@', '-a', '+b', '@@ -40,9 +50,9 @@ f()', ...lines, ''];

      expect(hunkUntil(diff.join('\n'), wanted)).toBe(diff.slice(3, 4 + upTo).join('\n'));
    }),
    { seed: 19, numRuns: 200 },
  );
});

test("a line outside the diff, or a whole file, has no hunk; git's remarks are no lines", () => {
  const diff = '@@ -1 +1 @@\n-a\n\\ No newline at end of file\n+b\n';

  expect(hunkUntil(diff, { old_line: 7, new_line: 7 })).toBe('');
  expect(hunkUntil(diff, { old_line: null, new_line: null })).toBe('');
  expect(hunkUntil(diff, { old_line: null, new_line: 1 })).toBe(diff.trimEnd());
});
