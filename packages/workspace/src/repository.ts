import assert from 'node:assert';
import { mkdir, mkdtemp, realpath, rm } from 'node:fs/promises';
import path from 'node:path';
import type { Environment } from '@bugbot/core';
import { copyPast } from './git/copy-past.js';
import { GitFolder } from './git/git-folder.js';
import { checkGitVersion, isolatedGit, trustingAnyOwner } from './git/isolated-git.js';
import { commitTree, type CommitDetails } from './git/objects/commit-tree.js';
import { listHistory, type ListedCommit } from './git/objects/list-history.js';
import { objectId } from './git/objects/object-id.js';
import { readCommits, type Commit } from './git/objects/read-commits.js';
import type { Caller, Remote } from './git/remote/remote.js';
import { Transfers, type BranchMove } from './git/remote/transfers.js';
import { UserRepository } from './git/user-repository.js';
import { workingTree } from './git/working-tree.js';
import { History } from './history/history.js';
import { RepositoryFiles } from './repository-files.js';

/**
 * A git folder of bugbot's own that borrows the objects of the user's checkout. Commits and trees
 * are named by their full ids. Calls may overlap.
 */
export class Repository extends RepositoryFiles {
  /** The top of the user's checkout, or the folder of a bare repository. */
  readonly root: string;
  /** What a checkout's `.git` borrows from. One is a link: mount its target at the link's path. */
  readonly objectFolders: string[];
  readonly #user: UserRepository;
  readonly #folder: GitFolder;
  readonly #caller: Caller;
  readonly #transfers: Transfers;

  private constructor(user: UserRepository, folder: GitFolder, caller: Caller) {
    const transfers = new Transfers(folder, user, caller);
    super(user, folder, transfers);
    this.root = user.layout.root;
    this.objectFolders = [...folder.objectFolders];
    this.#user = user;
    this.#folder = folder;
    this.#caller = caller;
    this.#transfers = transfers;
  }

  /** `dir` is any folder of the repository. All that is made lies under `scratch`: remove it when done. */
  static async open(options: {
    dir: string;
    scratch: string;
    env: Environment;
    signal?: AbortSignal;
    /** Where `dir` is no usable repository, starts with an empty one that fetches no history. */
    orEmpty?: boolean;
  }): Promise<Repository> {
    const { dir, scratch, env, signal } = options;
    await mkdir(scratch, { recursive: true });
    const home = await mkdtemp(path.join(await realpath(scratch), 'repository-'));
    try {
      const git = await trustingAnyOwner(isolatedGit(home, env, signal), home);
      await checkGitVersion(git);
      const user = await UserRepository.find(git, path.resolve(dir)).catch((error: unknown) => {
        if (!options.orEmpty) throw error;
        return UserRepository.createEmpty(git, path.join(home, 'empty'));
      });
      const folder = await GitFolder.create(git, home, user.layout);
      return new Repository(user, folder, { root: user.layout.root, env, signal });
    } catch (error) {
      await rm(home, { recursive: true, force: true });
      throw error;
    }
  }

