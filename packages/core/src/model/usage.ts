import * as v from 'valibot';

export const UsageSchema = v.object({
  /** Cached tokens included. */
  inputTokens: v.number(),
  outputTokens: v.number(),
  /** Null where a price is unknown. */
  costUsd: v.nullable(v.number()),
  /** Only where `costUsd` is null: what counted against the budget, taking the highest price for an unknown one. */
  countedUsd: v.optional(v.number()),
});

export type Usage = v.InferOutput<typeof UsageSchema>;

/** What counts against a budget, also where a price is unknown. */
export function budgetedUsd({ costUsd, countedUsd }: Usage): number {
  return costUsd ?? countedUsd ?? 0;
}

/** The total. One unknown cost makes it unknown. */
export function sumUsage(parts: Usage[]): Usage {
  const sum = (count: (part: Usage) => number) =>
    parts.reduce((total, part) => total + count(part), 0);
  const usd = sum(budgetedUsd);
  const isKnown = parts.every(({ costUsd }) => costUsd !== null);
  const isCounted = parts.some(({ countedUsd }) => countedUsd !== undefined);
  return {
    inputTokens: sum((part) => part.inputTokens),
    outputTokens: sum((part) => part.outputTokens),
    costUsd: isKnown ? usd : null,
    ...(isCounted && { countedUsd: usd }),
  };
}

/** Such as `12,400 tokens in, 950 out, $0.08`. */
export function describeUsage({ inputTokens, outputTokens, costUsd }: Usage): string {
  const cost = costUsd === null ? 'cost unknown' : `$${costUsd.toFixed(2)}`;
  return `${inputTokens.toLocaleString('en-US')} tokens in, ${outputTokens.toLocaleString('en-US')} out, ${cost}`;
}
