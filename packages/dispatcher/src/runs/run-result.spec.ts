import { describe, expect, test } from '@jest/globals';
import { servedJob } from '../dispatch.js';
import { resultOf } from './run-result.js';

const usage = { inputTokens: 10, outputTokens: 5, costUsd: 1 };
const PULL = { number: 7, url: 'https://github.com/acme/shop/pull/7' };
const STOPPED = { kind: 'interrupted', message: 'Time is up.' };
const DAILY = {
  reason: 'shop has used its daily-budget.',
  daily: { limit: 'daily-budget', renewsAt: '2030-03-02T00:00:00.000Z' },
};

const report = (job, fields) => ({ version: 1, job, usage, error: null, ...fields });

/** Each issue is an outcome, or the cause of a skip. */
function fixReport(words: string[], fields = {}) {
  const issues = words.map((word, index) => {
    const isSkipped = !['fixed', 'deferred', 'failed'].includes(word);
    const verdict = isSkipped ? { outcome: 'skipped', cause: word } : { outcome: word };
    return { shortId: `SHOP-${index + 1}`, url: null, reason: 'Why.', ...verdict };
  });
  const groups = issues.map(({ shortId }) => shortId);
  return report('fix', {
    issues,
    groups,
    pullRequests: words.includes('fixed') ? [PULL] : [],
    ...fields,
  });
}

function readingReport(job: string, outcomes: string[], fields = {}) {
  const coverage = outcomes.map((outcome, index) => ({ path: `${index}.js`, outcome }));
  return report(job, { out: '/out', findings: [{ state: 'new' }], coverage, ...fields });
}

const resultFor = (reports, facts = {}) =>
  resultOf(servedJob(reports[0]?.job ?? 'fix'), { reports, ...facts });

test.each([
  [[], 'nothing-to-do', 'No issue to fix.'],
  [['fixed'], 'fixed', 'Fixed 1 of 1 issue in #7.'],
  [['deferred'], 'deferred', 'Fixed 0 of 1 issue. 1 deferred. SHOP-1: Why.'],
  [['declined'], 'nothing-to-do', 'No issue to fix. 1 skipped. SHOP-1: Why.'],
  [['fixed', 'fixed', 'declined', 'declined'], 'fixed', 'Fixed 2 of 2 issues in #7. 2 skipped.'],
  [['fixed', 'deferred', 'failed'], 'partial', 'Fixed 1 of 3 issues in #7. 1 deferred, 1 failed.'],
  [['deferred', 'failed'], 'failed', 'Fixed 0 of 2 issues. 1 deferred, 1 failed.'],
  [['declined', 'environment'], 'failed', 'No issue was attempted. 2 skipped. SHOP-2: Why.'],
  [['max-open-prs'], 'deferred', 'No issue was attempted. 1 skipped. SHOP-1: Why.'],
  [['fixed', 'budget'], 'partial', 'Fixed 1 of 1 issue in #7. 1 skipped.'],
])('a fix of %j is %s', (words, outcome, summary) => {
  expect(resultFor([fixReport(words)])).toMatchObject({ state: 'done', outcome, summary });
});

describe.each(['scan', 'review'])('a %s', (job) => {
  test.each([
    [['deep-reviewed', 'changed-content', 'excluded'], 'done', '1 finding.'],
    [['excluded'], 'nothing-to-do', 'No file to read. 1 finding.'],
    [
      ['deep-reviewed', 'failed', 'deferred', 'partial', 'excluded'],
      'partial',
      'Partial: 1 of 4 read. 1 finding.',
    ],
  ])('of %j is %s', (files, outcome, summary) => {
    expect(resultFor([readingReport(job, files)])).toMatchObject({ outcome, summary });
  });

  test('that read nothing is failed, and claims no findings', () => {
    const error = { kind: 'provider', message: 'No answer.' };

    expect(resultFor([readingReport(job, ['failed'], { error })])).toMatchObject({
      ...{ state: 'failed', outcome: 'failed', errorKind: 'provider', summary: 'No answer.' },
    });
  });
});

test("a scan's fixes count in its outcome and its subjects", () => {
  const scan = readingReport('scan', ['deep-reviewed'], { fix: fixReport(['fixed', 'failed']) });

  expect(resultFor([scan])).toMatchObject({
    outcome: 'partial',
    summary: '1 finding. Fixed 1 of 2 issues in #7. 1 failed.',
    subjects: [{ label: 'SHOP-1' }, { label: 'SHOP-2' }, { label: '#7', url: PULL.url }],
  });
});

test.each([
  [[], [], 'nothing-to-do', 'No pull request has a task.'],
  [['done'], [], 'done', '#7: revise done'],
  [['declined'], [], 'deferred', '#7: revise declined'],
  [['failed'], [], 'failed', '#7: revise failed'],
  [['done'], ['rebase'], 'partial', '#7: revise done, rebase waiting'],
])('a follow-up with %j and %j waiting is %s', (outcomes, waiting, outcome, summary) => {
  const actions = outcomes.map((one) => ({ kind: 'revise', outcome: one }));
  const pullRequests = [{ ...PULL, actions, waiting, failure: null }];

  expect(resultFor([report('follow-up', { pullRequests })])).toMatchObject({ outcome, summary });
});

