import {
  CrashEventSchema,
  HashedWordsSchema,
  IssueSchema,
  ShortIdSchema,
  type CrashEvent,
} from '@bugbot/core/internal';
import { BackgroundSchema, PastSchema } from '@bugbot/prompt-builder/internal';
import * as v from 'valibot';
import { StoredRecipeSchema } from '../environment/stored-recipe.js';
import { ImpactSchema } from '../history/impact.js';
import { FixTotalsSchema } from '../status/fix-totals.js';
import { StateCountsSchema } from '../status/track-record.js';
import { VerdictSchema } from '../issues/verdict.js';

const BriefedIssueSchema = v.object({
  issue: IssueSchema,
  /** Mapped and redacted. */
  event: CrashEventSchema,
  /** Other events of the issue that differ from it, treated like it. The first is variant 2. */
  variants: v.optional(v.array(CrashEventSchema)),
  background: v.optional(BackgroundSchema),
  brief: v.string(),
  earlierNote: v.nullable(v.string()),
  past: v.nullable(PastSchema),
  /** The diff of a fix that no longer fits its base, and is to be redone. */
  earlierPatch: v.optional(v.string()),
});

const GroupSchema = v.object({
  /** The short id of its first issue. */
  id: ShortIdSchema,
  issues: v.array(BriefedIssueSchema),
  /** The words that were taken out of its events. With `event-detail: values`, briefs keep them. */
  hidden: v.optional(v.object({ ...HashedWordsSchema.entries, areInBrief: v.boolean() })),
});

export const CommitSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{40,64}$/));

/** A branch that a killed run pushed, and that lacks only its pull request. */
const OrphanSchema = v.object({
  branch: v.pipe(v.string(), v.regex(/^sentry-fix\/[\w-]+$/)),
  run: v.pipe(v.string(), v.isoTimestamp()),
  /** Of its commit, where it has one fix and nothing else. */
  subject: v.optional(v.string()),
  entries: v.array(v.object({ issue: IssueSchema, verdict: VerdictSchema, commit: CommitSchema })),
  /** By short id, from its notes. */
  impact: v.optional(v.record(ShortIdSchema, ImpactSchema)),
});

const PullLinkSchema = v.object({ number: v.number(), url: v.pipe(v.string(), v.url()) });

const BackLinkSchema = v.object({
  issue: IssueSchema,
  isFix: v.boolean(),
  pullRequest: PullLinkSchema,
});

/** An issue on the branch of one of bugbot's open pull requests. */
const HeldIssueSchema = v.object({
  shortId: ShortIdSchema,
  /** Its short id on that branch, which outlasts a project's new name. */
  notedAs: ShortIdSchema,
  number: v.pipe(v.number(), v.integer()),
  /** A person named it. Otherwise its note is pushed, and only the body lacks it. */
  isRetried: v.boolean(),
});

export const PlanSchema = v.object({
  version: v.literal(1),
  startedAt: v.pipe(v.string(), v.isoTimestamp()),
  base: v.object({
    commit: CommitSchema,
    branch: v.nullable(v.string()),
  }),
  publish: v.picklist(['pr', 'pr-per-fix', 'branch']),
  /** Whether unknown words have been replaced by shapes. */
  isShaped: v.optional(v.boolean()),
  /** Every issue that was looked at and is in no orphan, most important first. */
  issues: v.array(IssueSchema),
  /** The period that their counts cover. */
  period: v.optional(v.string()),
  groups: v.array(GroupSchema),
  /** For the issues that are in no group. */
  verdicts: v.array(VerdictSchema),
  orphans: v.array(OrphanSchema),
  inEarlierPulls: v.optional(v.array(HeldIssueSchema)),
  /** Of recent open pull requests, whose run may have ended before it left them. */
  backLinks: v.array(BackLinkSchema),
  /** From the latest pull request that has one. */
  recipe: StoredRecipeSchema,
  /** Merged fixes whose crash came back, under the short id that each had then. */
  recurrences: v.optional(
    v.array(
      v.object({
        shortId: ShortIdSchema,
        url: v.nullable(v.string()),
        pullRequest: PullLinkSchema,
      }),
    ),
  ),
  /** What became of the latest fixes. */
  trackRecord: v.nullable(StateCountsSchema),
  /** What the earlier fixes are worth. */
  totals: v.optional(FixTotalsSchema),
});

export type BriefedIssue = v.InferOutput<typeof BriefedIssueSchema>;
export type Group = v.InferOutput<typeof GroupSchema>;
export type Orphan = v.InferOutput<typeof OrphanSchema>;
export type Plan = v.InferOutput<typeof PlanSchema>;

/** Each variant of an issue, in the order in which its brief numbers them. */
export function eventsOf({ event, variants = [] }: BriefedIssue): CrashEvent[] {
  return [event, ...variants];
}

/** What `group` can name: each group, and the first issue that is tried again in each pull request. */
export function groupIds({ groups, inEarlierPulls = [] }: Plan): string[] {
  const retried = inEarlierPulls.filter(({ isRetried }) => isRetried);
  const firsts = retried.filter(
    (one) => retried.find(({ number }) => number === one.number) === one,
  );
  return [...groups.map(({ id }) => id), ...firsts.map(({ shortId }) => shortId)];
}
