import { decodeText } from '@bugbot/core/internal';
import * as v from 'valibot';
import type { HostHistory, PastPullRequest, PushedCommit, Remark } from '../host-history.js';
import { PAGE_SIZE, type GitHubApi } from './github-api.js';
import { isRefusal, nullOn } from '../host-refusal.js';
import { isAmended } from './is-own-commit.js';
import { maintainerRemarks } from './maintainer-remarks.js';
import { isFromOwnBranch, ListedPullSchema, toPastPullRequest } from './listed-pull.js';
import { isByBot, WriteAccess } from './write-access.js';

const MAX_COMMITS = 1000;
const LIST_PULLS = { action: 'list pull requests', permission: 'pull-requests: read' };
const COMPARE = { action: 'compare commits', permission: 'contents: read' };

const RefSchema = v.object({ ref: v.string(), object: v.object({ sha: v.string() }) });
const PersonSchema = v.object({
  name: v.nullish(v.string(), ''),
  email: v.nullish(v.string(), ''),
  date: v.optional(v.string()),
});
const CommitSchema = v.object({
  sha: v.string(),
  commit: v.object({
    message: v.string(),
    author: v.nullish(PersonSchema),
    committer: v.nullish(PersonSchema),
  }),
});
const CommitsSchema = v.object({ total_commits: v.number(), commits: v.array(CommitSchema) });
// GitHub gives no `author`, or an empty one, for an address that belongs to no account.
const AuthorSchema = v.object({ author: v.nullish(v.object({ login: v.optional(v.string()) })) });
const MergeBaseSchema = v.object({ merge_base_commit: v.nullish(v.object({ sha: v.string() })) });
// A file over 1 MB comes with the encoding "none", and a folder as a list.
const FileSchema = v.fallback(
  v.nullable(v.object({ encoding: v.literal('base64'), content: v.string() })),
  null,
);

/** It reads listings: GitHub's search lags behind writes. */
export class GitHubHistory implements HostHistory {
  readonly #api: GitHubApi;
  readonly #owner: () => Promise<string>;
  readonly #access: WriteAccess;
  readonly #ancestry = new Map<string, Promise<boolean | null>>();

  constructor(api: GitHubApi, owner: () => Promise<string>) {
    this.#api = api;
    this.#owner = owner;
    this.#access = new WriteAccess(api);
  }

  async *pullRequests(
    options: Parameters<HostHistory['pullRequests']>[0],
  ): AsyncIterable<PastPullRequest> {
    // An update during the listing can put a pull request on two pages.
    const seen = new Set<number>();
    for await (const pull of this.#recentPulls(options.closedSince)) {
      if (pull.state === 'open') {
        const { number, html_url: url, title, body, user } = pull;
        options.onOpen?.({
          number,
          url,
          title,
          body,
          isByWriter: () => this.#access.isHeldBy(user),
        });
      }
      const isCandidate = pull.head.ref.startsWith(options.branchPrefix) && isFromOwnBranch(pull);
      if (!isCandidate || seen.has(pull.number)) continue;
      seen.add(pull.number);
      if (isByBot(pull) || (await this.#access.isHeldBy(pull.user))) yield toPastPullRequest(pull);
    }
  }

  async hasPullRequest(branch: string, commits?: string[]): Promise<boolean> {
    const head = `${await this.#owner()}:${branch}`;
    for await (const pulls of this.#pullPages({ state: 'all', head })) {
      const own = pulls.filter((pull) => pull.head.ref === branch && isFromOwnBranch(pull));
      if (own.some((pull) => pull.state === 'open' || (commits?.includes(pull.head.sha) ?? true)))
        return true;
    }
    return false;
  }

  async branches(prefix: string): Promise<{ name: string; commit: string }[]> {
    const refs = await this.#api.call(
      { action: 'list branches', permission: 'contents: read' },
      v.array(RefSchema),
      (rest, repository) => rest.git.listMatchingRefs({ ...repository, ref: `heads/${prefix}` }),
    );
    return refs.map(({ ref, object }) => ({
      name: ref.slice('refs/heads/'.length),
      commit: object.sha,
    }));
  }

  contains(commit: string, ancestor: string): Promise<boolean | null> {
    // This way round, a yes comes with no commits and no diff.
    const range = `${commit}...${ancestor}`;
    const answer = this.#ancestry.get(range) ?? this.#isAncestor(range);
    this.#ancestry.set(range, answer);
    return answer;
  }

  async mergeBase(base: string, head: string): Promise<string | null> {
    const answer = await this.#compare(MergeBaseSchema, `${base}...${head}`).catch(
      nullOn(404, 422),
    );
    return answer?.merge_base_commit?.sha ?? null;
  }

