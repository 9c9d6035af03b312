import type { Environment, OnProgress } from '@bugbot/core';
import type { Commit, Remote } from '@bugbot/workspace/internal';
import type { Check } from './check.js';
import type { HostHistory } from './host-history.js';
import type { HostSigning } from './host-signing.js';
import type { PullFollowUp } from './pull-follow-up.js';
import type { PullRequestReview, ReviewTrigger } from './pull-request-review.js';
import type { Additions, NewPullRequest, PullDetails, PullRequest } from './pull-request.js';

/** What a host may use of a job. It picks its own credentials and options by their names. */
export interface HostJob {
  env: Environment;
  credentials: object;
  /** The operator's. A repository's config file has no say in how bugbot signs in. */
  options: object;
  /** The host adds each token that it obtains, so that it is hidden in all output. */
  secrets: string[];
  signal?: AbortSignal;
  onProgress?: OnProgress;
}

/** What holds for every repository on a host. */
export interface HostFacts {
  /** As messages spell it. */
  readonly hostName: string;
  /** Of a pull request or a comment, in characters. */
  readonly maxBodyLength: number;
  /** Where no token tells whose a commit is. See `CodeHost.pushingAuthor`. */
  readonly commitAuthor: { name: string; email: string };
  /**
   * Whether author and committer are those of a commit that bugbot pushed or had signed. One that a
   * person amended has another committer. Other bots have commits signed too, so check the message.
   */
  readonly isOwnCommit: (commit: Pick<Commit, 'author' | 'committer'>) => boolean;
}

export type WritingJob = 'fix' | 'review' | 'scan';

export interface Withdrawal {
  number: number;
  branch: string;
  commit: string;
  body: string;
}

/**
 * One repository on its host, reached with one token. Every write can be repeated.
 *
 * Text arrives as finished Markdown, in which `@bugbot/core` has made mentions, issue references,
 * links and HTML inert.
 */
export interface CodeHost extends HostFacts {
  /** Such as `acme/shop`. */
  readonly path: string;
  readonly history: HostHistory;
  readonly signing: HostSigning;

  /**
   * Disarms what else this host would act on, such as a line `/merge`. Code and hidden markers stay,
   * and a second pass changes nothing. Each body that the host writes is in this form.
   */
  inertText(markdown: string): string;

  /** Where git fetches and pushes, with the token. */
  remote(): Remote & { token: string };
  /** Also the early check that token and repository are right. The host is asked once. */
  defaultBranch(): Promise<string>;
  /** The same repository with the token that `kind` writes with. That may expire, so ask late. */
  asWriter(job: HostJob, kind: WritingJob): Promise<CodeHost>;
  /** Throws where this token is known not to push. A host whose writer has another token leaves it out. */
  checkMayPush?(): Promise<void>;
  /** The author and committer of what is pushed with this token. */
  pushingAuthor(): Promise<HostFacts['commitAuthor']>;
  /** By permission alone, as a member of the organization may only read. Each login is asked for once. */
  mayWrite(login: string): Promise<boolean>;

  /** Opens one for `branch`, or gives its open one this title and body and keeps its base and draft state. */
  ensurePullRequest(pull: NewPullRequest): Promise<PullRequest>;
  /** Adds the labels and reviewers that the pull request has never had. A failure is a warning. */
  completePullRequest(number: number, wanted: Additions): Promise<void>;
  /** Closes it and replaces its body. Its branch is deleted if it is still at `commit`. */
  withdrawPullRequest(pull: Withdrawal): Promise<void>;
  /** The page on which a person opens a pull request for a pushed branch. */
  newPullRequestUrl(base: string, branch: string): string;

  /** Throws where there is no such pull request. */
  pull(number: number): Promise<PullDetails>;
  /** The open pull request from this branch of the repository itself. */
  openPullFor(branch: string): Promise<number | null>;
  /** Null unless `url` is a page of a pull request of this repository. */
  pullNumberIn(url: string): number | null;
  /** The review that a webhook's or CI event's payload asks for, or why it asks for none. */
  reviewTrigger(payload: unknown): ReviewTrigger | string;
  review(number: number): PullRequestReview;
  followUp(number: number): PullFollowUp;
  /**
   * The pull requests that a webhook's or CI event's payload is about, or why it is about none. Null
   * where it may be about any, as a schedule's is.
   */
  followUpTrigger(payload: unknown): number[] | null | string;

  /**
   * Writes this writer's check, and concludes those that were left unfinished. A token that may not
   * write checks gets one warning. Where a check counts towards the project's own pipeline, it
   * changes no result and is never left under way. Throws `CommitNotPushed` where the host lacks the commit.
   */
  ensureCheck(check: Check): Promise<void>;
}
