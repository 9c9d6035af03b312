import { expect, test } from '@jest/globals';
import { PullReports } from './pull-reports.js';

const DONE = { kind: 'drop', outcome: 'done', reason: 'Dropped.' };

function planned(...numbers) {
  const reports = new PullReports();
  reports.addPlan({
    seen: numbers.map((number) => ({ number, notices: [], failure: null })),
    pulls: numbers.map((number) => ({ number, tasks: [{ kind: 'drop' }] })),
  });
  return reports;
}

test('a pull request that cannot be solved keeps its cause, and fails the run only alone', () => {
  const [alone, among] = [planned(1), planned(1, 2)];
  for (const reports of [alone, among]) {
    reports.add([{ number: 1, actions: [], failure: 'No tests.' }]);
    reports.addPublished([
      { number: 1, actions: [], failure: 'No result.' },
      { number: 2, actions: [DONE] },
    ]);
  }

  expect(alone.whyFailed()).toBe('Pull request 1: No tests.');
  expect(among.whyFailed()).toBeNull();
  expect(among.all()).toMatchObject([{ failure: 'No tests.' }, { actions: [DONE], waiting: [] }]);
});

test('work that is not published is not reported as done', () => {
  const reports = planned(1, 2);
  reports.add([1, 2].map((number) => ({ number, actions: [DONE] })));
  reports.addPublished([
    { number: 1, actions: [], hasMoved: true },
    { number: 2, actions: [], failure: 'Refused.' },
  ]);

  expect(reports.all()).toMatchObject([{ actions: [], waiting: ['drop'] }, { actions: [] }]);
  expect(reports.whyFailed()).toBe('Pull request 2: Refused.');
});
