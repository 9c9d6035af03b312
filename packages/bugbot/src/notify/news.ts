import type { Report } from '@bugbot/core';

export interface NewsIssue {
  shortId: string;
  url: string | null;
}

export interface NewsPull {
  number: number;
  url: string;
}

/** What a finished run knows that a team may not. What has been told before is left out later. */
export interface News {
  /** Open ones. `title` is as safe as the pull request's own text. */
  pullRequests?: (NewsPull & { issues: (NewsIssue & { title: string; isFix: boolean })[] })[];
  recurrences?: (NewsIssue & { pullRequest: NewsPull })[];
  /** Absent where the run shows neither that its set-up works nor that it is broken. */
  setUp?: {
    job: string;
    error: Report['error'];
    /** It came as far as work for a model. A run with none has not tried the key, the tests or the push. */
    hadWork: boolean;
    /** A `setup` error may be a slip in what a person asked for, so only a refused credential counts. */
    isAskedFor?: boolean;
  };
  /** The job opens pull requests or follows them, so it may ask for the token that pushes. */
  mayPush?: boolean;
  /** As the run's own options had it, where it came to read them. */
  dryRun?: boolean;
}
