import { milliseconds } from '@bugbot/config/internal';
import type { Issue } from '@bugbot/core';
import * as v from 'valibot';

const DAY_MS = milliseconds('1d');
const AmountSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER));

/** How much harm an issue did when bugbot took it. What is absent is unknown. */
export const ImpactSchema = v.object({
  eventsPerDay: v.optional(AmountSchema),
  /** In the whole period: users who come back make it no rate. */
  users: v.optional(AmountSchema),
});

export type Impact = v.InferOutput<typeof ImpactSchema>;

/** An issue with its counts in the `period` that ended at `at`. */
interface CountedIssue {
  issue: Pick<Issue, 'shortId' | 'events' | 'users' | 'firstSeen'>;
  period: string | null | undefined;
  at: string;
}

/** By short id. An issue with no counts is left out. */
export function impactsOf(issues: CountedIssue[]): Record<string, Impact> {
  const impacts = issues.map((one) => [one.issue.shortId, impactOf(one)] as const);
  return Object.fromEntries(impacts.filter(([, impact]) => Object.keys(impact).length > 0));
}

function impactOf({ issue: { events, users, firstSeen }, period, at }: CountedIssue): Impact {
  const periodMs = milliseconds(period ?? '');
  const age = Date.parse(at) - Date.parse(firstSeen ?? '');
  // A new issue has had only a part of the period, and its first minutes say nothing of a day.
  const days = (age < periodMs ? Math.max(age, DAY_MS) : periodMs) / DAY_MS;
  const rate = events === null ? NaN : Number((events / days).toFixed(2));
  return {
    ...(v.is(AmountSchema, rate) && { eventsPerDay: rate }),
    // Sentry counts no users where the events name none.
    ...(v.is(AmountSchema, users) && users > 0 && { users }),
  };
}
