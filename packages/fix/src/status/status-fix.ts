import { groupBy } from '@bugbot/core/internal';
import { titleIn } from '../history/issue-table.js';
import type { Mention } from '../history/pull-request-history.js';
import type { PullRequestLink } from '../publish/publisher.js';
import type { FixState } from './fix-state.js';
import type { CountedFix, Effort } from './fix-totals.js';

/** `evidence` is null in a pull request with no marker. */
export interface StatusFix extends CountedFix {
  /** As its pull request shows it, so it is redacted. */
  title: string | null;
  pullRequest: PullRequestLink;
  /** `merged` for a fix that was reverted later, and `declined` for one that was dropped from it. */
  pullRequestState: 'open' | 'merged' | 'declined';
  /** It is merged, and its issue is resolved or archived now. */
  isIssueClosed: boolean;
  /** An equal share, among its fixes, of what the pull request cost. */
  costUsd: number | null;
}

export interface TrackedFix extends Mention {
  state: FixState;
  isIssueClosed?: boolean;
}

/** `fixes` must have all the fixes of each pull request. */
export function statusFixes(fixes: TrackedFix[]): StatusFix[] {
  const byPull = groupBy(fixes, ({ pull }) => pull.number);
  return fixes.map(({ shortId, row, pull, state, evidence, impact, isIssueClosed = false }) => ({
    shortId,
    title: titleIn(row),
    url: row?.url ?? null,
    pullRequest: { number: pull.number, url: pull.url },
    pullRequestState: pull.state,
    state,
    isIssueClosed,
    evidence,
    openedAt: pull.createdAt,
    mergedAt: pull.state === 'merged' ? pull.closedAt : null,
    costUsd: pull.costUsd === null ? null : pull.costUsd / (byPull.get(pull.number)?.length ?? 1),
    eventsPerDay: impact?.eventsPerDay ?? null,
    users: impact?.users ?? null,
  }));
}

/** What each pull request took: its run, then each follow-up. A run that opened none has left no trace on the host. */
export function effortsOf(mentions: Mention[]): Effort[] {
  return [...groupBy(mentions, ({ pull }) => pull.number).values()].flatMap((own) => {
    if (!own[0]) return [];
    const { createdAt: at, attempted, costUsd: total, followUps = [] } = own[0].pull;
    const later = followUps.map((followUp) => ({ ...followUp, attempted: 0 }));
    const laterUsd = later.reduce((sum, one) => sum + one.costUsd, 0);
    const costUsd = total === null ? null : Math.max(0, total - laterUsd);
    if (attempted !== undefined) return [{ at, attempted, costUsd }, ...later];
    // Its own issues were attempted, and an unknown number of others.
    return [
      { at, attempted: own.length, costUsd },
      { at, attempted: null, costUsd: costUsd === null ? null : 0 },
      ...later,
    ];
  });
}
