import { budgetedUsd, type Usage } from '@bugbot/core/internal';

/** The difference between two readings of one budget. */
export function spentBetween(before: Usage, after: Usage): Usage {
  return {
    inputTokens: after.inputTokens - before.inputTokens,
    outputTokens: after.outputTokens - before.outputTokens,
    costUsd: after.costUsd === null ? null : after.costUsd - (before.costUsd ?? 0),
    ...(after.countedUsd !== undefined && {
      countedUsd: after.countedUsd - budgetedUsd(before),
    }),
  };
}
