import { BugbotError, messageOf, oneLine } from '@bugbot/core/internal';
import type { Remote } from '@bugbot/workspace/internal';
import * as v from 'valibot';
import type { Check } from '../check.js';
import type { CodeHost, HostJob, Withdrawal, WritingJob } from '../code-host.js';
import type { HostHistory } from '../host-history.js';
import type { HostSigning } from '../host-signing.js';
import type { PullFollowUp } from '../pull-follow-up.js';
import type { PullRequestReview, ReviewTrigger } from '../pull-request-review.js';
import { checkBodyLength } from '../pull-request.js';
import type { Additions, NewPullRequest, PullDetails, PullRequest } from '../pull-request.js';
import { warnOnFailure } from '../warn-on-failure.js';
import { CheckRuns } from './check-runs.js';
import { ChecksReader } from './commit-checks.js';
import { readFollowUpTrigger } from './follow-up-trigger.js';
import { GitHubApi, type Send } from './github-api.js';
import { GITHUB_FACTS, MAX_TITLE_LENGTH } from './github-facts.js';
import { GitHubFollowUp } from './github-follow-up.js';
import type { GitHubOptions } from './github-options.js';
import { GitHubHistory } from './github-history.js';
import { GitHubSigning } from './github-signing.js';
import type { GitHubLocation } from './locate-repository.js';
import { isEmpty, neverAdded } from './never-added.js';
import { ownLogin } from './own-login.js';
import { GitHubReview } from './github-review.js';
import { readPull, type FullPull } from './read-pull.js';
import { readReviewTrigger } from './review-trigger.js';
import { writeToken } from './tokens.js';
import { WriteAccess } from './write-access.js';

