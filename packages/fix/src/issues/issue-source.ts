import type {
  Assignee,
  CodeMapping,
  CrashEvent,
  FirstRelease,
  Issue,
  IssueComment,
  TagCounts,
} from '@bugbot/core';

export interface Release {
  commit: string | null;
  /** When it was deployed, in ISO 8601. Null where it has not reached the environment. */
  outSince: string | null;
}

/** A resolved issue, with what is named as its fix in this repository, the latest first. */
export interface ResolvedIssue {
  issue: Issue;
  commits: string[];
  pullRequests: number[];
}

/** Where issues come from: Sentry, saved events, or a tracker of your own. */
export interface IssueSource {
  /** Most important first. Read only as far as the run needs. */
  issues(): AsyncIterable<Issue> | Iterable<Issue>;
  /** A recent event, as it is: bugbot redacts it. */
  event(issue: Issue): Promise<CrashEvent>;
  codeMappings?(issue: Issue): Promise<CodeMapping[]>;
  /** Who is asked to review the issue's pull request. */
  assignee?(issue: Issue): Promise<Assignee | null>;
  /** Whether a comment on the issue holds `key`. It saves later runs the work of writing one. */
  hasComment?(issue: Issue, key: string): Promise<boolean>;
  /** Leaves `text` on the issue, unless a comment there already holds `key`. True if it did. */
  ensureComment?(issue: Issue, comment: { key: string; text: string }): Promise<boolean>;
  /**
   * Any issue; `id` outranks a short id. One that is resolved or archived has `isClosed`. Without
   * `find`, no orphan branch is adopted.
   */
  find?(shortId: string, id?: string | null): Promise<(Issue & { isClosed?: boolean }) | null>;
  /** For each earlier id or short id, the id that it leads to now: issues get merged. */
  currentIds?(references: string[]): Promise<Map<string, string>>;
  /** Where a fix for the issue must be out before it has held. */
  environments?(issue: Issue): Promise<string[]>;
  /** The releases that the issue's events have come from since then, the latest event's first. */
  releasesSeen?(
    issue: Issue,
    since: Date,
  ): Promise<{ commit: string | null; lastSeen?: string | null }[]>;
  /** Newest first. */
  releases?(project: string, environment?: string): AsyncIterable<Release>;
  /** Up to `limit` events from all over the issue's life, as they are. One may be that of `event`. */
  sampleEvents?(issue: Issue, limit: number): Promise<CrashEvent[]>;
  tags?(issue: Issue): Promise<TagCounts[]>;
  /** Newest first, as they are: bugbot masks them, and leaves out its own. */
  comments?(issue: Issue): Promise<IssueComment[]>;
  firstRelease?(issue: Issue): Promise<FirstRelease | null>;
  /** The commit that a release was built from. */
  releaseCommit?(version: string): Promise<string | null>;
  /** Commits of this repository that the tracker blames for the event. */
  suspectCommits?(issue: Issue, event: CrashEvent): Promise<string[]>;
  /** Those whose fix is known, the last seen first. Read only as far as the run needs. */
  resolvedIssues?(): AsyncIterable<ResolvedIssue>;
  /** The last event before that time. */
  eventBefore?(issue: Issue, time: Date): Promise<CrashEvent | null>;
}
