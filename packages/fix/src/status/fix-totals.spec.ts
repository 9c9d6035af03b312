import { expect, test } from '@jest/globals';
import { fixTotals } from './fix-totals.js';
import { totalsRows } from './totals-rows.js';

const day = (number) => new Date(Date.UTC(2026, 2, 1) + number * 86_400_000).toISOString();
const fix = (shortId, state, fields = {}) => ({
  ...{ shortId, url: null, state, evidence: 'reproduced', eventsPerDay: 100, users: 10 },
  ...{ openedAt: day(1), mergedAt: state === 'open' ? null : day(2), ...fields },
});
const effort = (attempted, costUsd, at = day(1)) => ({ at, attempted, costUsd });
const inWords = (fixes, efforts = []) => {
  const rows = totalsRows(fixTotals({ fixes, efforts }, new Date(day(0))));
  return Object.fromEntries(rows.map(({ figure, value }) => [figure, value]));
};

test('the totals follow the fixes of the period from attempted to held', () => {
  const fixes = [
    fix('A-1', 'held', { eventsPerDay: 1200, mergedAt: day(1.25) }),
    fix('A-2', 'awaiting-deploy', { evidence: 'tested' }),
    fix('A-3', 'recurred', { mergedAt: day(9) }),
    fix('A-4', 'declined'),
    fix('A-5', 'open', { evidence: 'untested' }),
    fix('A-6', 'held', { openedAt: day(-1) }),
  ];

  expect(inWords(fixes, [effort(5, 4), effort(3, 2), effort(9, 9, day(-1))])).toEqual({
    Attempted: '8',
    Proposed: '5',
    Proved: '4',
    Merged: '3',
    Held: '1',
    Recurred: '1',
    'Events a day removed': '1,300 (100 unconfirmed)',
    'Users spared': '20 (10 unconfirmed)',
    'Median time to merge': '24 hours',
    Cost: '$6.00',
    'Cost for each merged fix': '$2.00',
  });
});

test('an issue that was fixed twice counts once, by its last merged fix', () => {
  const again = { openedAt: day(5), mergedAt: day(9), eventsPerDay: 7 };
  const removed = (...fixes) => inWords(fixes)['Events a day removed'];

  expect(removed(fix('A-1', 'held'), fix('A-1', 'held', again))).toBe('7');
  expect(removed(fix('A-1', 'recurred', again), fix('A-1', 'unknown'))).toBe('0');
  expect(removed(fix('A-1', 'held', { url: 'one' }), fix('A-1', 'held', { url: 'two' }))).toBe(
    '200',
  );
});

test.each(['awaiting-deploy', 'unknown'])(
  'what a fix that is %s removed is unconfirmed',
  (state) => {
    expect(inWords([fix('A-1', state), fix('A-2', 'recurred')])).toMatchObject({
      'Events a day removed': '100 (unconfirmed)',
      'Users spared': '10 (unconfirmed)',
    });
  },
);

test('a sum that lacks a part says so, and one that lacks all is unknown', () => {
  const old = fix('A-2', 'unknown', { evidence: null, eventsPerDay: null, users: null });

  expect(inWords([fix('A-1', 'held'), old], [effort(2, 3), effort(null, null)])).toMatchObject({
    Attempted: 'at least 2',
    Proved: 'at least 1',
    Held: 'at least 1',
    Recurred: 'unknown',
    'Events a day removed': 'at least 100',
    'Cost for each merged fix': 'at least $1.50',
  });
  expect(inWords([old], [effort(1, null)])).toMatchObject({
    Held: 'unknown',
    'Users spared': 'unknown',
    'Cost for each merged fix': 'unknown',
  });
});

test('with nothing merged, nothing is divided', () => {
  expect(inWords([fix('A-1', 'open')], [effort(1, 2)])).toMatchObject({
    'Events a day removed': '0',
    'Median time to merge': 'nothing is merged',
    'Cost for each merged fix': 'nothing is merged',
  });
});

test.each([
  [[0], 'under a minute'],
  [[1 / 48], '30 minutes'],
  [[10, 1, 2, 3], '2.5 days'],
])('the median of %j days to merge is %s', (days, expected) => {
  const fixes = days.map((took, at) => fix(`A-${at}`, 'held', { mergedAt: day(1 + took) }));

  expect(inWords(fixes)['Median time to merge']).toBe(expected);
});
