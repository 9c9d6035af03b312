import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { startPostgres, WORKSPACE } from '@bugbot/testkit';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { until } from '../../testing/until.js';
import { openDatabase } from './database.js';
import { openQueue } from './open-queue.js';

let postgres, settings, queue, children, queues, started;

async function open(more) {
  const quiet = { workers: 0, now: () => new Date(), onProgress: () => undefined };
  const opened = await openQueue({ ...settings, ...quiet, ...more });
  queues.push(opened);
  await opened.start();
  return opened;
}

async function startWorker() {
  const script = `${WORKSPACE}/packages/dispatcher/testing/queue-worker.js`;
  const execArgv = ['--import=tsx', '--conditions=@bugbot/source'];
  const child = fork(script, [JSON.stringify(settings)], { execArgv, cwd: WORKSPACE });
  children.push(child);
  child.on('message', (work) => work.runId && started.push({ ...work, child }));
  await once(child, 'message');
}

const next = () => until(() => started.shift());
const fix = (more) => ({ repository: 'shop', job: 'fix', source: 'sentry', ...more });
const ended = (id) => until(() => queue.run(id).then(({ run }) => run.endedAt && run));

async function sql(text) {
  const database = await openDatabase(settings.database, () => undefined);
  await database.executeSql(text).finally(() => database.close());
}

beforeEach(async () => {
  postgres = await startPostgres();
  [children, queues, started] = [[], [], []];
  const repositories = [{ name: 'shop', dailyBudgetUsd: 100, dailyRuns: 100 }];
  settings = { database: { url: postgres.url }, repositories, workers: 2, heartbeatMs: 200 };
  // Machines that start together race to make the schema.
  [queue] = await Promise.all([open(), open(), open()]);
});

afterEach(async () => {
  for (const child of children) child.kill('SIGKILL');
  await Promise.all(queues.map((each) => each.stop()));
  postgres.stop();
});

test('the run of a killed worker goes to the other, with what came meanwhile', async () => {
  await Promise.all([startWorker(), startWorker()]);
  await queue.trigger(fix({ issue: '1' }));
  const first = await next();
  await queue.trigger(fix({ issue: '2' }));
  // Longer than a lease: heartbeats alone keep the three idle workers off this job.
  await sleep(8000);
  expect(started).toEqual([]);

  first.child.kill('SIGKILL');
  const second = await next();
  expect(second.child.pid).not.toBe(first.child.pid);
  expect([second.runId, second.issues]).toEqual([first.runId, ['1', '2']]);
  second.child.send('finish');
  expect(await ended(first.runId)).toMatchObject({ state: 'done', usage: { costUsd: 2 } });
  expect(await queue.status()).toEqual({ running: [], queued: [], queueLength: 0 });

  await queue.trigger(fix());
  const { runId } = await next();
  expect(await queue.cancel(runId)).toBe(true);
  expect((await ended(runId)).state).toBe('cancelled');
});

test('a storm over several machines runs each issue once, one run at a time', async () => {
  const seen = [];
  let [running, most] = [0, 0];
  async function execute({ issues }) {
    most = Math.max(most, (running += 1));
    await sleep(5);
    seen.push(...issues);
    running -= 1;
    const usage = { inputTokens: 0, outputTokens: 0, costUsd: 0 };
    return { state: 'done', summary: '', report: null, usage, isModelDown: false };
  }
  const machines = await Promise.all([1, 2].map(() => open({ workers: 3, execute })));
  const issues = Array.from({ length: 100 }, (_, index) => `${index}`);
  for (const issue of issues) {
    const sent = machines.map((each) => each.trigger(fix({ issue, delivery: issue })));
    expect((await Promise.all(sent)).filter((result) => result === 'repeated')).toHaveLength(1);
  }
  await until(() => seen.includes('99'));
  expect({ seen, most }).toEqual({ seen: issues, most: 1 });
  const told = await Promise.all(queues.map((each) => each.remember('slot', '03:00')));
  expect(told.filter(Boolean)).toHaveLength(1);
});

test('a worker that loses its claim aborts, and the third loss fails the run', async () => {
  const reasons = [];
  async function execute({ signal }) {
    await once(signal, 'abort');
    reasons.push(signal.reason.message);
    throw signal.reason;
  }
  // It beats so seldom that the other machines take it for dead.
  await open({ workers: 1, execute, heartbeatMs: 1500 });
  await open({ heartbeatMs: 20 });
  await queue.trigger(fix());
  await until(() => reasons.length === 3);
  expect(new Set(reasons)).toEqual(new Set(['Another worker has taken this run.']));
  expect(await queue.history({ limit: 5 })).toMatchObject([
    { state: 'failed', summary: expect.stringContaining('lost 3 times') },
  ]);
});

test('a worker that is cut off from the database aborts its run', async () => {
  const execute = ({ signal }) => new Promise((_, reject) => started.push({ signal, reject }));
  await open({ workers: 1, execute, graceMs: 0 });
  await queue.trigger(fix());
  const { signal, reject } = await next();
  await sql(`begin; alter role shop nologin; commit;
    select pg_terminate_backend(pid) from pg_stat_activity
    where application_name = 'bugbot' and pid <> pg_backend_pid()`);
  await until(() => signal.aborted);
  reject(signal.reason);
  expect(signal.reason.message).toContain('The database has not answered');
});

test('a login that ends on one machine ends on the other', async () => {
  const other = await open();
  await queue.logins.start('laptop', new Date(Date.now() + 3_600_000));
  expect(await other.logins.isOpen('laptop')).toBe(true);

  await other.logins.end('laptop');

  expect(await queue.logins.isOpen('laptop')).toBe(false);
});

test('a database of a newer bugbot, or none, is refused', async () => {
  await sql('insert into bugbot.migrations values (999)');
  await expect(open()).rejects.toThrow('schema version 999, from a newer bugbot');
  await expect(open({ database: { url: `${postgres.url}-typo` } })).rejects.toThrow('database-url');
});
