import type { Patch } from '@bugbot/core';
import { createCheckout, type Checkout } from './checkout/checkout.js';
import { archive } from './git/content/archive.js';
import { CommittedFiles, type CommittedText } from './git/content/committed-files.js';
import { fileDiffs, type FileDiff } from './git/content/file-diffs.js';
import { findStrings } from './git/content/find-strings.js';
import { findWords } from './git/content/find-words.js';
import { findLfsFiles, type LfsFile } from './git/content/lfs-files.js';
import { createTextReader, type TextReader } from './git/content/text-reader.js';
import type { GitFolder } from './git/git-folder.js';
import { applyDiff } from './git/objects/apply-diff.js';
import { mergePatch } from './git/objects/merge-patch.js';
import { mergeTrees, type MergedTree, type MergeSides } from './git/objects/merge-trees.js';
import { objectId } from './git/objects/object-id.js';
import { patchBetween, unifiedDiff } from './git/objects/tree-changes.js';
import { Trees } from './git/objects/trees.js';
import type { Transfers } from './git/remote/transfers.js';
import type { UserRepository } from './git/user-repository.js';

/** The part of a `Repository` that reads, writes and compares the files of commits and trees. */
export class RepositoryFiles {
  readonly #user: UserRepository;
  readonly #folder: GitFolder;
  readonly #transfers: Transfers;
  readonly #trees: Trees;
  readonly #readText: TextReader;

  protected constructor(user: UserRepository, folder: GitFolder, transfers: Transfers) {
    this.#user = user;
    this.#folder = folder;
    this.#transfers = transfers;
    this.#trees = new Trees(folder);
    this.#readText = createTextReader(folder.git);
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

  /** Those of `texts` that the text files outside the patterns `except` hold, in any letter case. */
  async findStrings(commit: string, texts: string[], except: string[]): Promise<string[]> {
    await this.#ensureFiles(commit);
    return findStrings(this.#folder.git, commit, { texts, except });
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

  /** Merges what `ours` and `theirs` each changed since `base`. A renamed file takes its changes along. */
  async mergeTrees(sides: MergeSides): Promise<MergedTree> {
    await this.#ensureFiles(sides.base, sides.ours, sides.theirs);
    return mergeTrees(this.#folder, this.#trees, sides);
  }

  /** The tree with a diff such as `diff` gives. Null where that is malformed, or does not fit. */
  async apply(treeish: string, diff: string): Promise<string | null> {
    await this.#ensureFiles(treeish);
    return applyDiff(this.#folder, treeish, diff);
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

  /** Deletes all that was written or fetched, which checkouts could read. No call may overlap it. */
  forgetWrites(): Promise<void> {
    return this.#trees.forget();
  }

  async #filesOf(treeish: string): Promise<CommittedFiles> {
    await this.#ensureFiles(treeish);
    return new CommittedFiles(treeish, await this.#trees.listing(treeish), this.#readText);
  }

  async #ensureFiles(...treeishes: string[]): Promise<void> {
    for (const treeish of treeishes) await this.#transfers.ensureFiles(objectId(treeish));
  }
}
