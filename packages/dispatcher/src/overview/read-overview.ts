import { fixTotals, type FixTotals } from '@bugbot/bugbot/internal';
import { FIXING_JOBS, type Dispatch } from '../dispatch.js';
import type { Freshness } from '../overview.js';
import type { RepositoryBudget } from '../queue/budget.js';
import type { Sql } from '../queue/database.js';
import { lastDays } from '../utc-days.js';
import { brokenSetUps, spentBudgets, waitingWork } from './attention.js';
import { effortsSince } from './efforts.js';
import { firstFew } from './first-few.js';
import { readSpending } from './spending.js';
import type { LastReading, StoredReadings } from './stored-readings.js';

interface OverviewParts {
  database: Sql;
  readings: StoredReadings;
  /** Those in the config. One that has left it counts for nothing. */
  repositories: readonly RepositoryBudget[];
  now: () => Date;
}

/** No query here reads more rows as the history grows. */
export function readOverview(parts: OverviewParts): Pick<Dispatch, 'attention' | 'overview'> {
  const { database, readings, repositories, now } = parts;
  async function choose(wanted: string | null) {
    const chosen = repositories.filter(({ name }) => wanted === null || name === wanted);
    const fixing = chosen.filter(({ jobs }) => jobs.some((job) => FIXING_JOBS.includes(job)));
    const hosted = fixing.filter(({ isUnhosted }) => !isUnhosted);
    const last = await readings.of(hosted.map(({ name }) => name));
    return { chosen, last, freshness: freshnessOf(last, fixing.length - hosted.length) };
  }
  return {
    async attention(repository) {
      const { chosen, last, freshness } = await choose(repository);
      return {
        brokenSetUps: await brokenSetUps(database, chosen),
        spentBudgets: await spentBudgets(database, chosen, now()),
        ...waitingWork(last),
        freshness,
      };
    },
    async overview(repository, days) {
      const { chosen, last, freshness } = await choose(repository);
      const period = lastDays(days, now());
      return {
        repository,
        days,
        totals: await totalsOf(database, last, period.startsAt),
        freshness,
        spending: await readSpending(database, chosen, period),
      };
    },
  };
}

async function totalsOf(sql: Sql, last: LastReading[], since: Date): Promise<FixTotals | null> {
  const read = last.flatMap(({ repository, good }) =>
    good ? { repository, ...good.reading } : [],
  );
  if (read.length === 0) return null;
  const names = read.map(({ repository }) => repository);
  const own = await effortsSince(sql, names, since);
  const efforts = own.concat(...read.map(({ efforts }) => efforts));
  return fixTotals({ fixes: read.flatMap(({ fixes }) => fixes), efforts }, since);
}

function freshnessOf(last: LastReading[], unhosted: number): Freshness {
  const times = last.flatMap(({ good }) => good?.readAt.getTime() ?? []);
  return {
    readAt: times.length > 0 ? new Date(Math.min(...times)).toISOString() : null,
    unread: last.length - times.length,
    unhosted,
    failures: firstFew(
      last.flatMap(({ repository, failure }) => (failure ? { repository, message: failure } : [])),
    ),
  };
}
