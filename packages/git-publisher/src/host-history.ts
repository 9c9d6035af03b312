import type { PullRequest } from './pull-request.js';

export interface PastPullRequest extends PullRequest {
  branch: string;
  baseBranch: string;
  headCommit: string;
  body: string;
  state: 'open' | 'merged' | 'declined';
  createdAt: string;
  /** When it was merged or declined. */
  closedAt: string | null;
  mergeCommit: string | null;
}

/** Anybody's, also from a fork. */
export interface OpenPullRequest extends PullRequest {
  title: string;
  body: string;
  /** Whether its author may write to the repository. It can cost a request. */
  isByWriter(): Promise<boolean>;
}

export interface PushedCommit {
  id: string;
  message: string;
  /** When it was committed. */
  date: string | undefined;
  /** A bot is its author, yet it is not bugbot's own, as after a person's amend or rebase. */
  isAmended?: boolean;
}

export interface Remark {
  author: string;
  text: string;
}

/** What has happened in a repository, as its host remembers it. A write shows at once. */
export interface HostHistory {
  /**
   * Open pull requests, then closed ones from the last updated back to at least `closedSince`. Only
   * those from the repository's own branches, by a bot or by someone who may write: on a public
   * repository anyone can open one from a branch that exists.
   */
  pullRequests(options: {
    branchPrefix: string;
    closedSince: Date;
    /** Gets every open pull request that the listing passes, whoever opened it. */
    onOpen?: (pull: OpenPullRequest) => void;
  }): AsyncIterable<PastPullRequest>;
  /** By anyone. A name can be used again, so with `commits` a closed one counts only if it ended on one of them. */
  hasPullRequest(branch: string, commits?: string[]): Promise<boolean>;
  /** Oldest first, as they were before any squash or rebase. */
  pullCommits(number: number): Promise<PushedCommit[]>;
  /** The last 20 comments, reviews and review comments by people who may write, oldest first. */
  maintainerRemarks(number: number): Promise<Remark[]>;
  /** The account whose commits on the default branch have this address. */
  loginOf(email: string): Promise<string | null>;
  branches(prefix: string): Promise<{ name: string; commit: string }[]>;
  /** Null where the host does not know one of the two. Answers may be kept, so give ids, not branches. */
  contains(commit: string, ancestor: string): Promise<boolean | null>;
  /** Null where the two share no history, or the host does not know one of them. */
  mergeBase(base: string, head: string): Promise<string | null>;
  /** The first 1,000 commits that `head` has and `base` lacks, oldest first. None if one is unknown. */
  commitsAhead(base: string, head: string): Promise<PushedCommit[]>;
  /** Decoded by its BOM. Null where there is no such file, or it is over 1 MB. */
  readFile(commit: string, path: string): Promise<string | null>;
}
