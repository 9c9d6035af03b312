import { randomUUID } from 'node:crypto';
import { decodeText, memoize } from '@bugbot/core/internal';
import * as v from 'valibot';
import type { HostHistory, PastPullRequest, PushedCommit, Remark } from '../host-history.js';
import { isRefusal, nullOn } from '../host-refusal.js';
import { AccountSchema, type Accounts } from './accounts.js';
import type { GitLabApi } from './gitlab-api.js';
import { isBugbot } from './gitlab-facts.js';
import {
  isFromFork,
  isStillOpen,
  ListedMergeRequestSchema,
  type ListedMergeRequest,
} from './merge-request.js';
import { mergeRequestsFrom } from './merge-requests.js';

const MAX_COMMITS = 1000;
const MAX_REMARKS = 20;
const MAX_FILE_BYTES = 1024 * 1024;
/** What a deleted account wrote goes to this user. It has a number where the name was taken. */
const GHOST = /^ghost\d*$/;

const text = v.nullish(v.string(), '');
const IdSchema = v.object({ id: v.string() });
const BranchSchema = v.object({ name: v.string(), commit: IdSchema });
const FileSchema = v.object({ size: v.number(), content: text });
const NoteSchema = v.object({ system: v.boolean(), body: text, author: v.nullish(AccountSchema) });
const CommitSchema = v.object({
  id: v.string(),
  message: text,
  author_name: text,
  author_email: text,
  committer_name: text,
  committer_email: text,
  committed_date: v.nullish(v.string()),
});

export class GitLabHistory implements HostHistory {
  readonly #api: GitLabApi;
  readonly #accounts: Accounts;

  constructor(api: GitLabApi, accounts: Accounts) {
    this.#api = api;
    this.#accounts = accounts;
  }

