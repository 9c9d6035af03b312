import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { jobLogEnd } from './job-log.js';

const SEEDED = { seed: 17, numRuns: 100 };

test('a log without an error line keeps its end, and a progress bar its last state', async () => {
  const log = '\uFEFF2026-01-02T03:04:05.1Z Start\n10%\r100%\r\nIt says ##[error] here\nEnd\n';

  expect(await jobLogEnd([log])).toBe('Start\n100%\nIt says ##[error] here\nEnd');
  expect(await jobLogEnd([])).toBe('');
});

test('the result does not depend on where the chunks end', async () => {
  const piece = fc.constantFrom('\n', '\r', ' ', 'word', '##[error]', '\u001B[1m', '\u001B');
  await fc.assert(
    fc.asyncProperty(fc.array(piece), async (pieces) => {
      const whole = pieces.join('');
      expect(await jobLogEnd(whole.split(''))).toBe(await jobLogEnd([whole]));
    }),
    SEEDED,
  );
});

test('a long log is bounded, and no word, which may be a secret, is cut in two', async () => {
  const word = 'token_0123456789';
  await fc.assert(
    fc.asyncProperty(fc.array(fc.nat(400), { minLength: 1, maxLength: 40 }), async (counts) => {
      const end = await jobLogEnd(counts.map((count) => `${word}${` ${word}`.repeat(count)}\n`));

      expect(end.length).toBeLessThanOrEqual(20_000);
      expect(new Set(end.split(/[\s…]+/).filter(Boolean))).toEqual(new Set([word]));
    }),
    SEEDED,
  );
});

test('a line of many megabytes does not hide the error after it', async () => {
  const chunks = Array.from({ length: 100 }, () => 'x'.repeat(100_000));

  expect(await jobLogEnd([...chunks, '\n##[error]Failed\n'])).toBe('##[error]Failed');
});
