import * as v from 'valibot';
import { createOnce } from '../create-once.js';
import { isRefusal, nullOn } from '../host-refusal.js';
import type { NewReview, PostedComment, PullRequestReview } from '../pull-request-review.js';
import type { Accounts } from './accounts.js';
import { commentPositions } from './comment-positions.js';
import { listDiscussions, type DiscussionNote } from './discussions.js';
import type { GitLabApi, GitLabSend } from './gitlab-api.js';
import { inertText } from './inert-text.js';
import { ensureMarkedNote, isSameNote, markedNotes, threadsOfOurs } from './marked-note.js';
import type { NotePlace, StartedThread } from './marked-note.js';
import { readMergeRequest } from './merge-request.js';
import { postJson } from './post-json.js';
import { readThreadText, REWRITE_MARKER, threadText, withSuggestionRange } from './thread-text.js';

const SettingsSchema = v.object({
  resolve_outdated_diff_discussions: v.nullish(v.boolean(), false),
});

export class GitLabReview implements PullRequestReview {
  readonly #api: GitLabApi;
  readonly #accounts: Accounts;
  readonly #number: number;
  readonly #notes: NotePlace;
  /** Our inline threads as last listed, by their first note. */
  #inline = new Map<number, StartedThread>();

  constructor(api: GitLabApi, accounts: Accounts, number: number) {
    this.#api = api;
    this.#accounts = accounts;
    this.#number = number;
    this.#notes = {
      list: () => listDiscussions(api, number),
      create: (body) =>
        this.#write((rest, project) => rest.MergeRequestNotes.create(project, number, body)),
      edit: ({ note }, body) =>
        this.#write((rest, project) =>
          rest.MergeRequestNotes.edit(project, number, note.id, { body }),
        ),
    };
  }

  async isHead(commit: string): Promise<boolean> {
    return (await this.#head()) === commit;
  }

  async summary(marker: string): Promise<string | null> {
    return (await markedNotes(this.#accounts, this.#notes, marker))[0]?.note.body ?? null;
  }

  async ensureSummary(marker: string, text: string): Promise<void> {
    const body = inertText(text.startsWith(marker) ? text : `${marker}\n${text}`);
    await ensureMarkedNote(this.#accounts, this.#notes, { marker, body });
    await this.keepOneSummary(marker);
  }

  async keepOneSummary(marker: string): Promise<void> {
    const [, ...others] = await markedNotes(this.#accounts, this.#notes, marker);
    for (const { note } of others) await this.deleteComment(note.id);
  }

  /**
   * The review's own body is left out: GitLab would show it as a second summary. Draft notes are
   * not used, as publishing them would also publish those that the token's user wrote by hand.
   */
  async post({ commit, comments }: NewReview): Promise<number[]> {
    const positions = await commentPositions(this.#api, this.#number, commit, comments);
    const refused: number[] = [];
    for (const [index, comment] of comments.entries()) {
      const position = positions[index];
      const body = threadText(withSuggestionRange(comment), commit);
      if (!position || !(await this.#startThread(body, position))) refused.push(index);
    }
    return refused;
  }

  async ownComments(): Promise<PostedComment[]> {
    const threads = await this.#listInline();
    const head = threads.length > 0 ? await this.#head() : null;
    const comments: PostedComment[] = [];
    for (const { thread, note } of threads) {
      const replies = thread.notes.slice(1).filter(({ system }) => !system);
      const rewrite = await this.#lastRewrite(replies);
      // A note whose line was edited keeps its position in an older diff.
      const line = note.position?.head_sha === head ? note.position.new_line : null;
      const range = note.position?.line_range;
      const [start, end] = [range?.start, range?.end].map((one) =>
        Number(one?.line_code.split('_')[2]),
      );
      // A push moves the line, but not always the range.
      const above = start && end ? end - start : 0;
      comments.push({
        ...{ id: note.id, path: note.position?.new_path ?? '', line },
        startLine: line !== null && above > 0 ? line - above : null,
        ...readThreadText(rewrite ?? note.body),
        hasReplies: replies.length > 0,
      });
    }
    return comments;
  }

  /** Where an earlier token wrote the comment and this one may not edit it, a reply stands for it. */
  async editComment(id: number, body: string): Promise<void> {
    if (!this.#inline.has(id)) await this.#listInline();
    const found = this.#inline.get(id);
    if (!found) return;
    const text = threadText(body, readThreadText(found.note.body).commit);
    try {
      await this.#notes.edit(found, text).catch(nullOn(404));
    } catch (error) {
      if (!isRefusal(error, 403)) throw error;
      await this.#rewriteInReply(found, text);
    }
  }

  /** An earlier token's note stays, unless this one is a Maintainer's. */
  async deleteComment(id: number): Promise<void> {
    await this.#write((rest, project) =>
      rest.MergeRequestNotes.remove(project, this.#number, id),
    ).catch(nullOn(403, 404));
  }

  /** GitLab lets a merge request's author resolve threads too, so the role is asked for. */
  async resolvedComments(): Promise<Set<number>> {
    let ids = new Set<number>();
    await this.#api.orWarn('read which review threads are resolved', async () => {
      const resolved: DiscussionNote[] = [];
      for (const { notes } of await this.#notes.list()) {
        const [first] = notes;
        const isResolved = notes.every((note) => note.resolved || !note.resolvable);
        if (!first?.position || !isResolved) continue;
        if (await this.#accounts.mayWrite(first.resolved_by)) resolved.push(first);
      }
      ids = new Set((await this.#withoutPushes(resolved)).map(({ id }) => id));
    });
    return ids;
  }

  async resolveThreads(commentIds: Iterable<number>): Promise<void> {
    const wanted = new Set(commentIds);
    if (wanted.size === 0) return;
    const action = 'resolve a review thread';
    await this.#api.orWarn(action, async () => {
      for (const { thread, note } of await this.#listInline()) {
        if (note.resolved || !wanted.has(note.id)) continue;
        await this.#api.call(action, v.unknown(), (rest, project) =>
          rest.MergeRequestDiscussions.resolve(project, this.#number, thread.id, true),
        );
      }
    });
  }

  /** A project can have a push resolve the threads whose lines it edits, in the pusher's name. That is no verdict. */
  async #withoutPushes(resolved: DiscussionNote[]): Promise<DiscussionNote[]> {
    if (resolved.length === 0) return [];
    const head = await this.#head();
    const current = resolved.filter(({ position }) => position?.head_sha === head);
    if (current.length === resolved.length) return resolved;
    const settings = await this.#api.call('read the project', SettingsSchema, (rest, project) =>
      rest.Projects.show(project),
    );
    return settings.resolve_outdated_diff_discussions ? current : resolved;
  }

  /** False where GitLab refuses the position. */
  async #startThread(body: string, position: object): Promise<boolean> {
    const path = `merge_requests/${this.#number}/discussions`;
    try {
      await createOnce(
        () => postJson(this.#api, this.#commenting, path, { body, position }),
        async () => (await this.#listInline()).find(({ note }) => isSameNote(note.body, body)),
      );
      return true;
    } catch (error) {
      if (isRefusal(error, 400)) return false;
      throw error;
    }
  }

  async #rewriteInReply({ thread, note }: StartedThread, text: string): Promise<void> {
    const find = async () => {
      await this.#listInline();
      const last = await this.#lastRewrite(this.#inline.get(note.id)?.thread.notes ?? []);
      return (last !== undefined && isSameNote(last, text)) || undefined;
    };
    if (await find()) return;
    const reply: GitLabSend = (rest, project) =>
      rest.MergeRequestDiscussions.addNote(project, this.#number, thread.id, REWRITE_MARKER + text);
    await createOnce(() => this.#write(reply), find);
  }

  async #lastRewrite(notes: DiscussionNote[]): Promise<string | undefined> {
    for (const { body, author } of notes.toReversed()) {
      if (body.startsWith(REWRITE_MARKER) && (await this.#accounts.isOurs(author))) {
        return body.slice(REWRITE_MARKER.length);
      }
    }
    return undefined;
  }

  async #listInline(): Promise<StartedThread[]> {
    const all = await this.#notes.list();
    const threads = await threadsOfOurs(this.#accounts, all, ({ position }) => position !== null);
    this.#inline = new Map(threads.map((found) => [found.note.id, found]));
    return threads;
  }

  async #head(): Promise<string> {
    return (await readMergeRequest(this.#api, this.#number)).sha;
  }

  get #commenting(): string {
    return `comment on merge request !${this.#number}`;
  }

  #write(send: GitLabSend): Promise<unknown> {
    return this.#api.call(this.#commenting, v.unknown(), send);
  }
}
