import type { Patch } from '@bugbot/core';
import { LRUCache } from 'lru-cache';
import type { GitFolder } from '../git-folder.js';
import { foldersOf, showRawPath, toRawPath, type RawPath } from '../raw-path.js';
import { blobId, writeBlobs } from './blobs.js';
import { MODES, TreeListing, type Edits } from './tree-listing.js';
import { patchRefusal, writeTree } from './write-tree.js';

/** A tree, or a path that would have to be both a file and a folder. */
type Edited = { tree: string } | { clash: RawPath };

/** Lists and writes trees. Both take time in proportion to the repository, so results are cached. */
export class Trees {
  readonly #folder: GitFolder;
  readonly #listed: LRUCache<string, TreeListing>;
  /** These share most of their memory with a listed tree, so more of them are kept. */
  readonly #edited = new LRUCache<string, TreeListing>({ max: 200 });
  /** By the digest of their listing. */
  readonly #written = new LRUCache<string, string>({ max: 2000 });

  constructor(folder: GitFolder) {
    this.#folder = folder;
    this.#listed = new LRUCache({
      max: 3,
      // Otherwise a listing that is evicted while git still runs would fail.
      ignoreFetchAbort: true,
      fetchMethod: async (treeish) =>
        TreeListing.parse(treeish, await folder.git.bytes(['ls-tree', '-r', '-z', treeish])),
    });
  }

  async listing(treeish: string): Promise<TreeListing> {
    return this.#edited.get(treeish) ?? this.#listed.forceFetch(treeish);
  }

  async write(treeish: string, patch: Patch): Promise<string> {
    const edited = await this.edit(treeish, await this.store(patch));
    if ('clash' in edited) {
      const place = showRawPath(edited.clash);
      throw patchRefusal(`it needs a file and a folder in the place of ${place}`);
    }
    return edited.tree;
  }

  async edit(treeish: string, edits: Edits): Promise<Edited> {
    const listing = (await this.listing(treeish)).with(edits);
    const key = listing.digest();
    const known = this.#written.get(key);
    if (known !== undefined) return { tree: known };
    const folders = listing.folders();
    const clash = [...edits.keys()]
      .filter((file) => listing.has(file))
      .flatMap((file) => [file, ...foldersOf(file)])
      .find((name) => folders.has(name) && listing.has(name));
    if (clash !== undefined) return { clash };
    const tree = await writeTree(this.#folder, treeish, edits);
    this.#edited.set(tree, listing);
    this.#written.set(key, tree);
    return { tree };
  }

  /** Deletes every object that is not borrowed. */
  async forget(): Promise<void> {
    this.#edited.clear();
    this.#written.clear();
    await this.#folder.removeOwnObjects();
  }

  /** Stores the patch's files as blobs. */
  async store(patch: Patch): Promise<Edits> {
    const edits: Edits = new Map();
    const newBlobs = new Map<string, Buffer>();
    for (const change of patch) {
      const name = JSON.stringify(change.path);
      if (/^$|\0/.test(change.path)) throw patchRefusal(`git does not allow the path ${name}`);
      if (change.action === 'delete') {
        edits.set(toRawPath(change.path), null);
        continue;
      }
      if (change.kind === 'submodule') throw patchRefusal(`${name} is a nested repository`);
      const content = Buffer.from(change.base64, 'base64');
      const id = blobId(content, this.#folder.objectFormat);
      if (!this.#folder.knownBlobs.has(id)) newBlobs.set(id, content);
      edits.set(toRawPath(change.path), { mode: MODES[change.kind], id });
    }
    await writeBlobs(this.#folder, [...newBlobs.values()]);
    for (const id of newBlobs.keys()) this.#folder.knownBlobs.add(id);
    return edits;
  }
}
