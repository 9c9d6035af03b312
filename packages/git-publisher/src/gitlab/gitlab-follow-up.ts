import { BugbotError } from '@bugbot/core';
import * as v from 'valibot';
import { createOnce } from '../create-once.js';
import { isRefusal } from '../host-refusal.js';
import { answerBody } from '../pull-follow-up.js';
import type { MessageRef, PullAnswer, PullChanges, PullFollowUp } from '../pull-follow-up.js';
import type { CheckOutput, CommitChecks, FailedCheck } from '../pull-follow-up.js';
import type { PullMessage, PullState } from '../pull-follow-up.js';
import { checkBodyLength } from '../pull-request.js';
import type { Accounts } from './accounts.js';
import { listedAnswers, withAnswerList } from './answer-list.js';
import { listDiscussions, type Discussion } from './discussions.js';
import type { GitLabApi, GitLabSend } from './gitlab-api.js';
import { GITLAB_FACTS } from './gitlab-facts.js';
import { inertText } from './inert-text.js';
import { readMessages } from './merge-request-messages.js';
import { detailsOf, isStillOpen, readMergeRequest, titleFor } from './merge-request.js';
import type { MergeRequest } from './merge-request.js';
import type { PipelineChecks } from './pipeline-checks.js';

/** Reading a merge request makes GitLab look for conflicts, in the background. */
const CONFLICT_PAUSES_MS = [500, 1000, 2000];
const STILL_CHECKING = ['preparing', 'unchecked', 'checking'];

const NoteSchema = v.object({ id: v.number() });

/** What it uses of its project. */
interface Shared {
  api: GitLabApi;
  accounts: Accounts;
  checks: PipelineChecks;
}

export class GitLabFollowUp implements PullFollowUp {
  readonly #shared: Shared;
  readonly #api: GitLabApi;
  readonly #number: number;

  constructor(number: number, shared: Shared) {
    this.#shared = shared;
    this.#api = shared.api;
    this.#number = number;
  }

  async state(): Promise<PullState> {
    const isChecking = (one: MergeRequest) => STILL_CHECKING.includes(one.detailed_merge_status);
    let request = await this.#read();
    for (const pause of CONFLICT_PAUSES_MS) {
      if (!isStillOpen(request) || !isChecking(request)) break;
      await this.#api.pause(pause);
      request = await this.#read();
    }
    // `has_conflicts` is also true where the branch is gone or has no commits.
    const isEmpty = request.detailed_merge_status === 'commits_status';
    const isKnown = isStillOpen(request) && !isChecking(request) && !isEmpty;
    const hasConflict = isKnown ? request.has_conflicts : null;
    return { ...detailsOf(request), branch: request.source_branch, hasConflict };
  }

  messages(): Promise<PullMessage[]> {
    return readMessages(this.#api, this.#shared.accounts, this.#number);
  }

  checks(commit: string): Promise<CommitChecks> {
    return this.#shared.checks.read(commit, this.#number);
  }

  checkOutput(check: FailedCheck): Promise<CheckOutput> {
    return this.#shared.checks.output(check);
  }

  /** GitLab refuses a second reaction of one name, which is as good as done. */
  async acknowledge({ id }: MessageRef): Promise<void> {
    try {
      await this.#write('react to', (rest, project) =>
        rest.MergeRequestNoteAwardEmojis.award(project, this.#number, id, 'eyes'),
      );
    } catch (error) {
      this.#api.throwIfAborted();
      if (!(error instanceof BugbotError)) throw error;
    }
  }

  async ensureAnswer(answer: PullAnswer): Promise<void> {
    const { id } = await this.#ensureNote(answer);
    await this.#api.orWarn(`record an answer in merge request !${this.#number}`, async () => {
      const { accounts } = this.#shared;
      // A person could still edit a listed note after leaving the project.
      if (!(await accounts.isBot(await accounts.self()))) return;
      const { description } = await this.#read();
      const ids = listedAnswers(description);
      if (!ids.includes(id))
        await this.#edit({ description: withAnswerList(description, [...ids, id]) });
    });
  }

  /** A note that stands alone gets no reply: that would open a thread, which can block the merge. */
  async #ensureNote(answer: PullAnswer): Promise<{ id: number }> {
    const { to, key } = answer;
    const number = this.#number;
    const body = answerBody({ key, body: inertText(answer.body) }, number, GITLAB_FACTS);
    const discussions = await listDiscussions(this.#api, number);
    const found = await this.#findOwn(discussions, key);
    if (found) return found;
    const post = (send: GitLabSend) =>
      createOnce(
        () => this.#api.call(`comment on merge request !${number}`, NoteSchema, send),
        async () => this.#findOwn(await listDiscussions(this.#api, number), key),
      );

    const thread = discussions.find(
      ({ individual_note: isAlone, notes }) =>
        !isAlone && notes.some(({ id }) => id === to?.id || id === to?.threadId),
    );
    if (thread) {
      try {
        return await post((rest, project) =>
          rest.MergeRequestDiscussions.addNote(project, number, thread.id, body),
        );
      } catch (error) {
        if (!isRefusal(error, 400, 404)) throw error;
      }
    }
    return post((rest, project) => rest.MergeRequestNotes.create(project, number, body));
  }

  async update(changes: PullChanges): Promise<void> {
    const request = await this.#read();
    const now = detailsOf(request);
    const draft = isStillOpen(request) ? (changes.draft ?? now.draft) : now.draft;
    const isRetitled = draft !== now.draft || (changes.title ?? now.title) !== now.title;
    const title = isRetitled ? titleFor(changes.title ?? now.title, draft) : request.title;
    const fields = {
      ...(title !== request.title && { title }),
      ...newDescription(request, changes.body),
    };
    if (Object.keys(fields).length > 0) await this.#edit(fields);
  }

  async close(body?: string): Promise<void> {
    const request = await this.#read();
    if (!isStillOpen(request)) return;
    await this.#edit({ stateEvent: 'close', ...newDescription(request, body) });
  }

  #read(): Promise<MergeRequest> {
    return readMergeRequest(this.#api, this.#number);
  }

  async #findOwn(discussions: Discussion[], key: string): Promise<{ id: number } | undefined> {
    for (const { id, system, body, author } of discussions.flatMap(({ notes }) => notes)) {
      if (!system && body.includes(key) && (await this.#shared.accounts.isOurs(author)))
        return { id };
    }
    return undefined;
  }

  async #edit(fields: { title?: string; description?: string; stateEvent?: 'close' }) {
    await this.#write('update', (rest, project) =>
      rest.MergeRequests.edit(project, this.#number, fields),
    );
  }

  #write(verb: string, send: GitLabSend): Promise<unknown> {
    return this.#api.call(`${verb} merge request !${this.#number}`, v.unknown(), send);
  }
}

/** Nothing where it would stay as it is. GitLab drops the white space at its end. */
function newDescription(request: MergeRequest, body: string | undefined) {
  if (body === undefined || body === detailsOf(request).body) return {};
  const description = withAnswerList(inertText(body), listedAnswers(request.description));
  checkBodyLength({ branch: request.source_branch, body: description }, GITLAB_FACTS);
  return description.trimEnd() === request.description.trimEnd() ? {} : { description };
}
