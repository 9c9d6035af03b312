import type { Severity } from '@bugbot/core/internal';
import { formatState, readReviewState, SUMMARY_MARKER, type GroupPlace } from '../review-state.js';
import type { ReviewHost } from './review-host.js';
import { renderNotice } from './review-text.js';

export const CHECK_NAME = 'bugbot review';
/** As notice.hbs writes it. */
const UNDER_WAY = /^It is reading commit ([0-9a-f]{40,64})\./m;

/**
 * Shows that a review is under way or, with `failure`, has failed. The last result stays stored.
 * For a commit that is no longer the head, only its check is written.
 */
export async function publishNotice(
  host: ReviewHost,
  notice: { head: string; failure: string | null; failOn: Severity | null },
  stoppedAt?: GroupPlace,
): Promise<void> {
  const text = renderNotice(notice);
  const hasFailed = notice.failure !== null;
  const failed = notice.failOn ? 'failure' : 'neutral';
  const last = readReviewState(await host.pull.summary(SUMMARY_MARKER));
  if (await host.pull.isHead(notice.head)) {
    const state = formatState({ ...last, isDone: false, ...(stoppedAt && { stoppedAt }) });
    await host.pull.ensureSummary(SUMMARY_MARKER, `${state}\n${text}`);
  }
  await host.ensureCheck({
    name: CHECK_NAME,
    commit: notice.head,
    conclusion: hasFailed ? failed : null,
    title: hasFailed ? 'The review failed' : 'The review is under way',
    summary: text,
    annotations: [],
  });
}

/** Ends the check of the older commit that `summary` shows as under way. If that run is still going, it overwrites this. */
export async function cancelOlderCheck(
  host: ReviewHost,
  summary: string | null,
  head: string,
): Promise<void> {
  const commit = UNDER_WAY.exec(summary ?? '')?.[1] ?? head;
  if (commit === head || !(await host.pull.isHead(head))) return;
  await host.ensureCheck({
    ...{ name: CHECK_NAME, commit, conclusion: 'cancelled', onlyUnfinished: true },
    title: 'The review did not finish',
    summary: `The pull request has gone on to commit ${head}.`,
    annotations: [],
  });
}
