import { BugbotError, type FileChange } from '@bugbot/core/internal';
import { HeadMoved } from '@bugbot/workspace/internal';
import * as v from 'valibot';
import type { HostHistory } from '../host-history.js';
import type { CommitToSign, HostSigning } from '../host-signing.js';
import { branchRules, requiresSignatures } from './branch-rules.js';
import type { GitHubApi, Send } from './github-api.js';
import { isRefusal } from '../host-refusal.js';

const BLOB_MODES = { file: '100644', executable: '100755', link: '120000' } as const;

interface ApiTreeEntry {
  path: string;
  mode: (typeof BLOB_MODES)[keyof typeof BLOB_MODES] | '160000';
  type: 'blob' | 'commit';
  /** Null deletes it. */
  sha: string | null;
}

const CreatedSchema = v.object({
  sha: v.string(),
  verification: v.nullish(v.object({ verified: v.boolean() })),
});

/** By REST, since GraphQL's `createCommitOnBranch` knows no file modes and no merges. */
export class GitHubSigning implements HostSigning {
  readonly #api: GitHubApi;
  readonly #history: HostHistory;
  readonly #required = new Map<string, Promise<boolean>>();
  #isRefused = false;

  constructor(api: GitHubApi, history: HostHistory) {
    this.#api = api;
    this.#history = history;
  }

  isRequired(branches: string[]): Promise<boolean> {
    const key = branches.join(' ');
    const answer = this.#required.get(key) ?? this.#ask(branches);
    this.#required.set(key, answer);
    return answer;
  }

  async createCommit(commit: CommitToSign): Promise<string | null> {
    if (this.#isRefused) return null;
    const { message, parents, tree } = commit;
    if (tree !== commit.baseTree) await this.#createTree(commit);
    // GitHub signs only where no author, committer or signature is given.
    const { sha, verification } = await this.#write('create a commit', (rest, repository) =>
      rest.git.createCommit({ ...repository, message, parents, tree }),
    );
    if (verification?.verified !== false) return sha;
    this.#isRefused = true;
    this.#api.warn(
      "A branch rule requires signed commits, and GitHub did not sign for this token, so they are pushed unsigned. Use a workflow's own token, or give bugbot an App with app-id.",
    );
    return null;
  }

  async createBranch(branch: string, sha: string): Promise<void> {
    try {
      await this.#api.call(
        { action: `create the branch ${branch}`, permission: 'contents: write' },
        v.unknown(),
        (rest, repository) =>
          rest.git.createRef({ ...repository, ref: `refs/heads/${branch}`, sha }),
      );
    } catch (error) {
      if (!isRefusal(error, 422)) throw error;
      // A request whose answer was lost is sent again, and then refused.
      const tip = (await this.#history.branches(branch)).find(({ name }) => name === branch);
      if (tip?.commit !== sha) throw tip ? new HeadMoved(branch) : error;
    }
  }

  async #ask(branches: string[]): Promise<boolean> {
    try {
      for (const branch of branches) {
        if (requiresSignatures(await branchRules(this.#api, branch))) return true;
      }
    } catch (error) {
      if (!(error instanceof BugbotError) || error.kind === 'interrupted') throw error;
      this.#api.warn(
        `The branch rules are unknown, so the commits are not signed. ${error.message}`,
      );
    }
    return false;
  }

  async #createTree({ baseTree, patch, submodules, tree: wanted }: CommitToSign): Promise<void> {
    // Deletions come first, since a file may take the place of a folder.
    const changes = [...patch].sort(
      (a, b) => Number(a.action === 'write') - Number(b.action === 'write'),
    );
    const tree: ApiTreeEntry[] = [];
    for (const change of changes) tree.push(await this.#entryFor(change, submodules));
    const { sha } = await this.#write('create a tree', (rest, repository) =>
      rest.git.createTree({ ...repository, base_tree: baseTree, tree }),
    );
    if (sha === wanted) return;
    throw new BugbotError(
      'provider',
      `GitHub made the tree ${sha} of files that should give ${wanted}, so nothing was pushed. Run again, and check any proxy in between.`,
    );
  }

  async #entryFor(
    change: FileChange,
    submodules: CommitToSign['submodules'],
  ): Promise<ApiTreeEntry> {
    const { path } = change;
    if (change.action === 'delete') return { path, mode: '100644', type: 'blob', sha: null };
    if (change.kind === 'submodule') {
      const sha = submodules.find((one) => one.path === path)?.commit ?? null;
      return { path, mode: '160000', type: 'commit', sha };
    }
    const { sha } = await this.#write('store a file', (rest, repository) =>
      rest.git.createBlob({ ...repository, content: change.base64, encoding: 'base64' }),
    );
    return { path, mode: BLOB_MODES[change.kind], type: 'blob', sha };
  }

  #write(action: string, send: Send) {
    return this.#api.call({ action, permission: 'contents: write' }, CreatedSchema, send);
  }
}
