import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Patch } from '@bugbot/core';
import { readBlobs } from './blobs.js';
import type { GitFolder } from '../git-folder.js';
import { isRegular, type Edits, type TreeEntry } from './tree-listing.js';
import type { Trees } from './trees.js';

/** File by file, since `git merge-tree` takes a base only from 2.40. Renames are not followed. */
export async function mergePatch(
  folder: GitFolder,
  trees: Trees,
  { onto, base, patch, keepBoth }: { onto: string; base: string; patch: Patch; keepBoth: boolean },
): Promise<string | null> {
  const [baseFiles, ourFiles] = await Promise.all([trees.listing(base), trees.listing(onto)]);
  const edits: Edits = new Map();
  for (const [file, theirs] of await trees.store(patch)) {
    const [before, ours] = [baseFiles.get(file), ourFiles.get(file)];
    if (isSame(theirs, before) || isSame(theirs, ours)) continue;
    if (isSame(ours, before)) {
      edits.set(file, theirs);
      continue;
    }
    const merged =
      ours && before && theirs && (await mergeFile(folder, [ours, before, theirs], keepBoth));
    if (!merged) return null;
    edits.set(file, merged);
  }
  const edited = await trees.edit(onto, edits);
  return 'tree' in edited ? edited.tree : null;
}

export function isSame(one?: TreeEntry | null, other?: TreeEntry | null): boolean {
  return one?.id === other?.id && one?.mode === other?.mode;
}

/** Null on a conflict. */
export async function mergeFile(
  folder: GitFolder,
  [ours, base, theirs]: [TreeEntry, TreeEntry, TreeEntry],
  keepBoth: boolean,
): Promise<TreeEntry | null> {
  if (![ours, base, theirs].every(isRegular)) return null;
  const ids = [ours.id, base.id, theirs.id];
  const blobs = await readBlobs(folder.git, ids);
  // Without --diff3, git would keep only one of the closing lines that both sides add.
  const union = keepBoth ? ['--union', '--diff3'] : [];
  const { exitCode, stdout } = await folder.inTemporaryFolder(async (dir) => {
    for (const [id, content] of blobs) await writeFile(path.join(dir, id), content);
    return folder.git.with({ cwd: dir }).attempt(['merge-file', '--stdout', ...union, ...ids]);
  });
  if (exitCode !== 0) return null;
  return {
    mode: ours.mode === base.mode ? theirs.mode : ours.mode,
    id: await folder.git.text(['hash-object', '-w', '--stdin'], stdout),
  };
}
