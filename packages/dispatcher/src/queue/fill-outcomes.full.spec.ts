import { temporaryFolder } from '@bugbot/testkit';
import { expect, test } from '@jest/globals';
import { openDatabase } from './database.js';
import { fillOutcomes } from './fill-outcomes.js';
import { migrate } from './migrate.js';
import { selectRuns, toRun } from './stored-run.js';

const base = { version: 1, usage: { inputTokens: 1, outputTokens: 1, costUsd: 1 }, error: null };
const fix = (outcome, fields = {}) => ({
  ...{ ...base, job: 'fix', pullRequests: [], groups: ['SHOP-1'], ...fields },
  issues: [{ shortId: 'SHOP-1', outcome, cause: null, reason: 'Why.' }],
});
const coverage = ['deep-reviewed', 'failed'].map((outcome) => ({ path: outcome, outcome }));
const refused = { error: { kind: 'access', message: 'No.' } };
const renewsAt = '2030-03-02T00:00:00.000Z';

const OLD_RUNS = [
  [
    'done',
    '',
    fix('deferred'),
    { outcome: 'deferred', subjects: [{ label: 'SHOP-1', url: null }] },
  ],
  ['done', '', { reports: [fix('fixed'), fix('deferred')] }, { outcome: 'partial' }],
  ['done', '', { ...base, job: 'scan', findings: [], coverage }, { outcome: 'partial' }],
  ['done', '', null, { outcome: 'unknown' }],
  ['done', '', { omitted: 'The report was over 2 MB.' }, { outcome: 'unknown' }],
  ['done', '', { ...base, job: 'fix' }, { outcome: 'unknown' }],
  ['failed', 'No.', fix('failed', refused), { outcome: 'failed', errorKind: 'access' }],
  ['failed', 'The run reached its time limit. Raise it.', fix('fixed'), { outcome: 'timed-out' }],
  ['cancelled', 'Cancelled.', null, { outcome: 'cancelled' }],
  ...['daily-budget', 'daily-runs'].map((limit) => [
    ...['over-budget', `shop has used its ${limit}: 1`, null],
    { outcome: 'over-budget', spentBudget: { limit, renewsAt } },
  ]),
  // More than one page.
  ...Array.from({ length: 120 }, () => ['done', '', fix('fixed'), { outcome: 'fixed' }]),
];

test('old runs get their outcomes from their reports, or an unknown one', async () => {
  const database = await openDatabase({ dir: temporaryFolder() }, () => undefined);
  try {
    await migrate(database);
    for (const [index, [state, summary, report]] of OLD_RUNS.entries()) {
      await database.executeSql(
        `insert into bugbot.runs (id, repository, job, source, state, summary, scope, queued_at, ended_at, ended_order)
        values ($1, 'shop', $2, 'cron', $3, $4, '{"whole":false,"issues":[]}', $5, $5, $6)`,
        [`run-${index}`, report?.job ?? 'fix', state, summary, '2030-03-01T23:59:00Z', index],
      );
      if (!report) continue;
      const values = [`run-${index}`, JSON.stringify(report)];
      await database.executeSql('insert into bugbot.reports values ($1, now(), $2)', values);
    }

    await fillOutcomes(database);

    const runs = await selectRuns(database, 'true order by ended_order');
    expect(runs.map(toRun)).toMatchObject(
      OLD_RUNS.map(([state, summary, , expected]) => ({ state, summary, ...expected })),
    );
  } finally {
    await database.close();
  }
});
