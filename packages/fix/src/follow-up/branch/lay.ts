import type { FileChange, Patch } from '@bugbot/core/internal';
import type { Repository } from '@bugbot/workspace';
import { mergeTouching } from './merge-touching.js';

/** The difference between two trees. */
export interface Delta {
  from: string;
  to: string;
}

interface Laid {
  /** With every file that could be merged. */
  tree: string;
  conflicts: string[];
}

/** Makes the same change on another tree. With `mayTouch`, neighbouring lines are no conflict. */
export async function lay(
  repository: Repository,
  onto: string,
  { from, to }: Delta,
  { mayTouch }: { mayTouch: boolean },
): Promise<Laid> {
  const merged = await repository.mergeTrees({ base: from, ours: onto, theirs: to });
  if (!mayTouch) return merged;
  const resolved: Patch = [];
  const conflicts: string[] = [];
  for (const path of merged.conflicts) {
    const versions = [from, onto, to].map((tree) => filesAsIn(repository, tree, [path]));
    const change = mergeVersions((await Promise.all(versions)).flat());
    if (change) resolved.push(change);
    else conflicts.push(path);
  }
  return { tree: await repository.write(merged.tree, resolved), conflicts };
}

/** The patch that makes these files as they are in `tree`. */
export async function filesAsIn(
  repository: Repository,
  tree: string,
  paths: readonly string[],
): Promise<Patch> {
  const deletions = [...new Set(paths)].map((path): FileChange => ({ action: 'delete', path }));
  const present = await repository.patch(await repository.write(tree, deletions), tree);
  const byPath = new Map(present.map((change) => [change.path, change]));
  return deletions.map((deletion) => byPath.get(deletion.path) ?? deletion);
}

export async function pathsOf(repository: Repository, deltas: Delta[]): Promise<string[]> {
  const patches = await Promise.all(deltas.map(({ from, to }) => repository.patch(from, to)));
  return [...new Set(patches.flat().map(({ path }) => path))];
}

function mergeVersions([base, ours, theirs]: Patch): FileChange | null {
  if (base?.action !== 'write' || ours?.action !== 'write' || theirs?.action !== 'write')
    return null;
  if (base.kind === 'link' || ours.kind !== base.kind || theirs.kind !== base.kind) return null;
  // Latin-1 gives every byte back as it was.
  const textOf = ({ base64 }: typeof base) => Buffer.from(base64, 'base64').toString('latin1');
  const merged = mergeTouching(textOf(base), textOf(ours), textOf(theirs));
  if (merged === null || merged.includes('\0')) return null;
  return { ...ours, base64: Buffer.from(merged, 'latin1').toString('base64') };
}
