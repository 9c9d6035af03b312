import type { GitFolder } from '../git-folder.js';
import { foldersOf, fromRawPath, showRawPath, splitRecords, type RawPath } from '../raw-path.js';
import { isSame, mergeFile } from './merge-patch.js';
import { changesBetween, type TreeChange } from './tree-changes.js';
import type { Edits, TreeEntry } from './tree-listing.js';
import type { Trees } from './trees.js';

/** Commits or trees. */
export interface MergeSides {
  base: string;
  ours: string;
  theirs: string;
}

export interface MergedTree {
  /** All that could be merged. It never holds conflict markers. */
  tree: string;
  /** The paths that could not be merged. In `tree` they are as in `ours`. */
  conflicts: string[];
}

/** What one side did since the base. */
interface Side {
  changes: Map<RawPath, TreeChange>;
  /** The new name of a file that it no longer has. */
  renamed(file: RawPath): Promise<RawPath | undefined>;
}

/** File by file, since `git merge-tree` writes a tree only from 2.38, and takes a base from 2.40. */
export async function mergeTrees(
  folder: GitFolder,
  trees: Trees,
  sides: MergeSides,
): Promise<MergedTree> {
  const [ours, theirs] = await Promise.all([
    readSide(folder, sides.base, sides.ours),
    readSide(folder, sides.base, sides.theirs),
  ]);
  const edits: Edits = new Map();
  const conflicts = new Set<RawPath>();
  for (const { path, after } of theirs.changes.values()) {
    if (!ours.changes.has(path)) edits.set(path, after);
  }
  for (const change of theirs.changes.values()) {
    if (!ours.changes.has(change.path)) continue;
    const merged = await mergeChange(folder, change, ours, theirs);
    if (!merged) conflicts.add(change.path);
    for (const [path, entry] of merged ?? []) edits.set(path, entry);
  }
  for (;;) {
    const edited = await trees.edit(sides.ours, edits);
    if ('tree' in edited) {
      const names = [...conflicts].sort().map((path) => fromRawPath(path) ?? showRawPath(path));
      return { tree: edited.tree, conflicts: names };
    }
    conflicts.add(edited.clash);
    for (const path of edits.keys()) {
      if ([path, ...foldersOf(path)].includes(edited.clash)) edits.delete(path);
    }
  }
}

/** The edits for a file that both sides changed. Null on a conflict. */
async function mergeChange(
  folder: GitFolder,
  { path, before }: TreeChange,
  ours: Side,
  theirs: Side,
): Promise<Edits | null> {
  const [our, their] = await Promise.all([follow(ours, path), follow(theirs, path)]);
  if (our.path === their.path && isSame(our.entry, their.entry)) return new Map();
  if (!before || !our.entry || !their.entry) return null;

  const target = our.path === path ? their.path : our.path;
  // Each side has another name for the file, or has put another file under its new one.
  const disagrees = (side: Side, name: RawPath) =>
    name !== target && (name !== path || side.changes.has(target));
  if (disagrees(ours, our.path) || disagrees(theirs, their.path)) return null;

  const entry = await mergeEntries(folder, [our.entry, before, their.entry]);
  return entry && new Map<RawPath, TreeEntry | null>([[path, null]]).set(target, entry);
}

async function mergeEntries(folder: GitFolder, entries: [TreeEntry, TreeEntry, TreeEntry]) {
  const [ours, base, theirs] = entries;
  if (isSame(ours, base)) return theirs;
  return isSame(theirs, base) ? ours : mergeFile(folder, entries, false);
}

/** Where a side has a file that it changed, and what it holds. */
async function follow(side: Side, file: RawPath) {
  const path = side.changes.get(file)?.after ? file : ((await side.renamed(file)) ?? file);
  return { path, entry: side.changes.get(path)?.after };
}

async function readSide(folder: GitFolder, base: string, tip: string): Promise<Side> {
  const changes = await changesBetween(folder, base, tip);
  let renames: Promise<Map<RawPath, RawPath>> | undefined;
  return {
    changes: new Map(changes.map((change) => [change.path, change])),
    renamed: async (file) => (await (renames ??= findRenames(folder, base, tip))).get(file),
  };
}

async function findRenames({ git }: GitFolder, from: string, to: string) {
  const list = ['diff-tree', '-r', '-z', '-M', '--name-status', '--diff-filter=R', from, to, '--'];
  const records = splitRecords(await git.bytes(list));
  const renames = new Map<RawPath, RawPath>();
  for (let index = 0; index < records.length; index += 3) {
    const [, before = '', after = ''] = records.slice(index, index + 3);
    renames.set(before, after);
  }
  return renames;
}
