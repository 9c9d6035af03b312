// What the dashboard shows above the runs. Times are ISO 8601, days are in UTC, and no text is trusted.
import type { FixTotals } from '@bugbot/bugbot/internal';

export const PERIOD_DAYS = [7, 30, 90] as const;

export type PeriodDays = (typeof PERIOD_DAYS)[number];

/** The first few `items` of `count`. */
export interface Listed<Item> {
  count: number;
  items: Item[];
}

interface PullLink {
  number: number;
  url: string;
}

/** How fresh the figures from `bugbot status` are. */
export interface Freshness {
  /** The oldest reading among the repositories. Null where none has been read. */
  readAt: string | null;
  /** The repositories with a fix job that were never read. Their fixes are unknown, and in no figure. */
  unread: number;
  /** Those with a fix job and no host. They have no pull requests to read, and are in no figure. */
  unhosted: number;
  /** The repositories whose last reading failed. They keep the figures of the one before. */
  failures: Listed<{ repository: string; message: string }>;
}

/** What needs a person now. */
export interface Attention {
  /** Newest first. Each is listed until a later run of its job gets past what broke. */
  brokenSetUps: Listed<{
    repository: string;
    job: string;
    runId: string;
    message: string;
    at: string;
  }>;
  /** `used` and `allowed` are US dollars for `daily-budget`, and runs for `daily-runs`. */
  spentBudgets: Listed<{
    repository: string;
    budget: 'daily-budget' | 'daily-runs';
    used: number;
    allowed: number;
    renewsAt: string;
  }>;
  /** Crashes that came back, are still open and have no newer fix, the last merged first. */
  recurrences: Listed<{
    repository: string;
    shortId: string;
    title: string | null;
    url: string | null;
    pullRequest: PullLink;
    mergedAt: string | null;
  }>;
  /** bugbot's open pull requests, the longest wait first. */
  pullRequests: Listed<
    PullLink & { repository: string; title: string | null; openedAt: string | null }
  >;
  freshness: Freshness;
}

export interface Spending {
  /** Oldest first, with none left out. Today's includes `runningUsd`. */
  days: {
    day: string;
    costUsd: number;
    cloudTokens: number;
    localTokens: number;
    /** Runs on a local or unpriced model. An unpriced one is in `costUsd` at the highest known rates. */
    unpricedRuns: number;
  }[];
  /** The sum of `days`. */
  totalUsd: number;
  /** What the running runs have spent so far. */
  runningUsd: number;
  /** Over all repositories, the sum of theirs. */
  dailyBudgetUsd: number;
  renewsAt: string;
}

/** One repository or all of them, over the last days, today included. */
export interface Overview {
  /** Null for all. */
  repository: string | null;
  days: PeriodDays;
  /** Null where no repository's fixes have been read. */
  totals: FixTotals | null;
  freshness: Freshness;
  spending: Spending;
}
