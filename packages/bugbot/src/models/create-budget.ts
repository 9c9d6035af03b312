import type { Options } from '@bugbot/config';
import { Budget } from '@bugbot/sandbox';
import type { JobContext } from '../job/job-context.js';

/** The run's budget, or one of `shares` equal parts of it. */
export function createBudget(
  { maxCost, maxTokens, prices }: Options,
  shares = 1,
  { onUsage, costLimitReason }: Pick<JobContext, 'onUsage' | 'costLimitReason'> = {},
): Budget {
  const byModel = Object.fromEntries(prices.map(({ model, ...price }) => [model, price]));
  return new Budget({
    maxCostUsd: maxCost / shares,
    costLimitReason,
    maxTokens: Math.ceil(maxTokens / shares),
    prices: byModel,
    onUsage,
  });
}
