import type { StatusReport } from '@bugbot/bugbot';
import { FIX_STATES } from '@bugbot/bugbot/internal';
import { EVIDENCE_LEVELS } from '@bugbot/core/internal';
import * as v from 'valibot';

const text = v.nullable(v.string());
const figure = v.nullable(v.number());
const PullLinkSchema = v.object({ number: v.number(), url: v.string() });

/** What the overview keeps of one repository's `bugbot status`. */
export const ReadingSchema = v.object({
  fixes: v.array(
    v.object({
      shortId: v.string(),
      url: text,
      state: v.picklist(FIX_STATES),
      evidence: v.nullable(v.picklist(EVIDENCE_LEVELS)),
      openedAt: v.string(),
      mergedAt: text,
      eventsPerDay: figure,
      users: figure,
    }),
  ),
  /** What the pull requests say of the runs that made them. */
  efforts: v.array(v.object({ at: v.string(), attempted: figure, costUsd: figure })),
  recurrences: v.array(
    v.object({
      shortId: v.string(),
      title: text,
      url: text,
      pullRequest: PullLinkSchema,
      mergedAt: text,
    }),
  ),
  pullRequests: v.array(v.object({ ...PullLinkSchema.entries, title: text, openedAt: text })),
});

export type Reading = v.InferOutput<typeof ReadingSchema>;

export const ReadingResultSchema = v.union([
  v.object({ reading: ReadingSchema }),
  v.object({ failure: v.string() }),
]);

export type ReadingResult = v.InferOutput<typeof ReadingResultSchema>;

export function readingOf({
  error,
  fixes,
  efforts,
  openPullRequests,
}: StatusReport): ReadingResult {
  if (error) return { failure: error.message };
  const standing = fixes
    .filter(({ state }) => state !== 'declined')
    .toSorted((one, other) => Date.parse(one.openedAt) - Date.parse(other.openedAt));
  const lastFixes = new Map(standing.map((fix) => [fix.shortId, fix]));
  const recurrences = [...lastFixes.values()].filter(
    ({ state, isIssueClosed }) => state === 'recurred' && !isIssueClosed,
  );
  // The schema drops the fields that the overview does not show.
  const whole = { fixes, efforts, recurrences, pullRequests: openPullRequests };
  return { reading: v.parse(ReadingSchema, whole) };
}
