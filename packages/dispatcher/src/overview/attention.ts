import * as v from 'valibot';
import type { Attention } from '../overview.js';
import { spentLimit, type RepositoryBudget } from '../queue/budget.js';
import { select, type Sql } from '../queue/database.js';
import { lastDays } from '../utc-days.js';
import { firstFew } from './first-few.js';
import { runningSpend } from './spending.js';
import type { LastReading } from './stored-readings.js';

const IS_BROKEN = "error_kind in ('setup', 'access')";

const lastRun = (condition: string) =>
  `select id, repository, job, summary, error_kind, ended_at, ended_order from bugbot.runs
  where repository = pair.name and job = pair.job and (${condition})
  order by ended_order desc limit 1`;

/**
 * An outage or a cancel says nothing of the set-up, so such a run is passed over. One with nothing to
 * do has not tried the model's key, the tests or the push, so it mends only what broke before those.
 */
export async function brokenSetUps(
  sql: Sql,
  repositories: readonly RepositoryBudget[],
): Promise<Attention['brokenSetUps']> {
  const pairs = repositories.flatMap(({ name, jobs }) => jobs.map((job) => ({ name, job })));
  const rows = await select(
    sql,
    v.object({
      ...v.entriesFromList(['repository', 'job', 'runId', 'message'], v.string()),
      at: v.pipe(
        v.date(),
        v.transform((time) => time.toISOString()),
      ),
    }),
    // Each innermost condition is that of an index.
    `select repository, broken.job, id as "runId", summary as message, ended_at as at
    from json_to_recordset($1::text::json) pair (name text, job text), lateral (
      select * from (
        (${lastRun(`state = 'done' or ${IS_BROKEN}`)}) union all
        (${lastRun(`reached_model and (state in ('done', 'over-budget') or ${IS_BROKEN})`)})
      ) last where ${IS_BROKEN} order by ended_order desc limit 1
    ) broken order by ended_order desc`,
    [JSON.stringify(pairs)],
  );
  return firstFew(rows);
}

export async function spentBudgets(
  sql: Sql,
  repositories: readonly RepositoryBudget[],
  now: Date,
): Promise<Attention['spentBudgets']> {
  const { today, endsAt } = lastDays(1, now);
  const names = repositories.map(({ name }) => name);
  const booked = await select(
    sql,
    v.object({ repository: v.string(), cost: v.number(), unpriced: v.number() }),
    `select repository, cloud_cost_usd as cost, unpriced_runs as unpriced from bugbot.spend
    where day = $1 and repository = any($2::text[])`,
    [today, names],
  );
  const usedBy = new Map<string, { cost: number; unpriced: number }>();
  for (const { repository, cost, unpriced } of [...booked, ...(await runningSpend(sql, names))]) {
    const before = usedBy.get(repository) ?? { cost: 0, unpriced: 0 };
    usedBy.set(repository, { cost: before.cost + cost, unpriced: before.unpriced + unpriced });
  }
  const spent = repositories.flatMap((limits) => {
    const used = usedBy.get(limits.name);
    const budget = used && spentLimit(limits, used);
    if (!budget) return [];
    const figures =
      budget === 'daily-budget'
        ? { used: used.cost, allowed: limits.dailyBudgetUsd }
        : { used: used.unpriced, allowed: limits.dailyRuns };
    return { repository: limits.name, budget, ...figures, renewsAt: endsAt.toISOString() };
  });
  return firstFew(spent);
}

export function waitingWork(
  readings: LastReading[],
): Pick<Attention, 'recurrences' | 'pullRequests'> {
  const recurrences = readings.flatMap(
    ({ repository, good }) =>
      good?.reading.recurrences.map((one) => ({ repository, ...one })) ?? [],
  );
  const pullRequests = readings.flatMap(
    ({ repository, good }) =>
      good?.reading.pullRequests.map((one) => ({ repository, ...one })) ?? [],
  );
  return {
    recurrences: firstFew(oldestFirst(recurrences, ({ mergedAt }) => mergedAt).reverse()),
    pullRequests: firstFew(oldestFirst(pullRequests, ({ openedAt }) => openedAt)),
  };
}

function oldestFirst<Item>(items: Item[], timeOf: (item: Item) => string | null): Item[] {
  return items
    .map((item) => ({ item, time: Date.parse(timeOf(item) ?? '') || 0 }))
    .sort((one, other) => one.time - other.time)
    .map(({ item }) => item);
}
