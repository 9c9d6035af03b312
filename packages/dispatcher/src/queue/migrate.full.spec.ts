import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { startPostgres, temporaryFolder } from '@bugbot/testkit';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { until } from '../../testing/until.js';
import { openDatabase } from './database.js';
import { openQueue } from './open-queue.js';
import { openTickets } from './tickets.js';

const SCHEMA = path.resolve('packages/dispatcher/testing/released-schema.sql');
const NOW = new Date('2030-03-10T12:00:00Z');
const ENDED = new Date('2030-03-09T08:00:00Z');
/** More than a migration reads at once. */
const OLDER_RUNS = 1100;

const usage = (costUsd) => ({ inputTokens: 100, outputTokens: 10, costUsd });
const NO_USAGE = { inputTokens: 0, outputTokens: 0, costUsd: 0 };
const PULL = { number: 4, url: 'https://github.com/acme/shop/pull/4' };
const issue = (shortId, outcome) => ({
  ...{ shortId, outcome, title: 'TypeError: a\0b\ud800', reason: 'Because.' },
  ...{ evidence: outcome === 'fixed' ? 'reproduced' : null, cause: null, commit: null },
  ...{ patch: null, pullRequest: outcome === 'fixed' ? PULL : null },
});
const fixReport = (issues, error = null) => ({
  ...{ version: 1, job: 'fix', error, usage: usage(1), out: '/out', dryRun: false, branch: null },
  ...{ issues, pullRequests: issues.flatMap((one) => one.pullRequest ?? []) },
  ...{ groups: [], trackRecord: null },
});
const SCAN_REPORT = {
  ...{ version: 1, job: 'scan', error: null, usage: usage(1), out: '/out', findings: [] },
  ...{ startedAt: ENDED.toISOString(), commit: 'abc', baseline: null, blocked: false },
  coverage: [
    { path: 'a.js', outcome: 'deep-reviewed' },
    { path: 'b.js', outcome: 'failed' },
  ],
};
const REFUSED = { kind: 'access', message: 'Sentry refused the token.' };

/** Oldest first. */
const ENDED_RUNS = [
  ['fixed', 'fix', 'done', fixReport([issue('SHOP-1', 'fixed'), issue('SHOP-2', 'skipped')])],
  [
    'two-steps',
    'fix',
    'done',
    { reports: [fixReport([issue('SHOP-3', 'deferred')]), fixReport([])] },
  ],
  ['partial', 'scan', 'done', SCAN_REPORT],
  ['too-large', 'review', 'done', { omitted: 'The report was over 2 MB.' }],
  ['cancelled', 'fix', 'cancelled', null],
  ['refused', 'fix', 'failed', fixReport([], REFUSED)],
  ['no-budget', 'scan', 'over-budget', null],
].map(([id, job, state, report]) => ({ id, job, state, report, summary: `Summary of ${id}.` }));

/** Writes the rows as the released bugbot did. */
async function writeReleasedDatabase(place) {
  const database = await openDatabase(place, () => undefined);
  await database.executeSql(readFileSync(SCHEMA, 'utf8'));
  const live = { model: 'm', isLocalModel: false, usage: NO_USAGE, knownCostUsd: 0, tasks: [] };
  async function addRuns(count, { id, job, state, summary, report }) {
    await database.executeSql(
      `with added as (
        insert into bugbot.runs (id, repository, job, source, state, ended_order, queued_at,
          started_at, ended_at, scope, live, earlier_usage, summary)
        select coalesce($1, 'older-' || n), 'shop', $2, 'cron', $3, nextval('bugbot.run_order'), $4,
          $4, $4, '{"whole":false,"issues":[]}', $5, $6, $7 from generate_series(1, $8::int) n
        returning id
      ) insert into bugbot.reports select id, $4, $9 from added where $9::text is not null`,
      [
        ...[id, job, state, ENDED, JSON.stringify(live), JSON.stringify(usage(1)), summary],
        ...[count, report && JSON.stringify(report)],
      ],
    );
  }
  await addRuns(OLDER_RUNS, { ...ENDED_RUNS[0], id: null });
  for (const run of ENDED_RUNS) await addRuns(1, run);

  const ticket = randomUUID();
  await database.executeSql(
    `insert into bugbot.runs (id, repository, job, source, queued_at, scope, ticket)
    values ('waiting', 'shop', 'fix', 'sentry', $1, '{"whole":false,"issues":["5001"]}', $2)`,
    [ENDED, ticket],
  );
  const tickets = await openTickets(database);
  await tickets.issue(database, [{ id: ticket, runId: 'waiting', repository: 'shop' }]);
  await database.executeSql(`insert into bugbot.spend values ('2030-03-09', 'shop', 7, 770, 0, 0);
    insert into bugbot.fixes values ('shop', 3, 2, 1);
    insert into bugbot.totals values ('fix', 'done', 2)`);
  await database.close();
}

