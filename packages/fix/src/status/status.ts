import { bareReport, type OnProgress, type Report } from '@bugbot/core/internal';
import { PullRequestHistory } from '../history/pull-request-history.js';
import type { PullRequestLink } from '../publish/publisher.js';
import type { StateParts } from './fix-state.js';
import type { Effort, FixTotals } from './fix-totals.js';
import { effortsOf, statusFixes, type StatusFix } from './status-fix.js';
import {
  recentMentions,
  recentTotals,
  STATUS_PERIOD_MS,
  trackFixes,
  trackRecord,
  type TrackRecord,
} from './track-record.js';

export interface StatusReport extends Report<'status'> {
  /** Newest first. */
  fixes: StatusFix[];
  /** What their pull requests, and those with only notes, attempted and cost. */
  efforts: Effort[];
  /** All of bugbot's, the oldest first. */
  openPullRequests: (PullRequestLink & { title: string; openedAt: string })[];
  /** Of the pull requests opened in the last 90 days. Null, as is `summary`, where the job failed. */
  totals: FixTotals | null;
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
    fixes: statusFixes(fixes),
    efforts: effortsOf(mentions),
    openPullRequests: pullRequests.open.map(({ number, url, title = '', createdAt }) => ({
      number,
      url,
      title,
      openedAt: createdAt,
    })),
    totals: recentTotals(fixes, mentions, now),
    summary: trackRecord(fixes, mentions),
  };
}
