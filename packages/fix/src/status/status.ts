import { bareReport, type OnProgress, type Report } from '@bugbot/core/internal';
import { PullRequestHistory } from '../history/pull-request-history.js';
import type { PullRequestLink } from '../publish/publisher.js';
import type { StateParts } from './fix-state.js';
import type { CountedFix } from './fix-totals.js';
import {
  recentMentions,
  STATUS_PERIOD_MS,
  trackFixes,
  trackRecord,
  type TrackRecord,
} from './track-record.js';

/** `evidence` is null in a pull request with no marker. */
export interface StatusFix extends CountedFix {
  title: string | null;
  pullRequest: PullRequestLink;
  /** A reverted fix is `declined`, and its pull request `merged`. */
  pullRequestState: 'open' | 'merged' | 'declined';
  /** An equal share, among its fixes, of what the pull request cost. */
  costUsd: number | null;
}

export interface StatusReport extends Report<'status'> {
  /** Newest first. */
  fixes: StatusFix[];
  /** Null where the job failed. */
  summary: TrackRecord | null;
}

/** What became of the fixes in the last 90 days' pull requests. It only reads. */
export async function fixStatus(
  parts: StateParts & { signal: AbortSignal; onProgress: OnProgress },
): Promise<StatusReport> {
  const now = parts.now();
  const pullRequests = await PullRequestHistory.read(
    parts.history,
    new Date(now.getTime() - STATUS_PERIOD_MS),
  );
  const mentions = recentMentions(pullRequests, now);
  const fixed = mentions.filter(({ outcome }) => outcome === 'fixed');
  const fixes = await trackFixes(parts, fixed);
  return {
    ...bareReport('status', null),
    fixes: fixes.map(({ shortId, pull, state, evidence }) => ({
      shortId,
      title: null,
      url: null,
      pullRequest: { number: pull.number, url: pull.url },
      pullRequestState: pull.state,
      state,
      evidence,
      openedAt: pull.createdAt,
      mergedAt: pull.state === 'merged' ? pull.closedAt : null,
      costUsd: null,
      eventsPerDay: null,
      users: null,
    })),
    summary: trackRecord(fixes, mentions),
  };
}
