import { annotationOf, reachesFailOn } from '@bugbot/findings/internal';
import type { Check } from '@bugbot/git-publisher/internal';
import { pairFindings } from '../pair-findings.js';
import type { Review } from '../read/read-change.js';
import { isOpen } from '../read/settle-findings.js';
import {
  formatState,
  isAbout,
  readReviewState,
  SUMMARY_MARKER,
  unreadMask,
} from '../review-state.js';
import {
  postNewFindings,
  updateComments,
  withdrawComments,
  withThreads,
  type Shown,
} from './inline-comments.js';
import { CHECK_NAME } from './publish-notice.js';
import { readThreads } from './read-threads.js';
import type { ReviewHost } from './review-host.js';
import { summaryText, reviewVerdict } from './review-text.js';

export function isBlocked(review: Review): boolean {
  return reachesFailOn(review.failOn, review.findings.filter(isOpen), review.coverage);
}

/**
 * For a review that is published already. A thread that a maintainer has resolved since stops
 * blocking, and what other runs posted twice or left unfinished is put right.
 */
export async function revisitReview(host: ReviewHost, given: Review): Promise<Review> {
  const threads = await readThreads(host, given);
  const shown = withThreads(given, threads);
  const openIn = ({ findings }: Review) => findings.filter(isOpen).length;
  if (threads.others.length > 0 || openIn(shown.review) !== openIn(given)) {
    return publishReview(host, given);
  }
  if (await host.pull.isHead(given.head)) {
    await updateComments(host, threads, given.head);
    await host.pull.keepOneSummary(SUMMARY_MARKER);
  }
  await host.ensureCheck({ ...resultOf(shown).check, onlyUnfinished: true });
  return given;
}

/** For a commit that is no longer the head, only its check is written. */
export async function publishReview(host: ReviewHost, given: Review): Promise<Review> {
  const review = await publishOnce(host, given);
  // Another run may have posted since the last look, and ours may have replaced its summary.
  const { others } = await readThreads(host, review);
  return others.length > 0 ? publishOnce(host, review) : review;
}

/** The summary goes last: until it says so, the review is not done. */
async function publishOnce(host: ReviewHost, given: Review) {
  const shown = await publishComments(host, await withStoredFindings(host, given));
  const { check, summary } = resultOf(shown);
  await host.ensureCheck(check);
  if (await host.pull.isHead(given.head)) await host.pull.ensureSummary(SUMMARY_MARKER, summary);
  return shown.review;
}

/** Adds what another run has published for this commit since this one began. */
async function withStoredFindings({ pull }: ReviewHost, review: Review): Promise<Review> {
  const { reviewed } = readReviewState(await pull.summary(SUMMARY_MARKER));
  if (!reviewed || !isAbout(reviewed, review)) return review;
  const stored = reviewed.findings.filter(isOpen);
  const ours = pairFindings(review.findings, stored, () => true);
  const seen = pairFindings(review.earlier, stored, () => true);
  const others = stored.filter((one) => !ours.has(one) && !seen.has(one));
  const known = others.map((one) => ({ ...one, state: 'known' as const }));
  return { ...review, findings: [...review.findings, ...known] };
}

/** The head is asked for after each look at the comments, so those of a newer review are never touched. */
async function publishComments(host: ReviewHost, given: Review): Promise<Shown> {
  let threads = await readThreads(host, given);
  const { review, posted } = withThreads(given, threads);
  if (!(await host.pull.isHead(review.head))) return { review, posted };

  const fresh = await postNewFindings(host, review);
  for (const finding of fresh) posted.add(finding);
  if (fresh.length > 0) {
    // Another run may have posted the same findings at the same time.
    threads = await readThreads(host, review);
    if (!(await host.pull.isHead(review.head))) {
      await withdrawComments(host, threads, fresh, review.head);
      return { review, posted: new Set() };
    }
  }
  await updateComments(host, threads, review.head);
  return { review, posted };
}

function resultOf({ review, posted }: Shown) {
  const { head, mergeBase, summary, changeMap, findings, unread, stoppedAt } = review;
  // An excluded file has not been read either, which matters once the filters let it in.
  const excluded = review.coverage.flatMap((file) =>
    file.outcome === 'excluded' ? file.path : [],
  );
  const reviewed = {
    ...{ head, mergeBase, summary, changeMap, findings },
    unread: unreadMask([...unread, ...excluded], review.diffs),
  };
  const state = formatState({ isDone: review.error === null, reviewed, stoppedAt });
  const text = summaryText(review, posted, state.length);
  const open = findings.filter(isOpen);
  const isClean = unread.length + open.length + review.undone.length === 0;
  const unblocked = isClean ? 'success' : 'neutral';
  const check: Check = {
    name: CHECK_NAME,
    commit: head,
    conclusion: isBlocked(review) ? 'failure' : unblocked,
    title: reviewVerdict(review),
    summary: text,
    annotations: open.map(annotationOf),
  };
  return { check, summary: `${state}\n${text}` };
}
