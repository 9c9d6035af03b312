import { describeUsage, markdownText } from '@bugbot/core/internal';
import type { Coverage, Finding, Report } from '@bugbot/core/internal';
import { isBlocked } from './publish/publish-review.js';
import { summaryText } from './publish/review-text.js';
import type { Review } from './read/read-change.js';
import type { ReadSoFar } from './read/read-diffs.js';
import type { ReviewContext } from './review-context.js';

export interface ReviewReport extends Report<'review'> {
  /** The folder with this report and the transcripts. Null where the run ended before it had one. */
  out: string | null;
  summary: string;
  findings: Finding[];
  coverage: Coverage[];
  /** Proven fixes that the change undoes, and ignore comments that it adds. */
  warnings: string[];
  /** Whether `fail-on` was reached. */
  blocked: boolean;
}

/** Writes `report.json` and `report.md`. `read` is what a review that failed had finished. */
export async function writeReviewReport(
  { out, budget }: ReviewContext,
  review: Review | null,
  error: ReviewReport['error'],
  read: ReadSoFar | null = review,
): Promise<ReviewReport> {
  const report: ReviewReport = {
    version: 1,
    job: 'review',
    error,
    usage: budget.usage,
    out: out.dir,
    summary: review?.summary ?? '',
    findings: read?.findings ?? [],
    coverage: read?.coverage ?? [],
    warnings: review ? warningsOf(review) : [],
    blocked: review !== null && isBlocked(review),
  };
  const text = review
    ? summaryText(review, new Set())
    : `### bugbot's review failed\n\n${markdownText(error?.message ?? '')}`;
  await out.writeJson('report.json', report);
  await out.write('report.md', `${text}\n\nModel usage: ${describeUsage(report.usage)}.\n`);
  return report;
}

function warningsOf({ undone, ignores }: Review): string[] {
  const verbs = { fix: 'undoes the proven fix', test: 'removes the regression test' };
  return [
    ...undone.map(
      ({ shortId, what, path }) => `${path}: this change ${verbs[what]} for ${shortId}.`,
    ),
    ...ignores.map(({ path, line }) => `${path}:${line}: this change adds an ignore comment.`),
  ];
}
