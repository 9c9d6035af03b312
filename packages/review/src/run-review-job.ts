import { isHostOutage, messageOf, reportedError, safeLine } from '@bugbot/core/internal';
import { cancelOlderCheck, publishNotice } from './publish/publish-notice.js';
import { publishReview, revisitReview } from './publish/publish-review.js';
import type { ReviewHost } from './publish/review-host.js';
import { loadUnpublished, saveUnpublished } from './publish/unpublished-review.js';
import { readChange, type ReadParts, type Review } from './read/read-change.js';
import type { ReadSoFar } from './read/read-diffs.js';
import type { ReviewContext } from './review-context.js';
import { writeReviewReport, type ReviewReport } from './review-report.js';
import { isAbout, readReviewState, SUMMARY_MARKER, type GroupPlace } from './review-state.js';

export interface ReviewParts extends ReadParts {
  /** Null where nothing is published. It is asked anew for each step, since a token can expire. */
  host: ((options: { despiteAbort: boolean }) => Promise<ReviewHost>) | null;
  /** A maintainer asked: everything is read again. */
  isRequested: boolean;
  /** Publishes the review that an outage has left in `out`, if it is of this very change. */
  resumes?: boolean | undefined;
}

/** Reviews one change. A failure ends up in the report, and on the pull request. */
export async function runReviewJob(
  context: ReviewContext,
  parts: ReviewParts,
): Promise<ReviewReport> {
  let soFar = (): ReadSoFar | null => null;
  const keep = (latest: () => ReadSoFar) => (soFar = latest);
  try {
    const review = parts.host
      ? await reviewPullRequest(context, parts, parts.host, keep)
      : await readChange(context, parts, { last: null, reads: 'all', onStart: keep });
    return await writeReviewReport(context, review, null);
  } catch (error) {
    return writeReviewReport(context, null, reportedError(error, context), soFar());
  }
}

async function reviewPullRequest(
  context: ReviewContext,
  parts: ReviewParts,
  connect: NonNullable<ReviewParts['host']>,
  keep: (soFar: () => ReadSoFar) => void,
): Promise<Review> {
  const { failOn } = context.settings;
  const { head } = parts.change;
  const warn = (what: string) => (error: unknown) => {
    context.onProgress({ type: 'warning', message: `${what} ${messageOf(error)}` });
  };
  const host = await connect({ despiteAbort: false });
  const unpublished = parts.resumes ? await loadUnpublished(context, parts.change) : null;
  const summary = await host.pull.summary(SUMMARY_MARKER);
  const { isDone, reviewed: last, stoppedAt: lastStop } = readReviewState(summary);
  if (isDone && isAbout(last, parts.change) && !parts.isRequested && !unpublished) {
    context.onProgress({ type: 'info', message: 'This commit has been reviewed already.' });
    const review = await readChange(context, parts, { last, reads: 'nothing' });
    return revisitReview(host, review);
  }

  /** A failure does not replace the result that another run has published for this commit meanwhile. */
  const takeOtherResult = async (error: unknown) => {
    context.signal.throwIfAborted();
    const other = await connect({ despiteAbort: false })
      .then(({ pull }) => pull.summary(SUMMARY_MARKER))
      .catch(() => null)
      .then(readReviewState);
    if (!other.isDone || !isAbout(other.reviewed, parts.change)) throw error;
    warn('Another run has reviewed this commit. This one failed.')(error);
    return readChange(context, parts, { last: other.reviewed, reads: 'nothing' });
  };

  let stoppedAt: GroupPlace | undefined = unpublished?.stoppedAt;
  let finished: Review | undefined;
  try {
    if (unpublished) return await publishReview(host, unpublished);
    await cancelOlderCheck(host, summary, head).catch(warn("An older commit's check stays open."));
    await publishNotice(host, { head, failOn, failure: null });
    const review = await readChange(context, parts, {
      last,
      reads: parts.isRequested ? 'all' : 'what-is-new',
      stoppedAt: lastStop,
      onStop: (place) => (stoppedAt = place),
      onStart: keep,
    }).catch(takeOtherResult);
    keep(() => review);
    finished = { ...review, stoppedAt };
    return await publishReview(await connect({ despiteAbort: false }), finished);
  } catch (error) {
    if (finished && isHostOutage(error)) await saveUnpublished(context, finished);
    const failure = await safeLine(reportedError(error, context).message, context.secrets);
    await connect({ despiteAbort: true })
      .then((again) => publishNotice(again, { head, failOn, failure }, stoppedAt))
      .catch(warn('The pull request could not be told of the failure.'));
    throw error;
  }
}
