import { mkdir, mkdtemp, realpath, rm } from 'node:fs/promises';
import path from 'node:path';
import type { Environment, Patch } from '@bugbot/core';
import { archive } from './git/content/archive.js';
import { createCheckout, type Checkout } from './checkout/checkout.js';
import { CommittedFiles, type CommittedText } from './git/content/committed-files.js';
import { fileDiffs, type FileDiff } from './git/content/file-diffs.js';
import { findWords } from './git/content/find-words.js';
import { GitFolder } from './git/git-folder.js';
import { checkGitVersion, isolatedGit, trustingAnyOwner } from './git/isolated-git.js';
import { findLfsFiles, type LfsFile } from './git/content/lfs-files.js';
import { commitTree, type CommitDetails } from './git/objects/commit-tree.js';
import { objectId } from './git/objects/object-id.js';
import { mergePatch } from './git/objects/merge-patch.js';
import type { Caller, Remote } from './git/remote/remote.js';
import { createTextReader, type TextReader } from './git/content/text-reader.js';
import { Transfers } from './git/remote/transfers.js';
import { patchBetween, unifiedDiff } from './git/objects/tree-changes.js';
import { Trees } from './git/objects/trees.js';
import { UserRepository } from './git/user-repository.js';
import { workingTree } from './git/working-tree.js';

/**
 * A git folder of bugbot's own that borrows the objects of the user's checkout. Commits and trees
 * are named by their full ids. Calls may overlap.
 */
export class Repository {
  /** The top of the user's checkout, or the folder of a bare repository. */
  readonly root: string;
  /** What a checkout's `.git` borrows from. One is a link: mount its target at the link's path. */
  readonly objectFolders: string[];
  readonly #user: UserRepository;
  readonly #folder: GitFolder;
  readonly #caller: Caller;
  readonly #transfers: Transfers;
  readonly #trees: Trees;
  readonly #readText: TextReader;

  private constructor(user: UserRepository, folder: GitFolder, caller: Caller) {
    this.root = user.layout.root;
    this.objectFolders = [...folder.objectFolders];
    this.#user = user;
    this.#folder = folder;
    this.#caller = caller;
    this.#transfers = new Transfers(folder, user, caller);
    this.#trees = new Trees(folder);
    this.#readText = createTextReader(folder.git);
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

  /** A tree of the user's files as they are now, staged or not, without the ignored ones. */
  async workingTree(): Promise<string> {
    await this.#ensureFiles(await this.head());
    return workingTree(this.#user.git, this.#folder, this.#caller);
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

  /** Tracked regular files, but for those whose names are not UTF-8. */
  async files(commit: string): Promise<readonly string[]> {
    return (await this.#filesOf(commit)).listing.files();
  }

  /** The text files that `files` leaves out, with U+FFFD in their names. */
  async misnamedFiles(commit: string): Promise<string[]> {
    return (await this.#filesOf(commit)).misnamed();
  }

  /**
   * Null where the file is absent, a link, binary or over 10 MB. A byte order mark is honoured.
   * Reads that are started together share their git processes.
   */
  async readText(treeish: string, file: string): Promise<string | null> {
    return (await this.readSource(treeish, file)).text;
  }

  /** As `readText`, and tells a true binary from code that cannot be read. */
  async readSource(treeish: string, file: string): Promise<CommittedText> {
    return (await this.#filesOf(treeish)).source(file);
  }

  /** As `readText`, but null only where the file is absent. One that cannot be read is an error. */
  async readSettings(treeish: string, file: string): Promise<string | null> {
    return (await this.#filesOf(treeish)).settings(file);
  }

  /** Saves each UTF-16 file as UTF-8, so that any tool sees the text that `readText` gives. */
  async utf16AsUtf8(treeish: string): Promise<Patch> {
    return (await this.#filesOf(treeish)).utf16AsUtf8(this.#folder.git);
  }

  /** Excerpts that hold every use of these words in the text files outside the folder `except`. */
  async findWords(commit: string, words: readonly string[], except: string): Promise<string[]> {
    await this.#ensureFiles(commit);
    return findWords(this.#folder.git, commit, { words, except });
  }

  /** Looks up the blob of a file or link. */
  async blobIds(commit: string): Promise<(path: string) => string | null> {
    const files = await this.#filesOf(commit);
    return (file) => files.blobId(file);
  }

  /** A tar of every file as it was committed, whatever the attributes say. */
  async archive(commit: string): Promise<Buffer> {
    await this.#ensureFiles(commit);
    return archive(this.#folder, commit);
  }

  /** HEAD is at `commit`, and `patch` is staged. Submodules are empty and LFS files are pointers. */
  async checkout(commit: string, patch: Patch = []): Promise<Checkout> {
    await this.#ensureFiles(commit);
    return createCheckout(this.#folder, commit, patch, async (changes) => {
      const tree = changes.length > 0 ? await this.write(commit, changes) : commit;
      return { tree, tracked: await this.#trees.listing(tree) };
    });
  }

  async submodules(commit: string): Promise<{ path: string; commit: string }[]> {
    return (await this.#filesOf(commit)).submodules();
  }

  /** The commit's LFS files. `source` is where the user's checkout has the content, if it does. */
  async lfsFiles(commit: string): Promise<LfsFile[]> {
    const files = await this.#filesOf(commit);
    if (!(await files.usesLfs())) return [];
    return findLfsFiles(this.#folder.git, files.listing, this.#user.layout);
  }

  /**
   * The tree with these whole files. Throws on a path that git refuses, on a submodule, and where
   * a file would displace something that the patch does not delete.
   */
  async write(treeish: string, patch: Patch): Promise<string> {
    await this.#ensureFiles(treeish);
    return this.#trees.write(treeish, patch);
  }

  /**
   * The tree of `onto` with `patch`, which was made against `base`. Null on a conflict; with
   * `keepBoth`, lines that conflict are kept one after the other, which suits appended tests.
   */
  async merge(
    onto: string,
    base: string,
    patch: Patch,
    { keepBoth = false } = {},
  ): Promise<string | null> {
    await this.#ensureFiles(onto, base);
    return mergePatch(this.#folder, this.#trees, { onto, base, patch, keepBoth });
  }

  async patch(from: string, to: string): Promise<Patch> {
    await this.#ensureFiles(from, to);
    return patchBetween(this.#folder, from, to);
  }

  /** For `git apply`. Where a changed text is not UTF-8, every file is given in binary form. */
  async diff(from: string, to: string): Promise<string> {
    await this.#ensureFiles(from, to);
    return unifiedDiff(this.#folder, from, to);
  }

  /** With renames, and three lines of context as on GitHub. Attributes have no say. */
  async fileDiffs(from: string, to: string): Promise<FileDiff[]> {
    await this.#ensureFiles(from, to);
    return fileDiffs(this.#folder, this.#readText, from, to);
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

  /** The one write to the user's repository. It runs no hook, and fails if the branch is elsewhere. */
  async createLocalBranch(branch: string, commit: string): Promise<void> {
    await this.#transfers.createLocalBranch(branch, objectId(commit));
  }

  async #filesOf(treeish: string): Promise<CommittedFiles> {
    await this.#ensureFiles(treeish);
    return new CommittedFiles(treeish, await this.#trees.listing(treeish), this.#readText);
  }

  async #ensureFiles(...treeishes: string[]): Promise<void> {
    for (const treeish of treeishes) await this.#transfers.ensureFiles(objectId(treeish));
  }
}
