import { messageOf } from '@bugbot/core/internal';
import * as v from 'valibot';
import type {
  InlineComment,
  NewReview,
  PostedComment,
  PullRequestReview,
} from '../pull-request-review.js';
import { createOnce } from '../create-once.js';
import { NO_RETRY } from './create-octokit.js';
import type { GitHubApi, Send, SendPage } from './github-api.js';
import { isRefusal, nullOn } from '../host-refusal.js';
import { readPull } from './read-pull.js';
import { listThreads, resolveThread } from './review-threads.js';
import { WriteAccess } from './write-access.js';

/** A comment, a review or an inline comment. */
const PostSchema = v.object({
  id: v.number(),
  user: v.nullish(v.object({ login: v.string() })),
  body: v.nullish(v.string(), ''),
  path: v.nullish(v.string(), ''),
  commit_id: v.nullish(v.string()),
  original_commit_id: v.nullish(v.string()),
  line: v.nullish(v.number(), null),
  start_line: v.nullish(v.number(), null),
  in_reply_to_id: v.nullish(v.number()),
});

type Post = v.InferOutput<typeof PostSchema>;

export class GitHubReview implements PullRequestReview {
  readonly #api: GitHubApi;
  readonly #number: number;
  readonly #login: () => Promise<string>;
  readonly #access: WriteAccess;
  #hasWarned = false;

  constructor(api: GitHubApi, number: number, login: () => Promise<string>) {
    this.#api = api;
    this.#number = number;
    this.#login = login;
    this.#access = new WriteAccess(api);
  }

