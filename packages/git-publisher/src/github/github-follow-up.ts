import { BugbotError, messageOf, oneLine } from '@bugbot/core/internal';
import * as v from 'valibot';
import { answerBody } from '../pull-follow-up.js';
import type { PullAnswer, MessageRef, PullChanges, PullFollowUp } from '../pull-follow-up.js';
import type { CheckOutput, CommitChecks, FailedCheck } from '../pull-follow-up.js';
import type { PullMessage, PullState } from '../pull-follow-up.js';
import { checkBodyLength } from '../pull-request.js';
import { readCheckOutput } from './check-output.js';
import type { ChecksReader } from './commit-checks.js';
import { createOnce } from '../create-once.js';
import { NO_RETRY } from './create-octokit.js';
import type { GitHubApi, Send } from './github-api.js';
import { GITHUB_FACTS, MAX_TITLE_LENGTH } from './github-facts.js';
import { isRefusal } from '../host-refusal.js';
import { listMessages, listMessagesOf } from './pull-messages.js';
import type { FullPull } from './read-pull.js';
import { listThreads } from './review-threads.js';

/** GitHub starts to work out `mergeable` only when it is asked. */
const MERGEABLE_PAUSES_MS = [500, 1000, 2000];

// REST cannot change a draft state, nor react to a review.
const TO_DRAFT = `mutation ($id: ID!) {
  convertPullRequestToDraft(input: { pullRequestId: $id }) { clientMutationId }
}`;
const TO_READY = `mutation ($id: ID!) {
  markPullRequestReadyForReview(input: { pullRequestId: $id }) { clientMutationId }
}`;
const REACT = `mutation ($id: ID!) {
  addReaction(input: { subjectId: $id, content: EYES }) { clientMutationId }
}`;

/** What it uses of its repository. */
interface Shared {
  api: GitHubApi;
  checks: ChecksReader;
  login: () => Promise<string>;
  readPull: () => Promise<FullPull>;
}

export class GitHubFollowUp implements PullFollowUp {
  readonly #shared: Shared;
  readonly #api: GitHubApi;
  readonly #number: number;
  #author: string | undefined;

  constructor(number: number, shared: Shared) {
    this.#shared = shared;
    this.#api = shared.api;
    this.#number = number;
  }

  async state(): Promise<PullState> {
    let pull = await this.#read();
    for (const pause of MERGEABLE_PAUSES_MS) {
      if (pull.details.state === 'closed' || pull.mergeable !== null) break;
      await this.#api.pause(pause);
      pull = await this.#read();
    }
    const { details, branch, mergeable } = pull;
    const isKnown = details.state === 'open' && mergeable !== null;
    return { ...details, branch, hasConflict: isKnown ? !mergeable : null };
  }

