import { BugbotError } from '@bugbot/core';
import type { Remote } from '@bugbot/workspace/internal';
import * as v from 'valibot';
import type { Check } from '../check.js';
import type { CodeHost, Withdrawal } from '../code-host.js';
import type { HostHistory } from '../host-history.js';
import type { HostSigning } from '../host-signing.js';
import { mayPush } from '../may-push.js';
import type { PullFollowUp } from '../pull-follow-up.js';
import type { PullRequestReview, ReviewTrigger } from '../pull-request-review.js';
import type { Additions, NewPullRequest, PullDetails, PullRequest } from '../pull-request.js';
import { Accounts } from './accounts.js';
import { CommitStatuses } from './commit-statuses.js';
import { completeMergeRequest } from './complete-merge-request.js';
import { gitlabFollowUpTrigger } from './follow-up-trigger.js';
import { GitLabApi } from './gitlab-api.js';
import { GITLAB_FACTS } from './gitlab-facts.js';
import { GitLabFollowUp } from './gitlab-follow-up.js';
import { GitLabHistory } from './gitlab-history.js';
import type { GitLabLocation, GitLabOptions } from './gitlab-options.js';
import { GitLabReview } from './gitlab-review.js';
import { gitlabSigning } from './gitlab-signing.js';
import { TOKEN_ADVICE } from './gitlab-token.js';
import { inertText } from './inert-text.js';
import { detailsOf, readMergeRequest } from './merge-request.js';
import { PipelineChecks } from './pipeline-checks.js';
import { ensureMergeRequest, mergeRequestsFrom, withdrawMergeRequest } from './merge-requests.js';
import { gitlabReviewTrigger } from './review-trigger.js';

// An empty project has no default branch.
const ProjectSchema = v.object({ id: v.number(), default_branch: v.nullish(v.string()) });

/** One project on GitLab. Every write can be repeated. */
export class GitLab implements CodeHost {
  readonly hostName = GITLAB_FACTS.hostName;
  readonly maxBodyLength = GITLAB_FACTS.maxBodyLength;
  readonly commitAuthor = GITLAB_FACTS.commitAuthor;
  readonly isOwnCommit = GITLAB_FACTS.isOwnCommit;
  readonly inertText = inertText;
  readonly path: string;
  readonly location: GitLabLocation;
  readonly api: GitLabApi;
  readonly accounts: Accounts;
  readonly history: HostHistory;
  readonly signing: HostSigning;
  readonly #token: string;
  readonly #signal: AbortSignal | undefined;
  readonly #checks: PipelineChecks;
  readonly #statuses: CommitStatuses;
  #project: v.InferOutput<typeof ProjectSchema> | undefined;

  /** White space around the token is dropped; any other character that no token has is refused. */
  constructor(options: GitLabOptions) {
    this.#token = options.token.trim();
    if (!/^[!-~]+$/.test(this.#token)) {
      throw new BugbotError(
        'setup',
        'The GitLab token is empty, or holds a space or a character that no token has. Copy it again into GITLAB_TOKEN.',
      );
    }
    this.#signal = options.signal;
    this.location = options.location;
    this.path = this.location.path;
    this.api = new GitLabApi({ ...options, token: this.#token });
    this.accounts = new Accounts(this.api);
    this.history = new GitLabHistory(this.api, this.accounts);
    this.signing = gitlabSigning(this.api);
    this.#checks = new PipelineChecks(this.api);
    this.#statuses = new CommitStatuses(this.api, this.accounts);
  }

  remote(): Remote & { token: string } {
    return { url: this.location.cloneUrl, token: this.#token };
  }

  async defaultBranch(): Promise<string> {
    this.#project ??= await this.api.call('read the project', ProjectSchema, (rest, project) =>
      rest.Projects.show(project),
    );
    if (this.#project.default_branch) return this.#project.default_branch;
    throw new BugbotError(
      'access',
      `GitLab shows no default branch for ${this.path}: it is empty, or the token may not read its code. Push a branch, or give the token the role Developer.`,
    );
  }

  /** GitLab has no token that bugbot could narrow for a job. */
  asWriter(): Promise<CodeHost> {
    return Promise.resolve(this);
  }

  async checkMayPush(): Promise<void> {
    if ((await mayPush(this.remote(), this.#signal)) !== false) return;
    throw new BugbotError(
      'access',
      `GitLab does not let the token push to ${this.path}, so no work was started. ${TOKEN_ADVICE} A dry run needs no push.`,
    );
  }

  /** Push rules may ask for the address of the user who pushes. */
  async pushingAuthor(): Promise<CodeHost['commitAuthor']> {
    const { commit_email: email } = await this.accounts.self();
    return email ? { ...this.commitAuthor, email } : this.commitAuthor;
  }

  async mayWrite(login: string): Promise<boolean> {
    return this.accounts.mayWrite(await this.accounts.named(login));
  }

  ensurePullRequest(pull: NewPullRequest): Promise<PullRequest> {
    return ensureMergeRequest(this.api, pull);
  }

  completePullRequest(number: number, wanted: Additions): Promise<void> {
    return completeMergeRequest(this.api, this.accounts, number, wanted);
  }

  withdrawPullRequest(pull: Withdrawal): Promise<void> {
    return withdrawMergeRequest(this.api, pull);
  }

  async openPullFor(branch: string): Promise<number | null> {
    return (await mergeRequestsFrom(this.api, branch, 'opened')).at(0)?.iid ?? null;
  }

  newPullRequestUrl(base: string, branch: string): string {
    const query = new URLSearchParams({
      'merge_request[source_branch]': branch,
      'merge_request[target_branch]': base,
    });
    return `${this.location.serverUrl}/${this.path}/-/merge_requests/new?${query.toString()}`;
  }

  pullNumberIn(url: string): number | null {
    if (!/^https?:\/\//.test(url) || !URL.canParse(url)) return null;
    const { pathname } = new URL(`${this.location.serverUrl}/${this.path}`);
    const page = new URL(url).pathname.toLowerCase();
    if (!page.startsWith(pathname.toLowerCase())) return null;
    const [, digits] =
      /^(?:\/-)?\/merge_requests\/(\d{1,9})(?:\/|$)/.exec(page.slice(pathname.length)) ?? [];
    return digits ? Number(digits) : null;
  }

  async pull(number: number): Promise<PullDetails> {
    return detailsOf(await readMergeRequest(this.api, number));
  }

  reviewTrigger(payload: unknown): ReviewTrigger | string {
    return gitlabReviewTrigger(payload);
  }

  review(number: number): PullRequestReview {
    return new GitLabReview(this.api, this.accounts, number);
  }

  followUpTrigger(payload: unknown): number[] | null | string {
    return gitlabFollowUpTrigger(payload);
  }

  followUp(number: number): PullFollowUp {
    const { api, accounts } = this;
    return new GitLabFollowUp(number, { api, accounts, checks: this.#checks });
  }

  ensureCheck(check: Check): Promise<void> {
    return this.#statuses.ensure(check);
  }
}
