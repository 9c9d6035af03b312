import { once } from 'node:events';
import { temporaryFolder } from '@bugbot/testkit';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { until } from '../../testing/until.js';
import { openQueue } from '../queue/open-queue.js';
import { readingOf } from './reading.js';

const NAMES = ['shop', 'unread', 'stale', 'unpriced', 'broken', 'spent', 'busy', 'again'];
const HOUR_MS = 3_600_000;
const usage = (costUsd) => ({ inputTokens: 10, outputTokens: 5, costUsd });
const NOTHING_KNOWN = { value: null, isPartial: true };
const exactly = (value) => ({ value, isPartial: false });

let queue;
let time = new Date('2030-03-31T12:00:00Z');
const started = [];
const hoursAgo = (hours) => new Date(time.getTime() - hours * HOUR_MS).toISOString();
const later = (hours) => (time = new Date(time.getTime() + hours * HOUR_MS));

beforeAll(async () => {
  queue = await openQueue({
    database: { dir: temporaryFolder() },
    repositories: [
      ...NAMES.map((name) => ({ name, jobs: ['fix', 'scan'], dailyBudgetUsd: 10, dailyRuns: 2 })),
      { name: 'scanned', jobs: ['scan'], dailyBudgetUsd: 10, dailyRuns: 2 },
    ],
    workers: 1,
    execute: (work) =>
      new Promise((resolve, reject) => {
        started.push({ ...work, resolve });
        void once(work.signal, 'abort').then(() => reject(work.signal.reason));
      }),
    now: () => time,
    onProgress: () => undefined,
    heartbeatMs: 200,
    graceMs: 0,
  });
  await queue.start();
});
afterAll(() => queue.stop());

async function start(repository, job = 'fix') {
  await queue.trigger({ repository, job, source: 'cron' });
  return until(() => started.shift());
}

async function finish(work, result) {
  const done = { state: 'done', outcome: 'done', errorKind: null, summary: 'ok', report: null };
  work.resolve({ ...done, usage: usage(1), ...result });
  await until(async () => (await queue.run(work.runId)).run.endedAt);
  return work.runId;
}

const run = async (repository, result, job) => finish(await start(repository, job), result);
const issues = (outcomes) => ({
  ...{ version: 1, job: 'fix', usage: usage(1), error: null },
  issues: Object.entries(outcomes).map(([shortId, outcome]) => ({ shortId, outcome })),
});
const pull = (number) => ({ number, url: `https://host.example/pull/${number}` });

function fix(number, state, openedHoursAgo, more = {}) {
  const isMerged = !['open', 'declined'].includes(state);
  return {
    ...{ shortId: `SHOP-${number}`, title: `Crash ${number}`, url: null, state },
    ...{ evidence: 'reproduced', eventsPerDay: 100, users: 7, pullRequest: pull(number) },
    openedAt: hoursAgo(openedHoursAgo),
    mergedAt: isMerged ? hoursAgo(openedHoursAgo - 2) : null,
    ...more,
  };
}

function saveStatus(repository, report, at = time) {
  const empty = { error: null, fixes: [], efforts: [], openPullRequests: [] };
  return queue.readings.save(repository, at, readingOf({ ...empty, ...report }));
}

test("the totals join this server's runs, with or without a pull request, and those made elsewhere", async () => {
  const work = await start('shop');
  const own = { at: later(1).toISOString(), attempted: 2, costUsd: 3 };
  later(1);
  const first = issues({ A: 'fixed', B: 'deferred', C: 'skipped' });
  await finish(work, { usage: usage(3), report: { reports: [first, issues({ A: 'fixed' })] } });
  await run('shop', { state: 'failed', report: issues({ D: 'failed' }) });
  await run('shop', { usage: usage(2) }, 'scan');
  await saveStatus('shop', {
    fixes: [fix(1, 'open', 1), fix(2, 'held', 20 * 24), fix(3, 'recurred', 60 * 24)],
    efforts: [own, { at: hoursAgo(20 * 24), attempted: 4, costUsd: 6 }],
  });

  expect((await queue.overview('shop', 7)).totals).toMatchObject({
    ...{ attempted: exactly(3), proposed: 1, merged: 0 },
    ...{ costUsd: exactly(4), costPerMergedUsd: null },
  });
  expect((await queue.overview('shop', 30)).totals).toMatchObject({
    ...{ attempted: exactly(7), merged: 1, held: exactly(1), medianMergeMs: 2 * HOUR_MS },
    ...{ eventsPerDayRemoved: exactly(100), costPerMergedUsd: exactly(10) },
  });
  expect((await queue.overview('shop', 90)).totals).toMatchObject({ merged: 2, recurred: 1 });
  expect((await queue.statistics()).fixes).toEqual({ opened: 3, merged: 2, held: 1 });
});

test('a repository that was never read has no totals, and is in none', async () => {
  await run('unread', { report: issues({ A: 'fixed' }) });

  expect(await queue.overview('unread', 7)).toMatchObject({
    totals: null,
    freshness: { readAt: null, unread: 1 },
    spending: { totalUsd: 1 },
  });
  expect(await queue.overview('scanned', 7)).toMatchObject({ freshness: { unread: 0 } });
  expect(await queue.overview(null, 7)).toMatchObject({
    totals: { attempted: exactly(3) },
    freshness: { unread: NAMES.length - 1 },
    spending: { totalUsd: 7, dailyBudgetUsd: 90 },
  });
});