  async messages(): Promise<PullMessage[]> {
    const listed = await listMessages(this.#api, this.#number);
    const hasThreads = listed.some(({ kind }) => kind === 'inline');
    const resolved = new Set<number | null>(hasThreads ? await this.#resolvedThreads() : []);
    const messages: PullMessage[] = [];
    for (const message of listed) {
      const isOwn = await this.#isOwn(message);
      messages.push({ ...message, isOwn, isResolved: resolved.has(message.threadId) });
    }
    return messages;
  }

  checks(commit: string): Promise<CommitChecks> {
    return this.#shared.checks.read(commit);
  }

  checkOutput(check: FailedCheck): Promise<CheckOutput> {
    return readCheckOutput(this.#api, check);
  }

  async acknowledge({ kind, id }: MessageRef): Promise<void> {
    const fields = { ...NO_RETRY, comment_id: id, content: 'eyes' } as const;
    try {
      if (kind === 'review') await this.#reactToReview(id);
      else {
        await this.#write('react to', (rest, repository) =>
          kind === 'inline'
            ? rest.reactions.createForPullRequestReviewComment({ ...repository, ...fields })
            : rest.reactions.createForIssueComment({ ...repository, ...fields }),
        );
      }
    } catch (error) {
      this.#api.throwIfAborted();
      if (!(error instanceof BugbotError)) throw error;
    }
  }

  async ensureAnswer(answer: PullAnswer): Promise<void> {
    const { to, key } = answer;
    const body = answerBody(answer, this.#number, GITHUB_FACTS);
    const threadId = to?.threadId ?? null;
    const find = async () =>
      (await this.#findOwn('comment', key)) ??
      (threadId === null ? undefined : await this.#findOwn('inline', key));
    const post = (send: Send) => createOnce(() => this.#write('comment on', send), find);
    if (await find()) return;

    if (threadId !== null) {
      const reply = { ...NO_RETRY, pull_number: this.#number, comment_id: threadId, body };
      try {
        await post((rest, repository) =>
          rest.pulls.createReplyForReviewComment({ ...repository, ...reply }),
        );
        return;
      } catch (error) {
        if (!isRefusal(error, 404, 422)) throw error;
      }
    }
    await post((rest, repository) =>
      rest.issues.createComment({ ...repository, ...NO_RETRY, issue_number: this.#number, body }),
    );
  }

  async update(changes: PullChanges): Promise<void> {
    const { details: now, branch, nodeId } = await this.#read();
    const { body = now.body, draft = now.draft } = changes;
    const title =
      changes.title === undefined ? now.title : oneLine(changes.title, MAX_TITLE_LENGTH);
    if (body !== now.body) checkBodyLength({ branch, body }, GITHUB_FACTS);

    // The body comes last, since its marker tells the next run that nothing is left to do.
    if (draft !== now.draft && now.state === 'open') await this.#setDraft(nodeId, draft);
    if (title === now.title && body === now.body) return;
    await this.#edit({ ...(title !== now.title && { title }), ...(body !== now.body && { body }) });
  }

  async close(body?: string): Promise<void> {
    const { details, branch } = await this.#read();
    if (details.state === 'closed') return;
    if (body !== undefined) checkBodyLength({ branch, body }, GITHUB_FACTS);
    await this.#edit({ state: 'closed', body });
  }

  async #read(): Promise<FullPull> {
    const pull = await this.#shared.readPull();
    this.#author = pull.author;
    return pull;
  }

  /** A job may read with the workflow's token what it wrote with an App's, as it did the pull request. */
  async #isOwn({ author, isBot }: { author: string; isBot: boolean }): Promise<boolean> {
    if (author === (await this.#shared.login())) return true;
    return isBot && author === (this.#author ?? (await this.#read()).author);
  }

  async #findOwn(kind: 'comment' | 'inline', key: string): Promise<true | undefined> {
    for (const message of await listMessagesOf(this.#api, this.#number, kind)) {
      if (message.text.includes(key) && (await this.#isOwn(message))) return true;
    }
    return undefined;
  }

  async #resolvedThreads(): Promise<number[]> {
    try {
      const threads = await listThreads(this.#api, this.#number);
      return threads.filter(({ isResolved }) => isResolved).map(({ commentId }) => commentId);
    } catch (error) {
      if (!isDenied(error)) throw error;
      this.#api.warn(
        `All threads of pull request ${this.#number} count as unresolved. ${messageOf(error)}`,
      );
      return [];
    }
  }

  async #reactToReview(id: number): Promise<void> {
    const purpose = this.#purpose('react to');
    const review = await this.#api.call(
      purpose,
      v.object({ node_id: v.string() }),
      (rest, repository) =>
        rest.pulls.getReview({ ...repository, pull_number: this.#number, review_id: id }),
    );
    await this.#api.graphql(purpose, v.unknown(), REACT, { id: review.node_id });
  }

  async #setDraft(id: string, draft: boolean): Promise<void> {
    // Users report that `pull-requests: write` is not enough for this.
    const purpose = {
      ...this.#purpose('change the draft state of'),
      permission: 'contents: write',
    };
    try {
      await this.#api.graphql(purpose, v.unknown(), draft ? TO_DRAFT : TO_READY, { id });
    } catch (error) {
      if (!isDenied(error)) throw error;
      const wanted = draft ? 'a draft' : 'ready for review';
      this.#api.warn(
        `Mark pull request ${this.#number} as ${wanted} yourself. ${messageOf(error)}`,
      );
    }
  }

  async #edit(fields: { title?: string; body?: string; state?: 'closed' }): Promise<void> {
    await this.#write('update', (rest, repository) =>
      rest.pulls.update({ ...repository, pull_number: this.#number, ...fields }),
    );
  }

  #write(verb: string, send: Send): Promise<unknown> {
    return this.#api.call(this.#purpose(verb), v.unknown(), send);
  }

  #purpose(verb: string) {
    return { action: `${verb} pull request ${this.#number}`, permission: 'pull-requests: write' };
  }
}

/** Asking again would not help, as it may after an outage. */
function isDenied(error: unknown): boolean {
  return error instanceof BugbotError && error.kind === 'access';
}
