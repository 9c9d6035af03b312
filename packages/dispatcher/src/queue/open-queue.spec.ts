import { once } from 'node:events';
import { temporaryFolder } from '@bugbot/testkit';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { until } from '../../testing/until.js';
import { openQueue } from './open-queue.js';

const usage = (costUsd) => ({ inputTokens: 10, outputTokens: 5, costUsd });
const DONE = { state: 'done', summary: 'ok', report: null, usage: usage(1), isModelDown: false };
const NAMES = ['storm', 'cost', 'local', 'helped', 'mixed', 'down', 'cancel', 'text', 'restart'];

let queue, options;
let time = new Date('2030-03-01T12:00:00Z');
const started = [];
const following = [];
const warnings = [];

/** Each run goes on until the test finishes it. */
function execute(work) {
  return new Promise((resolve, reject) => {
    started.push({ ...work, finish: (result) => resolve({ ...DONE, ...result }), reject });
    void once(work.signal, 'abort').then(() => reject(work.signal.reason));
  });
}

async function afterAttempt({ repository, runId }, { state }, signal) {
  if (repository !== 'late') return;
  following.push([runId, state]);
  await once(signal, 'abort');
}

const next = () => until(() => started.shift());
const ended = (id) => until(() => queue.run(id).then((found) => found.run.endedAt && found));
const trigger = (repository, more) =>
  queue.trigger({ repository, job: 'fix', source: 'sentry', ...more });

async function finish(work, result) {
  work.finish(result);
  return ended(work.runId);
}

beforeAll(async () => {
  options = {
    database: { dir: `${temporaryFolder()}/état de la file` },
    repositories: [
      ...NAMES.map((name) => ({ name, dailyBudgetUsd: 5, dailyRuns: 1 })),
      ...['fold', 'share', 'hurry'].map((name) => ({
        ...{ name, dailyBudgetUsd: 5, dailyRuns: 9 },
        maxCostUsd: { fix: 2, scan: 2, review: 2 },
      })),
      { name: 'late', dailyBudgetUsd: 5, dailyRuns: 1 },
      { name: 'last', dailyBudgetUsd: 5, dailyRuns: 1, maxCostUsd: { fix: 1, scan: 1 } },
    ],
    workers: 3,
    execute,
    afterAttempt,
    now: () => time,
    onProgress: (event) => warnings.push(event),
    heartbeatMs: 300,
    backOffMs: 3_600_000,
    graceMs: 0,
  };
  queue = await openQueue(options);
  await queue.start();
});
afterAll(() => queue.stop());

test('a second opener of the folder is told who has it', async () => {
  await expect(openQueue(options)).rejects.toThrow('in use by another bugbot serve');
});

test('triggers during a run fold into one more, and a repeated delivery does nothing', async () => {
  expect(await trigger('fold', { issue: '1', delivery: 'a' })).toBe('queued');
  const first = await next();
  expect(await trigger('fold', { issue: '9', delivery: 'a' })).toBe('repeated');
  expect(await trigger('fold', { issue: '2' })).toBe('queued');
  expect(await trigger('fold', { issue: '3' })).toBe('folded');
  await trigger('fold', { job: 'scan' });
  const scan = await next();
  expect(scan).toMatchObject({ job: 'scan', whole: true });
  await finish(scan);
  expect(await queue.status()).toMatchObject({ running: [{ id: first.runId }], queueLength: 1 });
  expect(await queue.status('fold')).toEqual(await queue.status());
  expect(await queue.status('another')).toEqual({ running: [], queued: [], queueLength: 0 });

  await finish(first);
  const second = await next();
  expect(second).toMatchObject({ whole: false, issues: ['2', '3'], maxCostUsd: 2 });
  await finish(second);
  const page = (before) => queue.history({ repository: 'fold', limit: 2, before });
  expect((await page()).map(({ id }) => id)).toEqual([second.runId, first.runId]);
  expect(await page(first.runId)).toMatchObject([{ id: scan.runId }]);
});

test('more than 100 issues make a whole run', async () => {
  await trigger('storm');
  const first = await next();
  const issues = Array.from({ length: 300 }, (_, index) => `${index % 101}`);
  const results = await Promise.all(
    issues.map((issue) => trigger('storm', { issue, delivery: issue })),
  );
  expect(results).toEqual(['queued', ...Array(100).fill('folded'), ...Array(199).fill('repeated')]);
  await finish(first);
  const second = await next();
  expect([second.whole, second.issues.length]).toEqual([true, 100]);
  await finish(second);
});

