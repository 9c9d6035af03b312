import type { Evidence } from '@bugbot/core';
import * as v from 'valibot';
import type { FixState } from './fix-state.js';

/** What the totals need of a fix. Times are in ISO 8601, and null is unknown. */
export interface CountedFix {
  shortId: string;
  /** Of its issue. It tells issues apart where two organizations use one short id. */
  url: string | null;
  state: FixState;
  evidence: Evidence | null;
  /** When its pull request was opened. */
  openedAt: string;
  /** Null until its pull request is merged. */
  mergedAt: string | null;
  /** Of its issue, when the fix was made. */
  eventsPerDay: number | null;
  users: number | null;
}

/** What a run, or a day's runs, worked on and paid, whatever came of it. Null is unknown. */
export interface Effort {
  at: string;
  /** Issues that were fixed, deferred or failed, and none that was skipped. */
  attempted: number | null;
  costUsd: number | null;
}

const SumSchema = v.object({
  /** Null where there are parts and none is known. */
  value: v.nullable(v.number()),
  /** Some parts are unknown, so the whole is `value` or more. */
  isPartial: v.boolean(),
});

export const FixTotalsSchema = v.object({
  attempted: SumSchema,
  /** Fixes in a pull request. */
  proposed: v.number(),
  /** With a test that failed before and passes after: `reproduced` or `tested`. */
  proved: SumSchema,
  /** Merged, and not taken out or reverted. */
  merged: v.number(),
  /** Partial where the state of a merged fix is unknown. Then more may have recurred, too. */
  held: SumSchema,
  recurred: v.number(),
  /** By the merged fixes that have not recurred. An issue counts once. */
  eventsPerDayRemoved: SumSchema,
  /** Of the same issues. Who met two of them counts twice. */
  usersSpared: SumSchema,
  /** The part of those two from fixes that have not held yet. Their crashes may go on. */
  unconfirmed: v.object({ eventsPerDay: v.number(), users: v.number() }),
  /** From the opening of the pull request. Null where nothing is merged. */
  medianMergeMs: v.nullable(v.number()),
  costUsd: SumSchema,
  /** All the cost over the merged fixes. Null where nothing is merged. */
  costPerMergedUsd: v.nullable(SumSchema),
});

export type Sum = v.InferOutput<typeof SumSchema>;
export type FixTotals = v.InferOutput<typeof FixTotalsSchema>;

const MERGED: readonly FixState[] = ['awaiting-deploy', 'held', 'recurred', 'unknown'];

/**
 * What came of the work done since then. A fix belongs to the period in which its pull request was
 * opened, so that each step of the way, and the cost, are about the same work.
 */
export function fixTotals(
  all: { fixes: readonly CountedFix[]; efforts: readonly Effort[] },
  since: Date,
): FixTotals {
  const start = since.getTime();
  const efforts = all.efforts.filter(({ at }) => Date.parse(at) >= start);
  const fixes: CountedFix[] = [];
  const merged: CountedFix[] = [];
  const mergeMs: number[] = [];
  // One pass, since a server has tens of thousands of fixes and parsing their times is slow.
  for (const fix of all.fixes) {
    const opened = Date.parse(fix.openedAt);
    if (!(opened >= start)) continue;
    fixes.push(fix);
    if (!MERGED.includes(fix.state)) continue;
    merged.push(fix);
    if (fix.mergedAt) mergeMs.push(Math.max(0, Date.parse(fix.mergedAt) - opened));
  }
  const gone = lastOfEachIssue(merged).filter(({ state }) => state !== 'recurred');
  const unconfirmed = gone.filter(({ state }) => state !== 'held');
  const costUsd = sumOf(efforts.map((effort) => effort.costUsd));
  const perMerged = costUsd.value === null ? null : costUsd.value / merged.length;
  return {
    attempted: sumOf(efforts.map(({ attempted }) => attempted)),
    proposed: fixes.length,
    proved: sumOf(fixes.map(({ evidence }) => evidence && Number(evidence !== 'untested'))),
    merged: merged.length,
    held: sumOf(merged.map(({ state }) => (state === 'unknown' ? null : Number(state === 'held')))),
    recurred: merged.filter(({ state }) => state === 'recurred').length,
    eventsPerDayRemoved: sumOf(gone.map(({ eventsPerDay }) => eventsPerDay)),
    usersSpared: sumOf(gone.map(({ users }) => users)),
    unconfirmed: {
      eventsPerDay: sumOf(unconfirmed.map(({ eventsPerDay }) => eventsPerDay)).value ?? 0,
      users: sumOf(unconfirmed.map(({ users }) => users)).value ?? 0,
    },
    medianMergeMs: median(mergeMs),
    costUsd,
    costPerMergedUsd: merged.length > 0 ? { ...costUsd, value: perMerged } : null,
  };
}

/** A crash that came back can be fixed again. */
function lastOfEachIssue(fixes: CountedFix[]): CountedFix[] {
  const last = new Map<string, CountedFix>();
  for (const fix of fixes) {
    const key = fix.url ?? fix.shortId;
    const other = last.get(key);
    if (!other || Date.parse(other.openedAt) < Date.parse(fix.openedAt)) last.set(key, fix);
  }
  return [...last.values()];
}

function sumOf(parts: (number | null)[]): Sum {
  let value: number | null = parts.length > 0 ? null : 0;
  for (const part of parts) if (part !== null) value = (value ?? 0) + part;
  return { value, isPartial: parts.includes(null) };
}

function median(values: number[]): number | null {
  const sorted = new Float64Array(values).sort();
  const below = sorted[Math.floor((sorted.length - 1) / 2)];
  const above = sorted[Math.floor(sorted.length / 2)];
  return below === undefined || above === undefined ? null : (below + above) / 2;
}