  async commitsAhead(base: string, head: string): Promise<PushedCommit[]> {
    const found: PushedCommit[] = [];
    for (let page = 1; ; page++) {
      const paging = { per_page: PAGE_SIZE, page };
      const answer = await this.#compare(CommitsSchema, `${base}...${head}`, paging).catch(
        nullOn(404),
      );
      if (!answer) return [];
      found.push(...answer.commits.map(toCommit));
      const wanted = Math.min(answer.total_commits, MAX_COMMITS);
      if (answer.commits.length === 0 || found.length >= wanted) return found.slice(0, wanted);
    }
  }

  /** GitHub lists 250 at most. */
  async pullCommits(number: number): Promise<PushedCommit[]> {
    const commits = await this.#api.list(
      { action: `list the commits of pull request ${number}`, permission: 'pull-requests: read' },
      CommitSchema,
      (rest, page) => rest.pulls.listCommits({ ...page, pull_number: number }),
    );
    return commits.map(toCommit);
  }

  async readFile(commit: string, path: string): Promise<string | null> {
    try {
      const file = await this.#api.call(
        { action: `read ${path}`, permission: 'contents: read' },
        FileSchema,
        (rest, repository) => rest.repos.getContent({ ...repository, path, ref: commit }),
      );
      return file && decodeText(Buffer.from(file.content, 'base64'));
    } catch (error) {
      if (isRefusal(error, 404)) return null;
      if (isRefusal(error, 403) && /too.large/i.test(error.said)) return null;
      throw error;
    }
  }

  maintainerRemarks(number: number): Promise<Remark[]> {
    return maintainerRemarks(this.#api, this.#access, number);
  }

  async loginOf(email: string): Promise<string | null> {
    const commits = await this.#api
      .call(
        { action: 'list commits', permission: 'contents: read' },
        v.array(AuthorSchema),
        (rest, repository) => rest.repos.listCommits({ ...repository, author: email, per_page: 1 }),
      )
      .catch(nullOn(404));
    return commits?.[0]?.author?.login ?? null;
  }

  async *#recentPulls(closedSince: Date) {
    for await (const pulls of this.#pullPages({ state: 'open' })) yield* pulls;
    const closed = this.#pullPages({ state: 'closed', sort: 'updated', direction: 'desc' });
    for await (const pulls of closed) {
      yield* pulls;
      if (Date.parse(pulls.at(-1)?.updated_at ?? '') < closedSince.getTime()) return;
    }
  }

  #pullPages(filter: {
    state: 'open' | 'closed' | 'all';
    head?: string;
    sort?: 'updated';
    direction?: 'desc';
  }) {
    return this.#api.pages(LIST_PULLS, ListedPullSchema, (rest, page) =>
      rest.pulls.list({ ...page, ...filter }),
    );
  }

  #compare<S extends v.GenericSchema>(schema: S, basehead: string, paging = { per_page: 1 }) {
    return this.#api.call(COMPARE, schema, (rest, repository) =>
      rest.repos.compareCommitsWithBasehead({ ...repository, basehead, ...paging }),
    );
  }

  async #isAncestor(basehead: string): Promise<boolean | null> {
    try {
      const { status } = await this.#compare(v.object({ status: v.string() }), basehead);
      return status === 'behind' || status === 'identical';
    } catch (error) {
      if (!isRefusal(error, 404, 422)) throw error;
      return /no common ancestor/i.test(error.said) ? false : null;
    }
  }
}

function toCommit({ sha, commit }: v.InferOutput<typeof CommitSchema>): PushedCommit {
  const { message, author, committer } = commit;
  const amended = author && committer && isAmended({ author, committer });
  return { id: sha, message, date: committer?.date, ...(amended && { isAmended: true }) };
}
