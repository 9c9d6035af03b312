import { chmodSync, lstatSync, type Dirent } from 'node:fs';
import { chmod, lstat, rm } from 'node:fs/promises';
import { BugbotError } from '@bugbot/core';
import { MODES, type TreeListing } from '../git/objects/tree-listing.js';
import { fromRawPath, onDisk, type RawPath } from '../git/raw-path.js';
import { entriesOf } from './changed-paths.js';

export async function untrackedPaths(root: string, tracked: TreeListing): Promise<string[]> {
  const folders = tracked.folders();
  const found: RawPath[] = [];
  await walk(root, (path, entry) => {
    if (folders.has(path)) return entry.isDirectory();
    if (!tracked.has(path) && path !== '.git') found.push(path);
    return false;
  });
  return found.flatMap((path) => fromRawPath(path) ?? []);
}

/**
 * Removes all but the tracked files that nothing has touched `since`, and gives each folder `mode`.
 * It goes by the time of an inode's last change, which no command can set, and follows no link.
 */
export async function cleanCheckout(
  root: string,
  tracked: TreeListing,
  { since, mode, keep }: { since: number; mode: number; keep: ReadonlySet<RawPath> },
): Promise<void> {
  if (!(await lstat(root)).isDirectory()) {
    throw new BugbotError('provider', `The checkout ${root} was replaced. Run again.`);
  }
  await chmod(root, mode);
  const folders = tracked.folders();
  // What is kept may lie in a folder that git does not track.
  const holdsKept = (folder: RawPath) => [...keep].some((path) => path.startsWith(`${folder}/`));
  const leftovers: Buffer[] = [];
  await walk(root, (path, entry) => {
    if (keep.has(path)) return false;
    const file = onDisk(root, path);
    // Over thousands of files, this is several times quicker than the asynchronous call.
    const stats = lstatSync(file);
    if (!entry.isDirectory()) {
      if (tracked.has(path) && stats.ctimeMs < since) return false;
    } else if (
      folders.has(path) ||
      tracked.get(path)?.mode === MODES.submodule ||
      holdsKept(path)
    ) {
      if (stats.mode !== mode) chmodSync(file, mode);
      return true;
    }
    leftovers.push(file);
    return false;
  });
  for (const file of leftovers) await rm(file, { recursive: true, force: true });
}

/** Enters a folder where `visit` answers true. */
async function walk(root: string, visit: (path: RawPath, entry: Dirent) => boolean): Promise<void> {
  const prefixes = [''];
  for (const prefix of prefixes) {
    for (const entry of await entriesOf(root, prefix)) {
      if (visit(prefix + entry.name, entry)) prefixes.push(`${prefix}${entry.name}/`);
    }
  }
}
