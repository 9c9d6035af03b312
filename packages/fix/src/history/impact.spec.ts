import { expect, test } from '@jest/globals';
import { impactsOf } from './impact.js';

const at = '2026-03-31T00:00:00.000Z';
const hoursOld = (hours) => new Date(Date.parse(at) - hours * 3_600_000).toISOString();
const impact = (period, fields) => {
  const issue = { shortId: 'A-1', events: 140, users: 9, firstSeen: hoursOld(2000), ...fields };
  return impactsOf([{ issue, period, at }])['A-1'];
};

test.each([
  ['24h', 2000, 140],
  ['14d', 2000, 10],
  ['12h', 2000, 280],
  ['90d', 3000, 1.56],
  ['14d', 48, 70],
  ['14d', 0.1, 140],
  ['1h', 0.1, 140],
])(
  '140 events in %s of an issue that is %d hours old are %d a day',
  (period, age, eventsPerDay) => {
    expect(impact(period, { firstSeen: hoursOld(age) })).toEqual({ eventsPerDay, users: 9 });
  },
);

test('an issue of unknown age has had the whole period', () => {
  expect(impact('7d', { firstSeen: null }).eventsPerDay).toBe(20);
});

test('what was not counted stays unknown', () => {
  expect(impact('24h', { users: 0 })).toEqual({ eventsPerDay: 140 });
  expect(impact(undefined, {})).toEqual({ users: 9 });
  expect(impact('24h', { events: null, users: null })).toBeUndefined();
});
