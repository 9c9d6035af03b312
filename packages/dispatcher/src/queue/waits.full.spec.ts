import { once } from 'node:events';
import { startPostgres } from '@bugbot/testkit';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { until } from '../../testing/until.js';
import { openQueue } from './open-queue.js';

const usage = (costUsd) => ({ inputTokens: 10, outputTokens: 5, costUsd });
const DONE = { state: 'done', summary: 'ok', report: null, usage: usage(0), isModelDown: false };
const DOWN = { state: 'failed', summary: 'The host is down.', isModelDown: true };
const NOTHING = { whole: false, issues: [], named: [], pullRequests: [] };
const time = new Date('2030-03-01T12:00:00Z');
const started = [];
let postgres, queue, worker;

const open = (workers) =>
  openQueue({
    database: { url: postgres.url },
    repositories: ['a', 'b', 'c', 'kept'].map((name) => ({
      ...{ name, dailyBudgetUsd: 5, dailyRuns: 99 },
      jobs: ['fix', 'review', 'scan'],
    })),
    execute: (work) =>
      new Promise((resolve, reject) => {
        started.push({ ...work, finish: (result) => resolve({ ...DONE, ...result }) });
        void once(work.signal, 'abort').then(() => reject(work.signal.reason));
      }),
    ...{ workers, now: () => time, onProgress: () => undefined },
    ...{ heartbeatMs: 300, backOffMs: 3_600_000, graceMs: 0 },
  });

const next = () => until(() => started.shift());
const trigger = (repository, more) =>
  queue.trigger({ repository, job: 'fix', source: 'sentry', ...more });
const ask = (repository, named) =>
  trigger(repository, { source: 'dashboard', exactly: { ...NOTHING, named } });
const reasons = async () => (await queue.status()).queued.map(({ waitsFor }) => waitsFor.reason);

async function finish(work, result) {
  work.finish(result);
  await until(async () => (await queue.run(work.runId)).run.state !== 'running');
  return (await queue.run(work.runId)).run;
}

// `queue` is a machine that only takes triggers.
beforeEach(async () => {
  postgres = await startPostgres();
  queue = await open(0);
  await queue.start();
  worker = await open(2);
  await worker.start();
});
afterEach(async () => {
  await Promise.all([queue.stop(), worker.stop()]);
  postgres.stop();
});

test('each queued run says what it waits for', async () => {
  await trigger('a');
  const running = [await next()];

  await trigger('a');
  await trigger('a', { job: 'scan' });
  await until(async () => (await reasons()).includes('budget'));
  await trigger('b');
  running.push(await next());
  await trigger('c');

  expect(await reasons()).toEqual(['same-job', 'budget', 'worker']);
  for (const work of running) work.finish();
  for (let left = 3; left > 0; left -= 1) await finish(await next());
});

test('a named request never shares a run with other work, and the runs go in order', async () => {
  await trigger('a');
  const first = await next();
  const results = [
    await ask('a', ['SHOP-1']),
    await trigger('a'),
    await ask('a', ['SHOP-2']),
    await ask('a', ['SHOP-1']),
    await trigger('a', { issue: '7' }),
  ];
  expect(results).toEqual(['queued', 'queued', 'queued', 'folded', 'folded']);
  await queue.cancel((await queue.status()).queued[2].id);
  await finish(first);

  for (const scope of [{ named: ['SHOP-1'] }, { whole: true, issues: ['7'] }]) {
    const work = await next();
    expect([work, started]).toMatchObject([{ ...NOTHING, ...scope }, []]);
    await finish(work);
  }
});

test("Run again repeats a review's pull request, and not while it runs", async () => {
  await trigger('b', { job: 'review', pullRequest: { number: 4, event: 'push' } });
  const work = await next();
  expect([await queue.again(work.runId), await queue.again('none')]).toEqual([
    'running',
    'unknown',
  ]);
  await finish(work, { state: 'failed' });

  expect(await queue.again(work.runId)).toBe('queued');

  const again = await next();
  expect([again.whole, again.pullRequests]).toEqual([false, [{ number: 4 }]]);
  await finish(again);
});

test('kept work stays apart from new triggers, and needs no budget', async () => {
  await trigger('kept', { issue: '1' });
  const work = await next();
  await trigger('kept', { issue: '2' });
  const { waitsFor } = await finish(work, { ...DOWN, kept: 'the patch', usage: usage(5) });
  await trigger('kept', { issue: '3' });

  expect(waitsFor).toEqual({
    reason: 'back-off',
    text: 'Its work is kept, and it waits for try 2 of 11. The host is down.',
    until: '2030-03-01T13:00:00.000Z',
  });
  expect(await reasons()).toEqual(['back-off', 'same-job']);
  expect(await queue.again(work.runId)).toBe('folded');
  const second = await next();
  expect(second).toMatchObject({ issues: ['1'], kept: 'the patch', maxCostUsd: 0 });
  await finish(second);
  await until(async () => (await queue.history({ limit: 1 }))[0].state === 'over-budget');
});

test('once the last worker has stopped, a run says that there is none', async () => {
  await worker.stop();
  await trigger('c');

  expect(await reasons()).toEqual(['no-worker']);
});