  /**
   * The repository as it was at `commit`, which is its HEAD: with no later object, no ref and no
   * remote. All that is made lies under `scratch`.
   */
  async asOf(commit: string, scratch: string): Promise<Repository> {
    await this.#transfers.ensureFiles(objectId(commit));
    await mkdir(scratch, { recursive: true });
    const home = await mkdtemp(path.join(await realpath(scratch), 'repository-'));
    const git = isolatedGit(home, this.#caller.env, this.#caller.signal);
    const { objectFormat, isPartial } = this.#user.layout;
    const commonDir = path.join(home, 'past');
    await git.bytes([
      'init',
      '--bare',
      '--template=',
      `--object-format=${objectFormat}`,
      commonDir,
    ]);
    await copyPast(this.#folder, commonDir, { commit, isPartial });
    const folder = await GitFolder.create(git, home, { commonDir, objectFormat });
    return new Repository(this.#user.withHistoryOf(commonDir), folder, this.#caller);
  }

  /** The URL as it is configured, so it may hold a password. */
  originUrl(): Promise<string | null> {
    return this.#user.originUrl();
  }

  head(): Promise<string> {
    return this.#user.head();
  }

  /** The tip of the user's branch, else of `origin`'s as it was last fetched. */
  localBranch(name: string): Promise<string | null> {
    return this.#user.branch(name);
  }

  /** The tips of the user's branch and of `origin`'s as it was last fetched, as far as they exist. */
  localBranchTips(name: string): Promise<string[]> {
    return this.#user.branchTips(name);
  }

  /** Null where HEAD is detached. */
  currentBranch(): Promise<string | null> {
    return this.#user.currentBranch();
  }

  /** The name that origin/HEAD points at, else main or master. No remote is asked. */
  localDefaultBranch(): Promise<string | null> {
    return this.#user.defaultBranch();
  }

  /** The newest ancestor that `one` shares with any other. Null where the history here holds none. */
  mergeBase(one: string, ...others: string[]): Promise<string | null> {
    return this.#folder.git.find(['merge-base', ...[one, ...others].map(objectId)]);
  }

  /**
   * A tree of the user's files as they are now, staged or not. It lacks the ignored ones, and those
   * that `isPrivate` names and HEAD does not have.
   */
  async workingTree(isPrivate: (file: string) => boolean = () => false): Promise<string> {
    await this.#transfers.ensureFiles(await this.head());
    return workingTree(this.#user.git, this.#folder, this.#caller, isPrivate);
  }

  defaultBranch(remote: Remote): Promise<string> {
    return this.#transfers.defaultBranch(remote);
  }

  /** The tips of those `branches` that the remote has. Nothing is fetched. */
  branchTips(remote: Remote, branches: string[]): Promise<Map<string, string>> {
    return this.#transfers.branchTips(remote, branches);
  }

  /** The branch's tip, which is fetched if it is not here; in a shallow clone, without history. */
  fetchBranch(remote: Remote, branch: string): Promise<string> {
    return this.#transfers.fetchBranch(remote, branch);
  }

  async ensureCommit(commit: string, remote: Remote | null): Promise<void> {
    await this.#transfers.ensureCommit(objectId(commit), remote);
  }

  /** Its parents are the true ones, also where a shallow clone lacks them. */
  async readCommit(commit: string): Promise<Commit> {
    const [read] = await readCommits(this.#folder.git, [objectId(commit)]);
    assert(read);
    return read;
  }

  /** The commit that a person means by a short id, a tag or `HEAD~2`. Null unless it is one, and here. */
  findCommit(name: string): Promise<string | null> {
    return this.#user.findCommit(name);
  }

  /** At most `limit` commits that lead to `tip`, newest first. Nothing is fetched. */
  recentCommits(tip: string, limit: number): Promise<ListedCommit[]> {
    return listHistory(this.#folder.git, objectId(tip), limit);
  }

  /** The commits that `to` has and `from` lacks, parents first. Missing history is fetched. */
  async log(from: string, to: string, remote: Remote | null): Promise<Commit[]> {
    const { git } = this.#folder;
    return this.#transfers.withHistory([objectId(from), objectId(to)], remote, async () => {
      const ids = await git.text(['rev-list', '--topo-order', '--reverse', to, `^${from}`, '--']);
      return readCommits(git, ids.split('\n').filter(Boolean));
    });
  }

  /** As `mergeBase`, but missing history is fetched. So null means that the two are unrelated. */
  async forkPoint(one: string, other: string, remote: Remote | null): Promise<string | null> {
    const read = () => this.mergeBase(one, other);
    return this.#transfers.withHistory([objectId(one), objectId(other)], remote, read);
  }

  /** What led to `tip`. What it fetches changes nothing that this repository reads. */
  history(tip: string, remote: Remote | null): Promise<History> {
    const [folder, user, caller] = [this.#folder, this.#user, this.#caller];
    return History.open({ folder, user, caller, tip, remote });
  }

  /** Unsigned. The same arguments give the same commit. */
  commit(details: CommitDetails): Promise<string> {
    return commitTree(this.#folder.git, details);
  }

  /** Never forced. It is tried again during an outage; `beforeRetry` may throw to cancel that. */
  async push(
    remote: Remote,
    commit: string,
    branch: string,
    beforeRetry?: () => Promise<void>,
  ): Promise<void> {
    await this.#transfers.push(remote, objectId(commit), branch, beforeRetry);
  }

  /** Puts the branch at `to`, forced if need be. Throws `HeadMoved` unless it is at `from`, or there already. */
  async moveBranch(
    remote: Remote,
    move: BranchMove,
    beforeRetry?: () => Promise<void>,
  ): Promise<void> {
    await this.#transfers.moveBranch(remote, move, beforeRetry);
  }

  /** The commit whose message `writeRecord` left at `ref`. Null where there is none. */
  async readRecord(remote: Remote, ref: string): Promise<Commit | null> {
    const commit = await this.#transfers.fetchRef(remote, ref);
    return commit === null ? null : this.readCommit(commit);
  }

  /**
   * Keeps a text on the remote, as the message of a commit with no files and no parent. `ref` is a
   * full name, outside the branches. False, with nothing changed, unless it is still at `from`.
   */
  async writeRecord(
    remote: Remote,
    { ref, from }: { ref: string; from: string | null },
    record: Pick<CommitDetails, 'message' | 'author' | 'date'>,
  ): Promise<boolean> {
    const tree = await this.#folder.git.text(['mktree'], '');
    const to = await this.commit({ ...record, tree, parent: null });
    return this.#transfers.moveRef(remote, { ref, from, to });
  }

  /** The one write to the user's repository. It runs no hook, and fails if the branch is elsewhere. */
  async createLocalBranch(branch: string, commit: string): Promise<void> {
    await this.#transfers.createLocalBranch(branch, objectId(commit));
  }
}