  async *pullRequests(
    options: Parameters<HostHistory['pullRequests']>[0],
  ): AsyncIterable<PastPullRequest> {
    // The second listing has the open ones again, and an update can put one on two pages.
    const seen = new Set<number>();
    for await (const request of this.#recent(options.closedSince)) {
      const { iid: number, web_url: url, title, description: body, author } = request;
      if (seen.has(number)) continue;
      seen.add(number);
      if (isStillOpen(request)) {
        const isByWriter = () => this.#accounts.mayWrite(author);
        options.onOpen?.({ number, url, title, body, isByWriter });
      }
      const isCandidate = request.source_branch.startsWith(options.branchPrefix);
      if (isCandidate && (await this.#isTrusted(request))) yield toPast(request);
    }
  }

  async hasPullRequest(branch: string, commits?: string[]): Promise<boolean> {
    const requests = await mergeRequestsFrom(this.#api, branch);
    return requests.some((one) => isStillOpen(one) || (commits?.includes(one.sha) ?? true));
  }

  async pullCommits(number: number): Promise<PushedCommit[]> {
    const newestFirst = await this.#api.list(
      `list the commits of merge request !${number}`,
      CommitSchema,
      (rest, project, paging) => rest.MergeRequests.allCommits(project, number, paging),
    );
    return newestFirst.reverse().map(toPushed);
  }

  async maintainerRemarks(number: number): Promise<Remark[]> {
    const remarks: Remark[] = [];
    const newestFirst = this.#api.pages(
      `read the comments on merge request !${number}`,
      NoteSchema,
      (rest, project, paging) =>
        rest.MergeRequestNotes.all(project, number, {
          ...paging,
          orderBy: 'created_at',
          sort: 'desc',
        }),
    );
    for await (const notes of newestFirst) {
      for (const { system, body, author } of notes) {
        if (system || !body.trim() || !author || !(await this.#accounts.mayWrite(author))) continue;
        if (await this.#accounts.isBot(author)) continue;
        remarks.unshift({ author: author.username, text: body.trim() });
        if (remarks.length === MAX_REMARKS) return remarks;
      }
    }
    return remarks;
  }

  /** GitLab finds only an address that its owner has made public. */
  async loginOf(email: string): Promise<string | null> {
    const found = await this.#api
      .call('look up an e-mail address', v.array(AccountSchema), (rest) =>
        rest.Users.all({ search: email }),
      )
      .catch(nullOn(403, 404));
    // The search also matches names, and a stranger can take any.
    const writers = [];
    for (const user of found ?? []) if (await this.#accounts.mayWrite(user)) writers.push(user);
    return writers.length === 1 ? (writers[0]?.username ?? null) : null;
  }

  async branches(prefix: string): Promise<{ name: string; commit: string }[]> {
    // GitLab repeats its answer to the same parameters for 30 seconds, also after a push. With a
    // search it ignores the page token, so a new one gets the present tips.
    const filter = { search: `^${prefix}`, pageToken: randomUUID() };
    const listed = await this.#api.list('list branches', BranchSchema, (rest, project, paging) =>
      rest.Branches.all(project, { ...paging, ...filter }),
    );
    // The search ignores case, and its first page may hold those of the later ones too.
    return [...new Map(listed.map((branch) => [branch.name, branch])).values()]
      .filter(({ name }) => name.startsWith(prefix))
      .map(({ name, commit }) => ({ name, commit: commit.id }));
  }

  contains(commit: string, ancestor: string): Promise<boolean | null> {
    return this.#containedIn(commit)(ancestor);
  }

  async mergeBase(base: string, head: string): Promise<string | null> {
    return this.#mergeBase(base, head).catch(nullOn(400, 404));
  }

  async commitsAhead(base: string, head: string): Promise<PushedCommit[]> {
    const compared = await this.#api
      .call('compare commits', v.object({ commits: v.array(CommitSchema) }), (rest, project) =>
        rest.Repositories.compare(project, base, head),
      )
      .catch(nullOn(404));
    return compared?.commits.slice(0, MAX_COMMITS).map(toPushed) ?? [];
  }

  async readFile(commit: string, path: string): Promise<string | null> {
    const file = await this.#api
      .call(`read ${path}`, FileSchema, (rest, project) =>
        rest.RepositoryFiles.show(project, path, commit),
      )
      .catch(nullOn(404));
    if (!file || file.size > MAX_FILE_BYTES) return null;
    return decodeText(Buffer.from(file.content, 'base64'));
  }

  readonly #containedIn = memoize((commit: string) =>
    memoize(async (ancestor: string): Promise<boolean | null> => {
      try {
        return (await this.#mergeBase(commit, ancestor)).startsWith(ancestor.toLowerCase());
      } catch (error) {
        // 400 is for an unknown commit, and 404 for two that share no history.
        if (!isRefusal(error, 400, 404)) throw error;
        return /merge base/i.test(error.said) ? false : null;
      }
    }),
  );

  async #mergeBase(...refs: [string, string]): Promise<string> {
    const { id } = await this.#api.call('compare commits', IdSchema, (rest, project) =>
      rest.Repositories.mergeBase(project, refs),
    );
    return id;
  }

  /**
   * Only a Developer can open one from the project's own branch, so a bot or a deleted account was
   * one then. That keeps those of an earlier token, whose user GitLab deletes some time after it ends.
   */
  async #isTrusted(request: ListedMergeRequest): Promise<boolean> {
    if (isFromFork(request)) return false;
    const { author } = request;
    if (!author || GHOST.test(author.username)) return true;
    if (await this.#accounts.mayWrite(author)) return true;
    // An administrator's token writes without being a member.
    return author.id === (await this.#accounts.self()).id || this.#accounts.isBot(author);
  }

  async *#recent(closedSince: Date) {
    for await (const requests of this.#pages('opened')) yield* requests;
    // No filter gives the closed and the merged ones together.
    for await (const requests of this.#pages()) {
      yield* requests;
      if (Date.parse(requests.at(-1)?.updated_at ?? '') < closedSince.getTime()) return;
    }
  }

  #pages(state?: 'opened') {
    const filter = state ? { state } : ({ orderBy: 'updated_at', sort: 'desc' } as const);
    return this.#api.pages(
      'list merge requests',
      ListedMergeRequestSchema,
      (rest, projectId, paging) => rest.MergeRequests.all({ projectId, ...filter, ...paging }),
    );
  }
}

function toPast(request: ListedMergeRequest): PastPullRequest {
  const isMerged = request.state === 'merged';
  const endedAs = isMerged ? 'merged' : 'declined';
  // An imported merge request may lack its date.
  const endedAt = (isMerged ? request.merged_at : request.closed_at) ?? request.updated_at;
  return {
    number: request.iid,
    url: request.web_url,
    branch: request.source_branch,
    baseBranch: request.target_branch,
    headCommit: request.sha,
    body: request.description,
    state: isStillOpen(request) ? 'open' : endedAs,
    createdAt: request.created_at,
    closedAt: isStillOpen(request) ? null : endedAt,
    // A fast-forward makes no merge commit: the base moves to the squashed commit, or to the head.
    mergeCommit: isMerged
      ? (request.merge_commit_sha ?? request.squash_commit_sha ?? request.sha)
      : null,
  };
}

function toPushed(commit: v.InferOutput<typeof CommitSchema>): PushedCommit {
  const author = { name: commit.author_name, email: commit.author_email };
  const committer = { name: commit.committer_name, email: commit.committer_email };
  const isAmended = isBugbot(author) && !isBugbot(committer);
  return {
    id: commit.id,
    message: commit.message.trimEnd(),
    date: commit.committed_date ?? undefined,
    ...(isAmended && { isAmended }),
  };
}