test.each([
  ['cost', {}, 5, '$5.00'],
  ['local', { isLocalModel: true }, 0, 'daily-runs: 1'],
  ['helped', { isLocalModel: true }, 5, '$5.00'],
])('a %s budget that is used up holds until the next day', async (name, live, cost, limit) => {
  await trigger(name);
  const work = await next();
  work.onUpdate(live);
  await finish(work, { usage: usage(cost) });
  await trigger(name);
  const refused = await until(async () => {
    const runs = await queue.history({ repository: name, limit: 5 });
    return runs.length === 2 && runs[0];
  });
  expect(refused).toMatchObject({ state: 'over-budget', summary: expect.stringContaining(limit) });
  expect(started).toEqual([]);

  time = new Date(time.getTime() + 86_400_000);
  await trigger(name);
  expect((await finish(await next())).run.state).toBe('done');
});

/** The queue hands out runs in order, so one that is still queued after this was passed over. */
async function passOver() {
  await trigger('text', { job: 'review' });
  const work = await next();
  expect(work.repository).toBe('text');
  await finish(work, { usage: { inputTokens: 0, outputTokens: 0, costUsd: 0 } });
}

test('the jobs of a repository share its budget: one waits for what the others have set aside', async () => {
  await trigger('share');
  const fix = await next();
  await trigger('share', { job: 'scan' });
  const scan = await next();
  await trigger('share', { job: 'review' });
  await passOver();
  expect([fix.maxCostUsd, scan.maxCostUsd]).toEqual([2, 2]);

  await finish(fix, { usage: usage(2) });
  await passOver();
  await finish(scan, { usage: usage(1.5) });
  const review = await next();
  expect(review).toMatchObject({ job: 'review', maxCostUsd: 1.5 });
  await finish(review);
});

test("two jobs cannot both take the day's last run", async () => {
  await trigger('last');
  const fix = await next();
  await trigger('last', { job: 'scan' });
  await passOver();
  const [waiting] = (await queue.status()).queued;

  await finish(fix, { usage: usage(null) });

  expect((await ended(waiting.id)).run.state).toBe('over-budget');
});

test('what counted against max-cost is booked, though the cost is unknown', async () => {
  const today = async () => (await queue.statistics()).days[29].cloudCostUsd;
  const before = await today();
  await trigger('mixed');
  const work = await next();
  await finish(work, { usage: { ...usage(null), countedUsd: 4 } });

  expect(await today()).toBe(before + 4);
});

test('a model that is down backs off ten times, keeping every pull request', async () => {
  const review = (more) => trigger('down', { job: 'review', ...more });
  await review({ pullRequest: { number: 1, event: 'old' } });
  let work = await next();
  await review({ pullRequest: { number: 1, event: 'new\0' } });
  await review({ pullRequest: { number: 1, event: 'old' } });
  await review({ pullRequest: { number: 2 } });
  const down = { state: 'failed', isModelDown: true, usage: usage(0.25) };
  const hours = [];
  while (hours.length < 10) {
    work.finish(down);
    const notBefore = await until(async () => (await queue.run(work.runId)).run.notBefore);
    hours.push((new Date(notBefore) - time) / 3_600_000);
    await review({ source: 'dashboard' });
    work = await next();
  }
  expect(hours).toEqual([1, 2, 4, 8, 16, 32, 64, 64, 64, 64]);
  expect(work.pullRequests).toEqual([
    { number: 1, event: 'old' },
    { number: 1, event: 'new\0' },
    { number: 2 },
  ]);
  const { run } = await finish(work, down);
  expect(run).toMatchObject({ state: 'failed', usage: { costUsd: 2.75 } });
});

test('a run shows its progress, and can be cancelled running or queued', async () => {
  await trigger('cancel');
  const work = await next();
  const live = { model: 'm', usage: usage(2), tasks: [{ task: 'A', title: '\0', phase: 'proof' }] };
  work.onUpdate(live);
  await until(async () => (await queue.status()).running[0].model);
  await trigger('cancel');
  const { running, queued } = await queue.status();
  expect(running).toMatchObject([live]);

  for (const id of [queued[0].id, work.runId]) {
    expect(await queue.cancel(id)).toBe(true);
    expect((await ended(id)).run.state).toBe('cancelled');
    expect(await queue.cancel(id)).toBe(false);
  }
  expect((await queue.run(work.runId)).run).toMatchObject({ usage: usage(2), tasks: [] });
  expect(await queue.run('no\0such')).toBeNull();
});

