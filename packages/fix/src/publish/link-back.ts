import { messageOf, safeLine, type Evidence, type Issue } from '@bugbot/core/internal';
import { markdownTemplate } from '@bugbot/prompt-builder/internal';
import { embedded } from '../embedded.generated.js';
import { isFinding } from '../issues/finding-source.js';
import { endsTheRun, type FixContext } from '../stages/fix-context.js';
import type { IssueSource } from '../issues/issue-source.js';
import type { NotedVerdict } from '../issues/verdict.js';
import type { Plan } from '../plan/plan.js';
import type { Publisher, PullRequestLink } from './publisher.js';

const renderComment = markdownTemplate(embedded['issue-comment.hbs']);

type BackLink = Plan['backLinks'][number];

/** What a comment says beside the link. Null where the note does not have it. */
export interface Grounds {
  reason: string | null;
  evidence: Evidence | null;
}

/**
 * Asks an issue's assignee to review its pull request, and leaves the outcome and the URL on the
 * issue. Best effort: a failure is a warning.
 */
export class BackLinker {
  readonly #context: FixContext;
  readonly #publisher: Pick<Publisher, 'askForReview'>;
  readonly #source: IssueSource | null;
  #mayComment = true;

  constructor(
    context: FixContext,
    source: IssueSource | null,
    publisher: Pick<Publisher, 'askForReview'>,
  ) {
    this.#context = context;
    this.#source = source;
    this.#publisher = publisher;
  }

  link(issue: Issue, verdict: NotedVerdict, pullRequest: PullRequestLink): Promise<void> {
    const isFix = verdict.outcome === 'fixed';
    const grounds = { reason: verdict.reason, evidence: isFix ? verdict.proof.evidence : null };
    return this.#link({ issue, isFix, pullRequest }, grounds);
  }

  /** For an earlier run's pull request. The comment comes last, so with it nothing is left to do. */
  async finish(link: BackLink, readGrounds: () => Promise<Grounds>): Promise<void> {
    await this.#tryComment(link.issue, async (source) => {
      if (!source.ensureComment) return;
      if (await source.hasComment?.(link.issue, link.pullRequest.url)) return;
      await this.#link(link, await readGrounds());
    });
  }

  /** Tells of a fix where the issue's comment still says that this pull request defers it. */
  async correct(
    { issue, pullRequest: { url } }: Omit<BackLink, 'isFix'>,
    readGrounds: () => Promise<Grounds>,
  ): Promise<void> {
    await this.#tryComment(issue, async (source) => {
      // Each is the end of a first line of the template.
      const [deferred, key] = [`investigation notes: ${url}`, `after all: ${url}`];
      if (!(await source.hasComment?.(issue, deferred))) return;
      const text = await this.#text(await readGrounds(), { url, isFix: true, isLate: true });
      await source.ensureComment?.(issue, { key, text });
    });
  }

  async #text(grounds: Grounds, facts: { url: string; isFix: boolean; isLate?: true }) {
    const reason = await safeLine(grounds.reason ?? '', this.#context.secrets);
    return renderComment({ ...grounds, reason, ...facts });
  }

  async #link({ issue, isFix, pullRequest }: BackLink, grounds: Grounds): Promise<void> {
    if (isFinding(issue)) return;
    await this.#askAssignee(issue, pullRequest);
    await this.#tryComment(issue, async (source) => {
      const { url } = pullRequest;
      const text = await this.#text(grounds, { url, isFix });
      await source.ensureComment?.(issue, { key: url, text });
    });
  }

  async #askAssignee(issue: Issue, pullRequest: PullRequestLink): Promise<void> {
    if (!this.#publisher.askForReview) return;
    try {
      const assignee = await this.#source?.assignee?.(issue);
      if (assignee) await this.#publisher.askForReview(pullRequest, assignee);
    } catch (error) {
      this.#warn(`The assignee of ${issue.shortId} is not asked for a review.`, error);
    }
  }

  async #tryComment(issue: Issue, work: (source: IssueSource) => Promise<void>): Promise<void> {
    if (!this.#source || !this.#mayComment || isFinding(issue)) return;
    try {
      await work(this.#source);
    } catch (error) {
      this.#mayComment = !endsTheRun(error);
      const subject = this.#mayComment ? `${issue.shortId} gets` : 'The issues get';
      this.#warn(`${subject} no link to the pull request.`, error);
    }
  }

  #warn(what: string, error: unknown): void {
    this.#context.signal.throwIfAborted();
    this.#context.onProgress({ type: 'warning', message: `${what} ${messageOf(error)}` });
  }
}
