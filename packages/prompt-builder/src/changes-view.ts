import * as v from 'valibot';
import { render } from './render.js';

/** It has no author, on purpose. */
export const ChangeSchema = v.object({
  commit: v.pipe(v.string(), v.regex(/^[\da-f]{40,64}$/)),
  /** The day on which it was written. */
  date: v.pipe(v.string(), v.regex(/^[\d+-]{10}$/)),
  subject: v.string(),
  /** It touched a file of the stack, between the crash's first release and the one before. */
  isInFirstRelease: v.boolean(),
  isSuspect: v.boolean(),
  /** The line of the stack that it was the last to change, as `path:line`. */
  wrote: v.nullable(v.string()),
  /** It was written after the crash was first seen. */
  isLater: v.boolean(),
});

export const ChangesSchema = v.object({
  releases: v.nullable(v.object({ first: v.string(), previous: v.string() })),
  /** The likeliest cause first. */
  commits: v.array(ChangeSchema),
});

export type RecentChange = v.InferOutput<typeof ChangeSchema>;
export type RecentChanges = v.InferOutput<typeof ChangesSchema>;

const COMMITS_BY_LEVEL = [6, 4, 2, 1];

export function changesSection({ releases, commits }: RecentChanges, level: number): string {
  const shown = commits.slice(0, COMMITS_BY_LEVEL[level]);
  return render('brief-changes.hbs', {
    releases,
    commits: shown.map((change) => ({ ...change, commit: change.commit.slice(0, 12) })),
    hasMore: shown.length < commits.length,
  });
}