  async isHead(commit: string): Promise<boolean> {
    return (await readPull(this.#api, this.#number))?.details.headCommit === commit;
  }

  async summary(marker: string): Promise<string | null> {
    return (await this.#summaries(marker))[0]?.body ?? null;
  }

  async ensureSummary(marker: string, text: string): Promise<void> {
    const body = text.startsWith(marker) ? text : `${marker}\n${text}`;
    if (await this.#editSummary(marker, body)) return;
    await this.#create(
      (rest, repository) =>
        rest.issues.createComment({ ...repository, ...NO_RETRY, issue_number: this.#number, body }),
      async () => (await this.#summaries(marker))[0],
    );
    // Another run may have posted one at the same time.
    await this.#editSummary(marker, body);
  }

  async keepOneSummary(marker: string): Promise<{ id: number; body: string } | undefined> {
    const [first, ...later] = await this.#summaries(marker);
    for (const { id } of later) {
      await this.#edit((rest, repository) =>
        rest.issues.deleteComment({ ...repository, comment_id: id }),
      );
    }
    return first;
  }

  async ownComments(): Promise<PostedComment[]> {
    const login = await this.#login();
    const comments = await this.#list((rest, page) =>
      rest.pulls.listReviewComments({ ...page, pull_number: this.#number }),
    );
    const answered = new Set(comments.map((comment) => comment.in_reply_to_id));
    return comments
      .filter((comment) => comment.user?.login === login && !comment.in_reply_to_id)
      .map(({ id, body, path, line, start_line: startLine, ...on }) => ({
        ...{ id, body, path, line, startLine },
        commit: on.original_commit_id ?? on.commit_id ?? null,
        hasReplies: answered.has(id),
      }));
  }

  async deleteComment(id: number): Promise<void> {
    await this.#edit((rest, repository) =>
      rest.pulls.deleteReviewComment({ ...repository, comment_id: id }),
    );
  }

  async editComment(id: number, body: string): Promise<void> {
    await this.#edit((rest, repository) =>
      rest.pulls.updateReviewComment({ ...repository, comment_id: id, body }),
    );
  }

  /**
   * GitHub refuses a whole review for one bad anchor, without saying which.
   * The comments are then sent one by one, and the body after them.
   */
  async post(review: NewReview): Promise<number[]> {
    const { commit, body, comments } = review;
    if (await isAccepted(this.#postReview(review), comments.length > 0)) return [];
    const refused: number[] = [];
    for (const [index, comment] of comments.entries()) {
      if (!(await isAccepted(this.#postComment(commit, comment), true))) refused.push(index);
    }
    if (body && refused.length < comments.length) {
      await this.#postReview({ commit, body, comments: [] });
    }
    return refused;
  }

  /** GitHub lets a pull request's author resolve threads too, so the permission is asked for. */
  async resolvedComments(): Promise<Set<number>> {
    const ids = new Set<number>();
    try {
      const threads = await listThreads(this.#api, this.#number);
      for (const { isResolved, resolvedBy, commentId } of threads) {
        if (isResolved && (await this.#access.isHeldBy(resolvedBy))) ids.add(commentId);
      }
      return ids;
    } catch (error) {
      this.#warn(error);
      return new Set();
    }
  }

  async resolveThreads(commentIds: Iterable<number>): Promise<void> {
    const wanted = new Set(commentIds);
    if (wanted.size === 0) return;
    try {
      for (const { id, isResolved, commentId } of await listThreads(this.#api, this.#number)) {
        if (!isResolved && wanted.has(commentId)) await resolveThread(this.#api, id);
      }
    } catch (error) {
      this.#warn(error);
    }
  }

  #postReview({ commit, body, comments }: NewReview): Promise<void> {
    const pull = { pull_number: this.#number };
    const fields = { ...pull, commit_id: commit, body, comments: comments.map(commentFields) };
    return this.#create(
      (rest, repository) =>
        rest.pulls.createReview({ ...repository, ...NO_RETRY, ...fields, event: 'COMMENT' }),
      async () => {
        if (comments.length > 0) return this.#findComments(comments);
        const reviews = await this.#own((rest, page) =>
          rest.pulls.listReviews({ ...page, ...pull }),
        );
        return reviews.find((one) => one.commit_id === commit && isSameText(one.body, body));
      },
    );
  }

  #postComment(commit: string, comment: InlineComment): Promise<void> {
    const fields = { pull_number: this.#number, commit_id: commit, ...commentFields(comment) };
    return this.#create(
      (rest, repository) =>
        rest.pulls.createReviewComment({ ...repository, ...NO_RETRY, ...fields }),
      () => this.#findComments([comment]),
    );
  }

  async #findComments(comments: readonly InlineComment[]): Promise<true | undefined> {
    const own = await this.ownComments();
    const isPosted = ({ path, body }: InlineComment) =>
      own.some((one) => one.path === path && isSameText(one.body, body));
    return comments.every(isPosted) || undefined;
  }

  /** False where there is none. */
  async #editSummary(marker: string, body: string): Promise<boolean> {
    const existing = await this.keepOneSummary(marker);
    if (!existing) return false;
    if (isSameText(existing.body, body)) return true;
    return this.#edit((rest, repository) =>
      rest.issues.updateComment({ ...repository, comment_id: existing.id, body }),
    );
  }

  /** GitHub lists them by ascending id. */
  async #summaries(marker: string): Promise<Post[]> {
    const comments = await this.#own((rest, page) =>
      rest.issues.listComments({ ...page, issue_number: this.#number }),
    );
    return comments.filter(({ body }) => body.startsWith(marker));
  }

  async #own(send: SendPage): Promise<Post[]> {
    const login = await this.#login();
    return (await this.#list(send)).filter(({ user }) => user?.login === login);
  }

  #list(send: SendPage): Promise<Post[]> {
    const action = `read the comments of pull request ${this.#number}`;
    return this.#api.list({ action, permission: 'pull-requests: read' }, PostSchema, send);
  }

  async #create(send: Send, find: () => Promise<unknown>): Promise<void> {
    await createOnce(() => this.#write(send), find);
  }

  /** False where the comment is gone. */
  async #edit(send: Send): Promise<boolean> {
    return (await this.#write(send).then(() => true, nullOn(404))) ?? false;
  }

  #write(send: Send): Promise<unknown> {
    const action = `comment on pull request ${this.#number}`;
    return this.#api.call({ action, permission: 'pull-requests: write' }, v.unknown(), send);
  }

  #warn(error: unknown): void {
    this.#api.throwIfAborted();
    if (this.#hasWarned) return;
    this.#hasWarned = true;
    this.#api.warn(`Review threads are left as they are. ${messageOf(error)}`);
  }
}

async function isAccepted(write: Promise<void>, hasAnchors: boolean): Promise<boolean> {
  try {
    await write;
    return true;
  } catch (error) {
    if (hasAnchors && isRefusal(error, 422)) return false;
    throw error;
  }
}

function commentFields({ path, line, startLine, body }: InlineComment) {
  const side = 'RIGHT' as const;
  // GitHub refuses a range of one line.
  const isRange = startLine !== null && startLine !== line;
  return { path, body, line, side, ...(isRange && { start_line: startLine, start_side: side }) };
}

/** A comment that was saved in the browser has CRLF, and GitHub may trim its ends. */
function isSameText(one: string, other: string): boolean {
  return one.replaceAll('\r\n', '\n').trim() === other.replaceAll('\r\n', '\n').trim();
}
