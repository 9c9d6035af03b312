import { markdownText, oneLine } from '@bugbot/core';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readIssueTable, titleIn } from './issue-table.js';
import { formatMarker, readMarker } from './marker.js';

const VERSION_1 =
  '<!-- bugbot {"version":1,"run":"2026-03-01T06:00:00.000Z","costUsd":0.42,"issues":{"reproduced":["SHOP-1"],"timeout":["SHOP-3"]}} -->';

test('a marker of version 1 opens, also after a person edited the body in a browser', () => {
  expect(readMarker(`Looks good.\r\n${VERSION_1}\r\n\r\n| Issue |`)).toEqual({
    version: 1,
    run: '2026-03-01T06:00:00.000Z',
    costUsd: 0.42,
    issues: { reproduced: ['SHOP-1'], timeout: ['SHOP-3'] },
  });
});

test("a marker in an event's text, below the table, is not read", () => {
  expect(readMarker(`| Issue |\n\n\`\`\`\n${VERSION_1}\n\`\`\``)).toBeNull();
});

test('any recipe comes back as it was written, and a broken one costs only itself', () => {
  const command = fc.string({ unit: fc.constantFrom('-->', '\n|', '"', 'é', '\\', 'Fixes A-1') });
  fc.assert(
    fc.property(command, (setupCommand) => {
      const marker = formatMarker({ run: 'now', costUsd: null, recipe: { setupCommand } }, []);

      expect(marker.split('-->')).toHaveLength(2);
      expect(readMarker(marker).recipe).toEqual({ setupCommand });
    }),
    { seed: 14 },
  );
  const broken = VERSION_1.replace('"version":1', '"version":1,"recipe":"e30i"');
  expect(readMarker(broken)).toEqual(readMarker(VERSION_1));
});

test('numeric ids come back, but no id that could end the comment', () => {
  const issues = [
    { shortId: 'A-1', id: '7' },
    { shortId: 'A-2', id: '-->' },
  ];
  const verdicts = issues.map(({ shortId }) => ({ shortId, outcome: 'deferred' }));

  const marker = formatMarker({ run: 'now', costUsd: null }, verdicts, issues);

  expect(readMarker(marker).ids).toEqual({ 'A-1': '7' });
});

test('any short ids come back as they were written', () => {
  const ids = fc.array(fc.stringMatching(/^[A-Z0-9_][A-Z0-9_-]{0,20}$/), { minLength: 1 });
  fc.assert(
    fc.property(ids, fc.string(), (deferred, rest) => {
      const verdicts = deferred.map((shortId) => ({ shortId, outcome: 'deferred' }));
      const marker = formatMarker({ run: 'now', costUsd: null }, verdicts);

      expect(readMarker(`${marker}\n${rest}`).issues).toEqual({ deferred });
    }),
    { seed: 1 },
  );
});

test('with no marker, the first table tells what was fixed or deferred, whatever the titles say', () => {
  const title = fc.array(fc.constantFrom('Error', 'failed', '|', '\\|', '`SHOP-9`', ' '));
  fc.assert(
    fc.property(title, (words) => {
      const row = (id, outcome) => `| [\`${id}\`](u) | ${words.join('')} | ${outcome} |`;
      const rows = [
        row('SHOP-12', '✅ fixed'),
        row('A-B-1F', 'deferred'),
        row('SHOP-2', '❌ error'),
      ];
      const body = [
        '| Issue | Title | Outcome |',
        '|---|---|---|',
        ...rows,
        '',
        row('X-1', 'fixed'),
      ];

      expect(readIssueTable(body.join('\r\n'))).toEqual([
        { shortId: 'SHOP-12', isFix: true },
        { shortId: 'A-B-1F', isFix: false },
      ]);
    }),
    { seed: 1 },
  );
});

test('any title comes back from its row as it was written', () => {
  const pieces = ['a', ' ', '|', '`', '*', '_', '<b>', '&amp;', '@ada', '#1', '$', '[Word]', 'é'];
  const title = fc.string({ unit: fc.constantFrom(...pieces, 'http://a.b/c_d', 'C:\\a') });
  fc.assert(
    fc.property(title, (text) => {
      const row = `| [\`A-1\`](https://sentry.test/issues/7/) | ${markdownText(text)} | 3 | fixed |`;
      const [read] = readIssueTable(`| Issue | Crash | Events | Outcome |\n|-|-|-|-|\n${row}`);

      expect(read.url).toBe('https://sentry.test/issues/7/');
      expect(titleIn(read)).toBe(oneLine(text) || null);
    }),
    { seed: 20, numRuns: 300 },
  );
});

test('a link that a person put in a row is kept only if it is to the web', () => {
  const body = '| Issue | Outcome |\n|-|-|\n| [`A-1`](javascript:alert) | fixed |';

  expect(readIssueTable(body)).toEqual([{ shortId: 'A-1', isFix: true }]);
});

test.each(['"attempted":-1', '"impact":{"SHOP-1":{"users":"many"}}', '"impact":{"-->":{}}'])(
  'a marker with %s loses only that',
  (field) => {
    const broken = VERSION_1.replace('"version":1', `"version":1,${field}`);

    expect(readMarker(broken)).toEqual(readMarker(VERSION_1));
  },
);

test('of more impacts than fit, a marker keeps those of the most frequent fixes', () => {
  const shortIds = Array.from({ length: 500 }, (_, index) => `CHECKOUT-${index}`);
  const impact = Object.fromEntries(shortIds.map((id, at) => [id, { eventsPerDay: at, users: 1 }]));
  const verdicts = shortIds.map((shortId, index) => ({
    shortId,
    ...(index === 499
      ? { outcome: 'deferred' }
      : { outcome: 'fixed', proof: { evidence: 'tested' } }),
  }));

  const marker = formatMarker({ run: 'now', costUsd: null, attempted: 500, impact }, verdicts);

  const read = readMarker(marker);
  expect(marker.length).toBeLessThan(16_100);
  expect([read.attempted, read.issues.tested.length]).toEqual([500, 499]);
  expect(Object.keys(read.impact).slice(0, 2)).toEqual(['CHECKOUT-498', 'CHECKOUT-497']);
  expect(Object.keys(read.impact)).not.toContain('CHECKOUT-499');
});
