import * as v from 'valibot';
import { JOB_KINDS, RUN_STATES, type Dispatch, type Statistics } from '../dispatch.js';
import { daysBefore, lastDays } from '../utc-days.js';
import { select, type Database } from './database.js';
import { findReport, findRun, selectRuns, toRun, withoutNul } from './stored-run.js';

const CHART_DAYS = 30;
const DELIVERY_DAYS = 7;
const REPORT_DAYS = 90;
const QUEUED_SHOWN = 100;
/** `$1` is a repository, or null for all. */
const OPEN = 'ended_order is null and ($1::text is null or repository = $1)';

/** The dashboard's queries. None reads more rows as the history grows. */
export function readHistory(
  database: Database,
  now: () => Date,
): Pick<Dispatch, 'status' | 'history' | 'run' | 'statistics'> {
  return {
    async status(repository) {
      const only = repository ? withoutNul(repository) : null;
      // One statement, so that a run which starts meanwhile is neither missed nor shown twice.
      const open = await selectRuns(
        database,
        `${OPEN} and (state = 'running' or id in (select id from bugbot.runs
        where ${OPEN} and state = 'queued' order by queued_order limit $2))
        order by queued_order`,
        [only, QUEUED_SHOWN],
      );
      const queued = open.filter(({ state }) => state === 'queued').map(toRun);
      const [{ count } = { count: queued.length }] =
        queued.length < QUEUED_SHOWN
          ? []
          : await select(
              database,
              v.object({ count: v.number() }),
              `select count(*)::int from bugbot.runs where ${OPEN} and state = 'queued'`,
              [only],
            );
      const running = open.filter(({ state }) => state === 'running').map(toRun);
      return { running, queued, queueLength: count };
    },

    async history({ repository, before, limit }) {
      const runs = await selectRuns(
        database,
        `ended_order is not null and ($1::text is null or repository = $1)
        and ($2::text is null or ended_order < (select ended_order from bugbot.runs where id = $2))
        order by ended_order desc limit $3`,
        [repository ? withoutNul(repository) : null, before ? withoutNul(before) : null, limit],
      );
      return runs.map(toRun);
    },

    async run(id) {
      const run = await findRun(database, id);
      return run ? { run: toRun(run), report: await findReport(database, id) } : null;
    },

    statistics: () => statistics(database, now()),
  };
}

async function statistics(database: Database, now: Date): Promise<Statistics> {
  const { days } = lastDays(CHART_DAYS, now);
  const number = v.number();
  const spend = await select(
    database,
    v.object({ day: v.string(), cloudCostUsd: number, cloudTokens: number, localTokens: number }),
    `select day, sum(cloud_cost_usd) as "cloudCostUsd", sum(cloud_tokens) as "cloudTokens",
    sum(local_tokens) as "localTokens" from bugbot.spend where day >= $1 group by day`,
    [days[0]],
  );
  const [fixes = { opened: 0, merged: 0, held: 0 }] = await select(
    database,
    v.object({ opened: number, merged: number, held: number }),
    `select sum(opened)::int as opened, sum(merged)::int as merged, sum(held)::int as held
    from bugbot.fixes having count(*) > 0`,
  );
  const runs = await select(
    database,
    v.object({ job: v.picklist(JOB_KINDS), state: v.picklist(RUN_STATES), count: number }),
    'select * from bugbot.totals order by job, state',
  );
  const nothing = { cloudCostUsd: 0, cloudTokens: 0, localTokens: 0 };
  return {
    days: days.map((day) => spend.find((row) => row.day === day) ?? { day, ...nothing }),
    fixes,
    runs,
  };
}

/** Drops old deliveries and reports. The run's row stays. */
export async function prune(database: Database, now: Date): Promise<void> {
  await database.executeSql('delete from bugbot.deliveries where seen_at < $1', [
    daysBefore(now, DELIVERY_DAYS),
  ]);
  await database.executeSql('delete from bugbot.reports where saved_at < $1', [
    daysBefore(now, REPORT_DAYS),
  ]);
  if (!database.isEmbedded) return;
  // PGlite has none of PostgreSQL's background processes.
  await database.executeSql('vacuum');
  await database.executeSql('checkpoint');
}