function followUpReport(actions: object[], fields = {}) {
  const all = actions.map((action) => ({ kind: 'revise', outcome: 'failed', ...action }));
  const pullRequests = [{ ...PULL, actions: all, waiting: [], failure: null }];
  return report('follow-up', { pullRequests, ...fields });
}

test('a follow-up says that it was a dry run', () => {
  const dry = followUpReport([{ outcome: 'done' }], { dryRun: true });

  expect(resultFor([dry]).summary).toBe('In a dry run: #7: revise done');
});

const NO_ACCESS = { error: { kind: 'access', message: 'No.' } };
const UNASKED = { usage: { inputTokens: 0, outputTokens: 0, costUsd: 0 } };

test.each([
  ['fixed an issue', fixReport(['fixed']), true],
  ['had nothing to do', fixReport([], UNASKED), false],
  ['could not run the tests', fixReport(['environment'], UNASKED), false],
  ['failed on its only issue', fixReport(['failed']), false],
  ['dropped a fix with no model', followUpReport([{ outcome: 'done' }], UNASKED), false],
  ['was refused before it had an issue', fixReport([], { ...UNASKED, ...NO_ACCESS }), false],
  ['could not start on its plan', fixReport([], { groups: ['SHOP-1'], ...NO_ACCESS }), true],
  ['was refused at work on an issue', fixReport(['failed'], { ...UNASKED, ...NO_ACCESS }), true],
  ['was refused at work on a task', followUpReport([{}], { ...UNASKED, ...NO_ACCESS }), true],
  ['was refused as it read', readingReport('scan', ['failed'], { ...UNASKED, ...NO_ACCESS }), true],
  ['could not start a review', readingReport('review', [], { out: null, ...NO_ACCESS }), true],
])('whether a run that %s has reached the model', (_, one, expected) => {
  expect(resultFor([one]).reachedModel).toBe(expected);
});

describe('with the daily budget spent', () => {
  const refused = { kind: 'provider', message: DAILY.reason };

  test.each([
    ['an issue was skipped', [fixReport(['fixed', 'budget'])], 0],
    ['a task was put off', [followUpReport([{ isOverBudget: true }])], 0],
    ['a step was left out', [fixReport(['fixed'])], 1],
    ['a file was put off', [readingReport('scan', ['deep-reviewed', 'deferred'])], 0],
    ['no answer was whole', [readingReport('review', ['deferred'], { error: refused })], 0],
  ])('a run is over budget where %s', (_, reports, stepsLeft) => {
    const result = resultFor(reports, { spent: DAILY, stepsLeft });

    expect(result).toMatchObject({
      ...{ state: 'over-budget', outcome: 'over-budget', spentBudget: DAILY.daily },
      ...{ errorKind: undefined, isModelDown: false },
    });
    expect(result.summary.split(DAILY.reason)).toEqual(['', expect.any(String)]);
  });

  test.each([
    ['a task', followUpReport([{}]), 'done'],
    ['one of two tasks', followUpReport([{}, { isOverBudget: true }]), 'over-budget'],
    ['one of two issues', fixReport(['failed', 'budget']), 'over-budget'],
  ])('a run that really failed on %s reads as failed', (_, one, state) => {
    expect(resultFor([one], { spent: DAILY })).toMatchObject({ state, outcome: 'failed' });
  });

  test.each([
    ['did all of its work', null, { state: 'done', outcome: 'fixed' }],
    ['was refused by the host', { kind: 'access', message: 'No.' }, { errorKind: 'access' }],
    ['met an outage', { ...refused, isOutage: true }, { state: 'failed' }],
  ])('a run that %s is not over budget', (_, error, expected) => {
    const result = resultFor([fixReport(['fixed'], { error })], { spent: DAILY });

    expect(result).toMatchObject(expected);
    expect(result.spentBudget).toBeUndefined();
  });
});

test('a process that is killed at the time limit keeps the steps that it had reported', () => {
  const first = fixReport(['fixed']);

  expect(resultFor([first], { stepsLeft: 1, failure: STOPPED, isTimedOut: true })).toMatchObject({
    ...{ state: 'failed', outcome: 'timed-out', report: first },
    summary: 'Time is up. Fixed 1 of 1 issue in #7.',
  });
});

test('a run that ends its work as its time runs out is not timed out', () => {
  const facts = { failure: STOPPED, isTimedOut: true };

  expect(resultFor([fixReport(['fixed'])], facts)).toMatchObject({ outcome: 'fixed' });
});

test("an earlier attempt's pull request is kept, and is not told twice", () => {
  const earlier = [fixReport(['fixed'], { error: STOPPED }), fixReport([], { error: STOPPED })];
  const expected = { state: 'done', outcome: 'fixed', summary: 'Fixed 1 of 1 issue in #7.', usage };

  expect(resultFor([fixReport(['in-pull-request'])], { earlier })).toMatchObject(expected);
  expect(resultFor([fixReport(['fixed'])], { earlier })).toMatchObject(expected);
});