describe.each(['PGlite', 'PostgreSQL'])("the released bugbot's database in %s", (kind) => {
  let postgres, queue;
  const started = [];

  beforeAll(async () => {
    postgres = kind === 'PostgreSQL' ? await startPostgres() : null;
    const database = postgres ? { url: postgres.url } : { dir: temporaryFolder() };
    await writeReleasedDatabase(database);
    const options = {
      ...{ database, workers: 1, now: () => NOW, onProgress: () => undefined, graceMs: 0 },
      repositories: [{ name: 'shop', jobs: ['fix', 'scan'], dailyBudgetUsd: 50, dailyRuns: 9 }],
      execute: (work) => Promise.reject(new Error(`Run ${started.push(work)} has started.`)),
    };
    // The second opening must count nothing again.
    await (await openQueue(options)).stop();
    queue = await openQueue(options);
  });
  afterAll(async () => {
    await queue.stop();
    await postgres?.stop();
  });

  test('keeps every run and report', async () => {
    const history = await queue.history({ limit: 2 * OLDER_RUNS });
    expect(history).toHaveLength(OLDER_RUNS + ENDED_RUNS.length);
    for (const { report, ...run } of ENDED_RUNS) {
      const found = await queue.run(run.id);
      expect(found.run).toMatchObject({ id: run.id, job: run.job, state: run.state });
      expect(found.run).toMatchObject({ usage: usage(1), endedAt: ENDED.toISOString() });
      expect(found.report).toEqual(report);
    }
    expect(await queue.statistics()).toMatchObject({
      fixes: { opened: 3, merged: 2, held: 1 },
      runs: [{ job: 'fix', state: 'done', count: 2 }],
    });
  });

  test('gives each run the outcome in its report', async () => {
    const history = await queue.history({ limit: 2 * OLDER_RUNS });
    const outcomes = history.map(({ outcome }) => outcome).reverse();

    expect(outcomes).toEqual([
      ...Array(OLDER_RUNS + 1).fill('fixed'),
      ...['deferred', 'partial', 'unknown', 'cancelled', 'failed', 'over-budget'],
    ]);
  });

  test('shows its broken set-up, its spending and what its runs attempted', async () => {
    expect((await queue.attention(null)).brokenSetUps.items).toMatchObject([{ runId: 'refused' }]);
    expect(await queue.overview('shop', 7)).toMatchObject({
      totals: null,
      spending: { totalUsd: 7 },
    });

    const reading = { fixes: [], efforts: [], recurrences: [], pullRequests: [] };
    await queue.readings.save('shop', NOW, { reading });
    expect((await queue.overview('shop', 7)).totals).toMatchObject({
      // The cancelled run has no report.
      attempted: { value: OLDER_RUNS + 2, isPartial: true },
      costUsd: { value: OLDER_RUNS + 4, isPartial: false },
    });
  });

  test('has no login yet', async () => {
    expect(await queue.logins.isOpen('laptop')).toBe(false);
  });

  test('starts the run that was queued', async () => {
    await queue.start();

    expect(await until(() => started[0])).toMatchObject({ runId: 'waiting', issues: ['5001'] });
  });
});
