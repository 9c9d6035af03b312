import { EVIDENCE_LEVELS, messageOf, type Evidence, type OnProgress } from '@bugbot/core/internal';
import pLimit from 'p-limit';
import * as v from 'valibot';
import { isFinding } from '../issues/finding-source.js';
import { endsTheRun, type FixContext } from '../stages/fix-context.js';
import {
  DAY_MS,
  lastChange,
  type PullRequestHistory,
  type Mention,
} from '../history/pull-request-history.js';
import { FIX_STATES, FixStates, type StateParts } from './fix-state.js';
import { fixTotals, type FixTotals } from './fix-totals.js';
import { effortsOf, statusFixes, type StatusFix, type TrackedFix } from './status-fix.js';

export const STATUS_PERIOD_MS = 90 * DAY_MS;
/** A run's own summary looks up no more, so that its time does not grow with the history. */
const RECENT_FIXES = 10;
const FIXES_AT_ONCE = 4;

/** How many fixes are in each state. */
export const StateCountsSchema = v.record(v.picklist(FIX_STATES), v.optional(v.number()));

export type StateCounts = v.InferOutput<typeof StateCountsSchema>;

export interface TrackRecord {
  states: StateCounts;
  /** Of the fixes whose pull request is closed. Null where there is none. */
  mergedShare: number | null;
  /** Of the fixes that have held or recurred. */
  heldByEvidence: { evidence: Evidence | null; held: number; recurred: number; share: number }[];
  /** All that the pull requests cost, over the fixes that held. Null where a cost is unknown. */
  costPerHeldUsd: number | null;
}

/** The Sentry issues of the last 90 days' pull requests, newest first. */
export function recentMentions(pullRequests: PullRequestHistory, now: Date): Mention[] {
  const since = now.getTime() - STATUS_PERIOD_MS;
  return pullRequests.mentions
    .filter((mention) => !isFinding(mention))
    .filter(({ pull }) => pull.state === 'open' || lastChange(pull) >= since);
}

/** A fix that cannot be looked up is `unknown`, with a warning. */
export function trackFixes(
  parts: StateParts & { signal: AbortSignal; onProgress: OnProgress },
  fixes: Mention[],
): Promise<TrackedFix[]> {
  const states = new FixStates(parts);
  return pLimit(FIXES_AT_ONCE).map(fixes, async (fix): Promise<TrackedFix> => {
    try {
      return { ...fix, ...(await states.of(fix)) };
    } catch (error) {
      if (parts.signal.aborted || endsTheRun(error)) throw error;
      const message = `What became of ${fix.shortId} is unknown. ${messageOf(error)}`;
      parts.onProgress({ type: 'warning', message });
      return { ...fix, state: 'unknown' };
    }
  });
}

/** For a run's summary: the states of the latest fixes, and the totals. It is no reason to fail the run. */
export async function recentRecord(
  context: FixContext,
  { pullRequests, ...parts }: Omit<StateParts, 'now'> & { pullRequests: PullRequestHistory },
): Promise<{ states: StateCounts; totals: FixTotals; fixes: StatusFix[] } | null> {
  const now = context.now();
  const mentions = recentMentions(pullRequests, now);
  const fixes = mentions.filter(({ outcome }) => outcome === 'fixed');
  if (fixes.length === 0) return null;
  // Only the state of a merged fix costs requests.
  const older = new Set(fixes.filter(({ pull }) => pull.state === 'merged').slice(RECENT_FIXES));
  const latest = fixes.filter((fix) => !older.has(fix));
  const tracked = await trackFixes({ ...context, ...parts }, latest).catch(() => null);
  if (!tracked) return null;
  // Each of these may have recurred, so none is credited with its events and users.
  const unseen = [...older].map((fix): TrackedFix => ({ ...fix, state: 'unknown', impact: {} }));
  return {
    states: countStates(tracked.slice(0, RECENT_FIXES)),
    totals: recentTotals([...tracked, ...unseen], mentions, now),
    fixes: statusFixes(tracked),
  };
}

export function recentTotals(fixes: TrackedFix[], mentions: Mention[], now: Date): FixTotals {
  const since = new Date(now.getTime() - STATUS_PERIOD_MS);
  const opened = mentions.filter(({ pull }) => Date.parse(pull.createdAt) >= since.getTime());
  return fixTotals({ fixes: statusFixes(fixes), efforts: effortsOf(opened) }, since);
}

export function trackRecord(fixes: TrackedFix[], mentions: Mention[]): TrackRecord {
  const states = countStates(fixes);
  const closed = fixes.length - (states.open ?? 0);
  const costs = new Map(mentions.map(({ pull }) => [pull.number, pull.costUsd ?? NaN]));
  const cost = [...costs.values()].reduce((sum, one) => sum + one, 0);
  const heldByEvidence = [...EVIDENCE_LEVELS.toReversed(), null].flatMap((evidence) => {
    const { held = 0, recurred = 0 } = countStates(fixes.filter((f) => f.evidence === evidence));
    return held + recurred > 0 ? { evidence, held, recurred, share: held / (held + recurred) } : [];
  });
  return {
    states,
    mergedShare: closed > 0 ? 1 - (states.declined ?? 0) / closed : null,
    heldByEvidence,
    costPerHeldUsd: states.held && !Number.isNaN(cost) ? cost / states.held : null,
  };
}

/** Such as `3 fixes: 1 open, 2 held`. */
export function describeStates(states: StateCounts): string {
  const total = FIX_STATES.reduce((sum, state) => sum + (states[state] ?? 0), 0);
  const parts = FIX_STATES.flatMap((state) => (states[state] ? `${states[state]} ${state}` : []));
  return `${total} ${total === 1 ? 'fix' : 'fixes'}: ${parts.join(', ')}`;
}

function countStates(fixes: TrackedFix[]): StateCounts {
  const counts: StateCounts = {};
  for (const { state } of fixes) counts[state] = (counts[state] ?? 0) + 1;
  return counts;
}