test('a report keeps any text, up to a limit, and an error fails its run', async () => {
  const report = { text: 'a\0b\ud800é' };
  await trigger('text');
  expect(await finish(await next(), { report, summary: 'a\0' })).toMatchObject({ report });
  await trigger('text');
  const large = await finish(await next(), { report: 'x'.repeat(2_000_001) });
  expect(large.report).toEqual({ omitted: 'The report was over 2 MB.' });
  await trigger('text');
  const detailed = { parts: [{ name: 'a', details: 'x'.repeat(2_000_001) }] };
  const cut = await finish(await next(), { report: detailed });
  expect(cut.report).toEqual({ parts: [{ name: 'a', details: null }] });
  await trigger('text');
  const work = await next();
  work.reject(new Error('No disk'));
  expect((await ended(work.runId)).run).toMatchObject({ state: 'failed', summary: 'No disk' });
});

test('statistics give 30 days of spend and the runs', async () => {
  time = new Date('2030-05-30T23:59:59Z');
  await trigger('text', { job: 'scan' });
  await finish(await next());

  const { days, runs } = await queue.statistics();
  expect([days.length, days[0], days[29]]).toEqual([
    30,
    { day: '2030-05-01', cloudCostUsd: 0, cloudTokens: 0, localTokens: 0 },
    { day: '2030-05-30', cloudCostUsd: 1, cloudTokens: 15, localTokens: 0 },
  ]);
  expect(runs).toContainEqual({ job: 'scan', state: 'done', count: expect.any(Number) });
});

test('Try now starts nothing for a run that is not queued', async () => {
  await trigger('hurry');
  const first = await next();
  expect([await queue.tryNow(first.runId), await queue.tryNow('none')]).toEqual([false, false]);
  first.finish({ state: 'failed', isModelDown: true });
  await until(async () => (await queue.run(first.runId)).run.notBefore);

  expect(await queue.tryNow(first.runId)).toBe(true);
  await finish(await next());

  expect(await queue.tryNow(first.runId)).toBe(false);
  expect(await queue.status('hurry')).toMatchObject({ running: [], queued: [] });
});

test('a restart resumes the stopped run, keeps history, and prunes what is old', async () => {
  await trigger('restart', { delivery: 'b' });
  const old = await finish(await next(), { report: 'old' });
  await trigger('restart', { issue: '7' });
  const work = await next();
  // Its result is stored, though what follows it lasts until the queue stops.
  await trigger('late');
  const late = await next();
  expect((await finish(late, { state: 'failed', report: 'late' })).report).toBe('late');
  expect(await until(() => following.shift())).toEqual([late.runId, 'failed']);
  expect(await queue.remember('tip', 'a')).toBe(true);
  await queue.stop();
  expect(work.signal.aborted).toBe(true);

  time = new Date('2031-01-01T00:00:00Z');
  queue = await openQueue(options);
  await queue.start();
  const resumed = await next();
  expect(resumed).toMatchObject({ runId: work.runId, issues: ['7'] });
  expect((await queue.run(late.runId)).run.state).toBe('failed');
  expect([await queue.remember('tip', 'a'), await queue.remember('tip', 'b')]).toEqual([
    false,
    true,
  ]);
  await until(async () => (await queue.run(old.run.id)).report === null);
  expect((await queue.run(old.run.id)).run).toEqual(old.run);
  expect(await trigger('restart', { delivery: 'b' })).toBe('queued');
  expect(warnings).toEqual([]);
});

test('a login is open until its time is over, or it is ended', async () => {
  const { logins } = queue;
  const inAnHour = new Date(time.getTime() + 3_600_000);
  await Promise.all(['kept', 'ended'].map((key) => logins.start(key, inAnHour)));
  await logins.end('ended');
  expect([await logins.isOpen('kept'), await logins.isOpen('ended')]).toEqual([true, false]);

  time = inAnHour;
  expect(await logins.isOpen('kept')).toBe(false);
});
