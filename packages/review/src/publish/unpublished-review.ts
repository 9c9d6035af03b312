import { readFile } from 'node:fs/promises';
import { BugbotError, CoverageSchema, ERROR_KINDS, FindingSchema } from '@bugbot/core/internal';
import * as v from 'valibot';
import { shownDiffs, type Review } from '../read/read-change.js';
import type { Change, ReviewContext } from '../review-context.js';
import { GroupPlaceSchema, isAbout, ReviewedSchema } from '../review-state.js';

const FILE = 'unpublished.json';

const UnpublishedSchema = v.object({
  version: v.literal(1),
  ...ReviewedSchema.entries,
  earlier: v.array(FindingSchema),
  unread: v.array(v.string()),
  coverage: v.array(CoverageSchema),
  ignores: v.array(v.object({ path: v.string(), line: v.number(), reason: v.string() })),
  undone: v.array(
    v.object({ shortId: v.string(), what: v.picklist(['fix', 'test']), path: v.string() }),
  ),
  error: v.nullable(v.object({ kind: v.picklist(ERROR_KINDS), message: v.string() })),
  stoppedAt: v.optional(GroupPlaceSchema),
});

/** Keeps a review that the host could not take in `out`. Git has its diffs. */
export function saveUnpublished({ out }: ReviewContext, review: Review): Promise<void> {
  const error = review.error && { kind: review.error.kind, message: review.error.message };
  return out.writeJson(FILE, { version: 1, ...review, diffs: undefined, error });
}

/** Null where `out` has none of this very change. */
export async function loadUnpublished(
  { out, repository, settings }: ReviewContext,
  change: Change,
): Promise<Review | null> {
  const text = await readFile(out.path(FILE), 'utf8').catch(() => '');
  const { success, output } = v.safeParse(
    v.pipe(v.string(), v.parseJson(), UnpublishedSchema),
    text,
  );
  if (!success || !isAbout(output, change)) return null;
  return {
    ...output,
    diffs: shownDiffs(await repository.fileDiffs(change.mergeBase, change.head)),
    error: output.error && new BugbotError(output.error.kind, output.error.message),
    failOn: settings.failOn,
  };
}
