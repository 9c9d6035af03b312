import { budgetedUsd } from '@bugbot/core/internal';
import * as v from 'valibot';
import type { SpentBudget } from '../run-outcome.js';
import { lastDays, utcDay } from '../utc-days.js';
import { select, type Sql } from './database.js';
import type { Live, StoredRun } from './stored-run.js';

export interface RepositoryBudget {
  name: string;
  jobs: readonly string[];
  /** Its url is on no host that bugbot knows, so it has no pull requests. */
  isUnhosted?: boolean;
  dailyBudgetUsd: number;
  /** Limits the runs that cost nothing on record: those on a local or unpriced model. */
  dailyRuns: number;
  /** What a run of each job sets aside of the day's budget. A job that has none takes all. */
  maxCostUsd?: Partial<Record<string, number>>;
}

export interface DailyLimit {
  /** For a person, once it is reached. */
  reason: string;
  budget: SpentBudget;
}

interface Refusal {
  state: 'over-budget';
  summary: string;
  spentBudget: SpentBudget;
}

/** Sums of binary fractions can miss the budget by this much. */
const ROUNDING_USD = 1e-9;

export const totalTokens = (usage: Live['usage']) => usage.inputTokens + usage.outputTokens;

/**
 * A run that found nothing to ask a model is free. One on a local model may not be: its validators,
 * its fallbacks and its fixes can be in the cloud.
 */
export function spendOf({ usage }: Live) {
  const tokens = totalTokens(usage);
  const cost = budgetedUsd(usage);
  return { tokens, cost, unpriced: tokens > 0 && !usage.costUsd ? 1 : 0 };
}

/** The limit that leaves nothing for another run today. */
export function spentLimit(
  { dailyBudgetUsd, dailyRuns }: RepositoryBudget,
  used: { cost: number; unpriced: number },
): SpentBudget['limit'] | null {
  if (used.unpriced >= dailyRuns) return 'daily-runs';
  return dailyBudgetUsd - used.cost < ROUNDING_USD ? 'daily-budget' : null;
}

/** Records one attempt's spending, on the day that it ended. */
export async function recordSpend(sql: Sql, repository: string, live: Live, now: Date) {
  const { tokens, cost, unpriced } = spendOf(live);
  const [cloud, local] = live.isLocalModel ? [0, tokens] : [tokens, 0];
  await sql.executeSql(
    `insert into bugbot.spend as s values ($1, $2, $3, $4, $5, $6)
    on conflict (day, repository) do update set
      cloud_cost_usd = s.cloud_cost_usd + $3, cloud_tokens = s.cloud_tokens + $4,
      local_tokens = s.local_tokens + $5, unpriced_runs = s.unpriced_runs + $6`,
    [utcDay(now), repository, cost, cloud, local, unpriced],
  );
}

/**
 * What a run of `job` may spend. It must `wait` while the repository's `running` runs could still
 * use up what it needs: they may spend less, so it is too early to refuse it or to give it only the rest.
 */
export async function allowance(
  sql: Sql,
  limits: RepositoryBudget,
  { job, running, hasKeptWork }: { job: string; running: StoredRun[]; hasKeptWork: boolean },
  now: Date,
): Promise<{ usd: number; dailyLimit?: DailyLimit } | { refusal: Refusal } | 'wait'> {
  const { name, dailyBudgetUsd, dailyRuns, maxCostUsd } = limits;
  const [booked = { cost: 0, unpriced: 0 }] = await select(
    sql,
    v.object({ cost: v.number(), unpriced: v.number() }),
    `select cloud_cost_usd as cost, unpriced_runs as unpriced from bugbot.spend
    where day = $1 and repository = $2`,
    [utcDay(now), name],
  );
  const spent = spentLimit(limits, booked);
  if (spent) {
    const { reason, budget } = dailyLimit(limits, spent, now);
    // Publishing costs nothing, and the kept work may be what has used the budget up.
    if (hasKeptWork) return { usd: 0, dailyLimit: { reason, budget } };
    return { refusal: { state: 'over-budget', summary: reason, spentBudget: budget } };
  }
  const usd = dailyBudgetUsd - booked.cost;
  const runs = dailyRuns - booked.unpriced;
  const needed = Math.min(usd, maxCostUsd?.[job] ?? Infinity);
  const free = running.reduce(
    (left, run) => left - Math.max(run.reserved_usd, spendOf(run.live).cost),
    usd,
  );
  if (free + ROUNDING_USD < needed || running.length >= runs) return 'wait';
  return needed < usd
    ? { usd: needed }
    : { usd, dailyLimit: dailyLimit(limits, 'daily-budget', now) };
}

function dailyLimit(
  { name, dailyBudgetUsd, dailyRuns }: RepositoryBudget,
  limit: SpentBudget['limit'],
  now: Date,
): DailyLimit {
  const named =
    limit === 'daily-budget'
      ? `daily-budget of $${dailyBudgetUsd.toFixed(2)}`
      : `daily-runs: ${dailyRuns} on a local or unpriced model`;
  return {
    reason: `${name} has used its ${named}. It renews at midnight UTC; raise it to get further today.`,
    budget: { limit, renewsAt: lastDays(1, now).endsAt.toISOString() },
  };
}
