import * as v from 'valibot';
import type { Spending } from '../overview.js';
import { spendOf, type RepositoryBudget } from '../queue/budget.js';
import { select, type Sql } from '../queue/database.js';
import { selectRuns } from '../queue/stored-run.js';
import type { Period } from '../utc-days.js';

const NOTHING = { costUsd: 0, cloudTokens: 0, localTokens: 0, unpricedRuns: 0 };

/** What the current attempts have used. It is booked only when they end. */
export async function runningSpend(sql: Sql, repositories: readonly string[]) {
  const runs = await selectRuns(
    sql,
    `ended_order is null and state = 'running' and repository = any($1::text[])`,
    [repositories],
  );
  return runs.map(({ repository, live }) => {
    return { repository, isLocalModel: live.isLocalModel, ...spendOf(live) };
  });
}

export async function readSpending(
  sql: Sql,
  repositories: readonly RepositoryBudget[],
  period: Period,
): Promise<Spending> {
  const names = repositories.map(({ name }) => name);
  const booked = await select(
    sql,
    v.object({
      day: v.string(),
      ...v.entriesFromList(['costUsd', 'cloudTokens', 'localTokens', 'unpricedRuns'], v.number()),
    }),
    `select day, sum(cloud_cost_usd) as "costUsd", sum(cloud_tokens) as "cloudTokens",
      sum(local_tokens) as "localTokens", sum(unpriced_runs)::int as "unpricedRuns"
    from bugbot.spend where day >= $1 and repository = any($2::text[]) group by day`,
    [period.days[0], names],
  );
  const byDay = new Map(booked.map((row) => [row.day, row]));
  const today = { day: period.today, ...NOTHING, ...byDay.get(period.today) };
  const running = await runningSpend(sql, names);
  for (const { cost, tokens, unpriced, isLocalModel } of running) {
    today.costUsd += cost;
    today[isLocalModel ? 'localTokens' : 'cloudTokens'] += tokens;
    today.unpricedRuns += unpriced;
  }
  byDay.set(today.day, today);
  const days = period.days.map((day) => byDay.get(day) ?? { day, ...NOTHING });
  return {
    days,
    totalUsd: sum(days.map(({ costUsd }) => costUsd)),
    runningUsd: sum(running.map(({ cost }) => cost)),
    dailyBudgetUsd: sum(repositories.map(({ dailyBudgetUsd }) => dailyBudgetUsd)),
    renewsAt: period.endsAt.toISOString(),
  };
}

function sum(parts: number[]): number {
  return parts.reduce((total, part) => total + part, 0);
}