const PULL_URL = /^https?:\/\/\S*?\/([^/]+\/[^/]+)\/pull\/(\d{1,9})(?:[/?#]\S*)?$/;

const RepositorySchema = v.object({
  default_branch: v.string(),
  owner: v.object({ login: v.string() }),
});

const PullSchema = v.object({
  number: v.number(),
  html_url: v.string(),
  title: v.string(),
  body: v.nullish(v.string(), ''),
  head: v.object({ ref: v.string() }),
});

type Pull = v.InferOutput<typeof PullSchema>;

/** One repository on GitHub. Every write can be repeated. */
export class GitHub implements CodeHost {
  readonly hostName = GITHUB_FACTS.hostName;
  readonly maxBodyLength = GITHUB_FACTS.maxBodyLength;
  readonly commitAuthor = GITHUB_FACTS.commitAuthor;
  readonly isOwnCommit = GITHUB_FACTS.isOwnCommit;
  readonly path: string;
  readonly location: GitHubLocation;
  readonly history: HostHistory;
  readonly signing: HostSigning;
  readonly #token: string;
  readonly #api: GitHubApi;
  readonly #checks: CheckRuns;
  readonly #checksReader: ChecksReader;
  readonly #access: WriteAccess;
  #login: Promise<string> | undefined;
  #repository: v.InferOutput<typeof RepositorySchema> | undefined;
  #hasDrafts = true;

  /** White space around the token is dropped; any other character that no token has is refused. */
  constructor(options: GitHubOptions) {
    this.#token = options.token.trim();
    if (!/^[!-~]+$/.test(this.#token)) {
      throw new BugbotError(
        'setup',
        'The GitHub token is empty, or holds a space or a character that no token has. Copy it again into GITHUB_TOKEN or the github-token input.',
      );
    }
    this.location = options.location;
    this.path = `${this.location.owner}/${this.location.name}`;
    this.#api = new GitHubApi({ ...options, token: this.#token });
    this.history = new GitHubHistory(this.#api, () => this.#owner());
    this.signing = new GitHubSigning(this.#api, this.history);
    this.#access = new WriteAccess(this.#api);
    this.#checksReader = new ChecksReader(this.#api);
    this.#checks = new CheckRuns(this.#api, () => this.#ownLogin());
  }

  /** GitHub acts on nothing that `@bugbot/core` leaves. */
  inertText(markdown: string): string {
    return markdown;
  }

  remote(): Remote & { token: string } {
    return { url: this.location.cloneUrl, token: this.#token };
  }

  async defaultBranch(): Promise<string> {
    return (await this.#readRepository()).default_branch;
  }

  async asWriter(job: HostJob, kind: WritingJob): Promise<CodeHost> {
    const { location } = this;
    const token = await writeToken(job, location, kind);
    return token
      ? new GitHub({ location, token, signal: job.signal, onProgress: job.onProgress })
      : this;
  }

  async ensurePullRequest(pull: NewPullRequest): Promise<PullRequest> {
    checkBodyLength(pull, this);
    const wanted = { ...pull, title: oneLine(pull.title, MAX_TITLE_LENGTH) };
    const open = await this.#findOpen(pull.branch);
    const ensured = open ? await this.#update(open, wanted) : await this.#createOrFind(wanted);
    return { number: ensured.number, url: ensured.html_url };
  }

  /** Adds to the labels that are there. A failure is a warning. */
  async ensureLabels(number: number, labels: readonly string[]): Promise<void> {
    if (labels.length === 0) return;
    await this.#tryTo(`label pull request ${number}`, (rest, repository) =>
      rest.issues.addLabels({ ...repository, issue_number: number, labels: [...labels] }),
    );
  }

  /** Each is `name`, `@name` or `org/team`. A failure is a warning, and costs only that reviewer. */
  async ensureReviewers(number: number, reviewers: readonly string[]): Promise<void> {
    const names = new Set(reviewers.map((name) => name.trim().replace(/^@/, '')).filter(Boolean));
    // GitHub refuses a whole request for one name that it does not accept.
    for (const name of names) {
      const [, team] = name.split('/');
      const who = team ? { team_reviewers: [team] } : { reviewers: [name] };
      await this.#tryTo(
        `ask ${oneLine(name, 100)} to review pull request ${number}`,
        (rest, repository) =>
          rest.pulls.requestReviewers({ ...repository, pull_number: number, ...who }),
      );
    }
  }

  async completePullRequest(number: number, wanted: Additions): Promise<void> {
    if (isEmpty(wanted)) return;
    await warnOnFailure(
      this.#api,
      `read the labels and reviewers of pull request ${number}`,
      async () => {
        const { labels, reviewers } = await neverAdded(this.#api, number, wanted);
        await this.ensureLabels(number, labels);
        await this.ensureReviewers(number, reviewers);
      },
    );
  }

  async withdrawPullRequest({ number, branch, commit, body }: Withdrawal): Promise<void> {
    await this.#write(`withdraw pull request ${number}`, (rest, repository) =>
      rest.pulls.update({ ...repository, pull_number: number, state: 'closed', body }),
    );
    const action = `delete the branch ${branch}`;
    await warnOnFailure(this.#api, action, async () => {
      const tips = await this.history.branches(branch);
      if (!tips.some((tip) => tip.name === branch && tip.commit === commit)) return;
      await this.#api.call(
        { action, permission: 'contents: write' },
        v.unknown(),
        (rest, repository) => rest.git.deleteRef({ ...repository, ref: `heads/${branch}` }),
      );
    });
  }

  newPullRequestUrl(base: string, branch: string): string {
    const range = [base, branch].map((name) => name.split('/').map(encodeURIComponent).join('/'));
    return `${this.location.serverUrl}/${this.path}/compare/${range.join('...')}?expand=1`;
  }

  pullNumberIn(url: string): number | null {
    const [, path, digits] = PULL_URL.exec(url) ?? [];
    return path?.toLowerCase() === this.path.toLowerCase() ? Number(digits) : null;
  }

  reviewTrigger(payload: unknown): ReviewTrigger | string {
    return readReviewTrigger(payload);
  }

  async pull(number: number): Promise<PullDetails> {
    return (await this.#readPull(number)).details;
  }

  async openPullFor(branch: string): Promise<number | null> {
    return (await this.#findOpen(branch))?.number ?? null;
  }

  pushingAuthor(): Promise<CodeHost['commitAuthor']> {
    return Promise.resolve(this.commitAuthor);
  }

  mayWrite(login: string): Promise<boolean> {
    return this.#access.isHeldBy({ login });
  }

  review(number: number): PullRequestReview {
    return new GitHubReview(this.#api, number, () => this.#ownLogin());
  }

  followUpTrigger(payload: unknown): number[] | null | string {
    return readFollowUpTrigger(payload);
  }

  followUp(number: number): PullFollowUp {
    return new GitHubFollowUp(number, {
      api: this.#api,
      checks: this.#checksReader,
      login: () => this.#ownLogin(),
      readPull: () => this.#readPull(number),
    });
  }

  ensureCheck(check: Check): Promise<void> {
    return this.#checks.ensure(check);
  }

  async #readPull(number: number): Promise<FullPull> {
    const pull = await readPull(this.#api, number);
    if (pull) return pull;
    // A hidden repository is a 404 too, and needs other advice.
    await this.#readRepository();
    throw new BugbotError(
      'setup',
      `${this.path} has no pull request ${number}. Check the number: an issue's will not do.`,
    );
  }

  #ownLogin(): Promise<string> {
    return (this.#login ??= ownLogin(this.#api));
  }

  #write(action: string, send: Send): Promise<Pull> {
    return this.#api.call({ action, permission: 'pull-requests: write' }, PullSchema, send);
  }

  #tryTo(action: string, send: Send): Promise<void> {
    const purpose = { action, permission: 'pull-requests: write' };
    return warnOnFailure(this.#api, action, () => this.#api.call(purpose, v.unknown(), send));
  }

  /** A moved repository still answers under its old name, but the `head` filter needs today's owner. */
  async #owner(): Promise<string> {
    return (await this.#readRepository()).owner.login;
  }

  async #readRepository() {
    this.#repository ??= await this.#api.call(
      { action: 'read the repository', permission: 'contents: read' },
      RepositorySchema,
      (rest, repository) => rest.repos.get(repository),
    );
    return this.#repository;
  }

  async #findOpen(branch: string): Promise<Pull | undefined> {
    const head = `${await this.#owner()}:${branch}`;
    const pulls = await this.#api.call(
      { action: 'list pull requests', permission: 'pull-requests: write' },
      v.array(PullSchema),
      (rest, repository) => rest.pulls.list({ ...repository, state: 'open', head }),
    );
    return pulls.find((pull) => pull.head.ref === branch);
  }

  async #update(open: Pull, { title, body }: NewPullRequest): Promise<Pull> {
    if (open.title === title && open.body === body) return open;
    return this.#write(`update pull request ${open.number}`, (rest, repository) =>
      rest.pulls.update({ ...repository, pull_number: open.number, title, body }),
    );
  }

  /** A create whose answer was lost may have succeeded; its retry is then refused as a duplicate. */
  async #createOrFind(pull: NewPullRequest): Promise<Pull> {
    try {
      return await this.#create(pull);
    } catch (error) {
      if (!(error instanceof BugbotError) || error.kind !== 'provider') throw error;
      const open = await this.#findOpen(pull.branch);
      if (!open) throw error;
      return this.#update(open, pull);
    }
  }

  async #create(pull: NewPullRequest): Promise<Pull> {
    const { branch: head, base, title, body } = pull;
    const draft = pull.draft && this.#hasDrafts;
    try {
      return await this.#write('open a pull request', (rest, repository) =>
        rest.pulls.create({ ...repository, head, base, title, body, draft }),
      );
    } catch (error) {
      // GitHub gives this refusal no code of its own.
      if (!draft || !/draft pull requests are not supported/i.test(messageOf(error))) throw error;
      this.#hasDrafts = false;
      this.#api.warn(
        `${this.path} has no draft pull requests on its plan, so bugbot opens normal ones.`,
      );
      return this.#create(pull);
    }
  }
}
