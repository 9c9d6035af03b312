import { expect, test } from '@jest/globals';
import { repeatFix } from './repeat-fix.js';

const report = (...rows) => ({
  issues: rows.map(([shortId, outcome, cause]) => ({ shortId, outcome, cause })),
});

test('what was not solved is forced, what was is checked again, and what was left alone stays so', () => {
  const reports = [
    report(['A', 'failed'], ['B', 'fixed'], ['C', 'skipped', 'declined']),
    report(['A', 'skipped', 'budget'], ['D', 'deferred'], ['E', 'skipped', 'budget']),
  ];

  expect(repeatFix({ named: [] }, reports)).toEqual({
    whole: false,
    named: ['A', 'D'],
    issues: ['B', 'E'],
  });
});

test("a person's request, and one that got to no issue, is made again as it was", () => {
  expect(repeatFix({ named: ['A'] }, [report(['A', 'failed'])])).toBeNull();
  expect(repeatFix({ named: [] }, [report(), { omitted: 'Too large.' }])).toBeNull();
});