test('a failed or an overtaken reading keeps the figures and their date', async () => {
  const readAt = time;
  await saveStatus('stale', { fixes: [fix(1, 'held', 5)] });
  await saveStatus('stale', { fixes: [] }, new Date(hoursAgo(1)));
  await saveStatus('stale', { error: { message: 'The host\0 is down.' } }, later(1));

  expect(await queue.overview('stale', 7)).toMatchObject({
    totals: { merged: 1 },
    freshness: { readAt: readAt.toISOString(), failures: { items: [{ repository: 'stale' }] } },
  });

  await saveStatus('stale', { fixes: [] }, later(1));
  expect(await queue.overview('stale', 7)).toMatchObject({
    totals: { merged: 0 },
    freshness: { readAt: time.toISOString(), failures: { count: 0 } },
  });
});

test('an unknown price or a lost report is unknown, and makes a sum partial', async () => {
  await saveStatus('unpriced', {});
  await run('unpriced', { usage: { ...usage(null), countedUsd: 2 } });
  expect(await queue.overview('unpriced', 7)).toMatchObject({
    totals: { attempted: NOTHING_KNOWN, costUsd: NOTHING_KNOWN },
    spending: { totalUsd: 2 },
  });

  await run('unpriced', { report: issues({ A: 'fixed' }) });
  const atLeastOne = { value: 1, isPartial: true };
  expect((await queue.overview('unpriced', 7)).totals).toMatchObject({
    attempted: atLeastOne,
    costUsd: atLeastOne,
  });
});

test('a set-up is broken until a later run of the same job works', async () => {
  const failed = (errorKind, summary) => ({
    state: 'failed',
    outcome: 'failed',
    errorKind,
    summary,
  });
  const runId = await run('broken', failed('access', 'The token was refused.'));
  await run('broken', failed('provider', 'No answer.'));
  await run('broken', {}, 'scan');

  const item = { repository: 'broken', job: 'fix', runId, message: 'The token was refused.' };
  expect((await queue.attention(null)).brokenSetUps).toEqual({
    count: 1,
    items: [{ ...item, at: time.toISOString() }],
  });
  expect((await queue.attention('shop')).brokenSetUps.count).toBe(0);

  await run('broken', {});
  expect((await queue.attention(null)).brokenSetUps.count).toBe(0);
});

test('what broke at the model stays listed until the model answers again', async () => {
  const listed = async () => (await queue.attention('broken')).brokenSetUps.items;
  const broke = (summary, reachedModel) =>
    run('broken', {
      state: 'failed',
      errorKind: 'access',
      summary,
      reachedModel,
      usage: usage(0.1),
    });

  await broke('The key was refused.', true);
  await broke('Sentry refused.', false);
  expect(await listed()).toMatchObject([{ message: 'Sentry refused.' }]);

  await run('broken', { outcome: 'nothing-to-do' });
  expect(await listed()).toMatchObject([{ message: 'The key was refused.' }]);

  await run('broken', { reachedModel: true });
  expect(await listed()).toEqual([]);
});

test('a crash that came back is listed until it is closed, or has a newer fix that was not declined', async () => {
  const again = (number, state) => fix(10 + number, state, 3, { shortId: `SHOP-${number}` });
  const recurred = [1, 2, 3].map((number) => fix(number, 'recurred', 100 - number));
  await saveStatus('again', {
    fixes: [
      again(1, 'open'),
      again(2, 'declined'),
      ...recurred,
      fix(4, 'recurred', 9, { isIssueClosed: true }),
    ],
  });

  expect((await queue.attention('again')).recurrences.items).toMatchObject([
    { repository: 'again', shortId: 'SHOP-3', title: 'Crash 3', pullRequest: pull(3) },
    { shortId: 'SHOP-2' },
  ]);
});

test('of many open pull requests, the twenty that have waited longest are listed', async () => {
  const open = (_, index) => ({ ...pull(index), title: 'a\0\ud800', openedAt: hoursAgo(index) });
  await saveStatus('busy', { openPullRequests: Array.from({ length: 25 }, open) });

  const { count, items } = (await queue.attention(null)).pullRequests;
  expect([count, items.length, items[0]]).toEqual([25, 20, { repository: 'busy', ...open(0, 24) }]);
});

test('what a running run has spent counts against the budget, until midnight', async () => {
  await run('spent', { usage: usage(4) });
  await run('unpriced', { usage: usage(0) });
  const work = await start('spent');
  work.onUpdate({ usage: usage(6.5) });
  await until(async () => (await queue.overview('spent', 7)).spending.runningUsd);

  const renewsAt = '2030-04-01T00:00:00.000Z';
  const { days, ...spending } = (await queue.overview('spent', 7)).spending;
  expect(spending).toEqual({ totalUsd: 10.5, runningUsd: 6.5, dailyBudgetUsd: 10, renewsAt });
  expect([days.length, days[0], days[6]]).toMatchObject([
    7,
    { day: '2030-03-25', costUsd: 0 },
    { day: '2030-03-31', costUsd: 10.5, cloudTokens: 30 },
  ]);
  expect((await queue.attention(null)).spentBudgets.items).toEqual([
    { repository: 'unpriced', budget: 'daily-runs', used: 2, allowed: 2, renewsAt },
    { repository: 'spent', budget: 'daily-budget', used: 10.5, allowed: 10, renewsAt },
  ]);

  await finish(work, { usage: usage(6.5) });
  expect((await queue.overview('spent', 7)).spending).toMatchObject({
    totalUsd: 10.5,
    runningUsd: 0,
  });
  time = new Date(renewsAt);
  expect((await queue.attention(null)).spentBudgets.count).toBe(0);
});

test('each repository that is due is claimed once, the longest unread first', async () => {
  const claim = () => queue.readings.claim(['shop', 'broken'], new Date(hoursAgo(1)), time);

  expect([await claim(), await claim(), await claim()]).toEqual(['broken', 'shop', undefined]);
});
