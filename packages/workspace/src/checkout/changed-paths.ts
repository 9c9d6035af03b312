import type { Dirent } from 'node:fs';
import { lstat, readdir, unlink } from 'node:fs/promises';
import { BugbotError, codeOf } from '@bugbot/core/internal';
import { checkCount, checkDepth, checkFileSize } from './capture-limits.js';
import type { Git } from '../git/git.js';
import { MODES, type TreeListing } from '../git/objects/tree-listing.js';
import { joinRecords, onDisk, showRawPath, splitRecords, type RawPath } from '../git/raw-path.js';

interface ChangedPaths {
  /** Tracked, and gone or no longer something that git can track there. */
  missing: RawPath[];
  /** Files and links that are neither tracked nor ignored. */
  added: RawPath[];
  /** New repositories, and submodules that something was put into. */
  nested: RawPath[];
}

interface FoundPath {
  path: RawPath;
  isFolder: boolean;
}

const READ_BY_GIT = /^\.git(ignore|attributes)$/i;

/**
 * Finds the added and removed paths under `root`, following no link. Git's own search is unsafe: it opens
 * nested repositories, which can run their filters, and it hangs on a FIFO among their files.
 */
export async function findChangedPaths(
  git: Git,
  root: string,
  tracked: TreeListing,
  except: ReadonlySet<RawPath>,
): Promise<ChangedPaths> {
  const { missing, nested, untracked } = await walkTracked(root, tracked);
  const added: RawPath[] = [];
  const seen: RawPath[] = [];

  // Level by level, so that an ignored folder is never entered.
  for (let level = untracked, depth = 0; level.length > 0; depth++) {
    checkDepth(depth);
    const kept = await withoutIgnored(
      git,
      level.filter(({ path }) => !except.has(path)),
    );
    for (const { path } of kept) seen.push(path);
    checkCount(seen);
    level = [];
    for (const { path, isFolder } of kept) {
      if (!isFolder) {
        added.push(path);
        continue;
      }
      const children = await list(root, path);
      if (children.some((child) => child.path === `${path}/.git`)) nested.push(path);
      else for (const child of children) level.push(child);
    }
  }
  return { missing, added, nested: nested.filter((path) => !except.has(path)) };
}

async function walkTracked(
  root: string,
  tracked: TreeListing,
): Promise<Omit<ChangedPaths, 'added'> & { untracked: FoundPath[] }> {
  const trackedFolders = tracked.folders();
  const nested: RawPath[] = [];
  const untracked: FoundPath[] = [];
  /** For each folder, one string of its tracked paths: a set of them all would be many times larger. */
  const present: string[] = [];
  let count = 0;

  const folders = [''];
  for (const folder of folders) {
    const here: RawPath[] = [];
    for (const found of await list(root, folder)) {
      const { path, isFolder } = found;
      const mode = tracked.get(path)?.mode;
      if (isFolder && trackedFolders.has(path)) {
        folders.push(path);
      } else if (mode !== undefined && isFolder === (mode === MODES.submodule)) {
        here.push(path);
        if (isFolder && (await list(root, path)).length > 0) nested.push(path);
      } else if (path !== '.git' && !path.endsWith('/.git')) {
        untracked.push(found);
      }
    }
    count += here.length;
    present.push(here.join('\0'));
  }
  if (count === tracked.size) return { missing: [], nested, untracked };
  const there = new Set(present.flatMap((paths) => paths.split('\0')));
  return { missing: [...tracked.keys()].filter((path) => !there.has(path)), nested, untracked };
}

/** Folders, files and links. Also makes the folder's ignore and attribute files safe to open. */
async function list(root: string, folder: RawPath): Promise<FoundPath[]> {
  const found: FoundPath[] = [];
  for (const entry of await entriesOf(root, folder)) {
    const path = folder === '' ? entry.name : `${folder}/${entry.name}`;
    const isTrackable = entry.isFile() || entry.isDirectory() || entry.isSymbolicLink();
    if (isTrackable) found.push({ path, isFolder: entry.isDirectory() });
    if (!READ_BY_GIT.test(entry.name)) continue;
    if (isTrackable) checkFileSize(path, (await lstat(onDisk(root, path))).size);
    else await unlink(onDisk(root, path));
  }
  return found;
}

export async function entriesOf(root: string, folder: RawPath): Promise<Dirent[]> {
  try {
    return await readdir(onDisk(root, folder), { withFileTypes: true, encoding: 'latin1' });
  } catch (error) {
    throw new BugbotError(
      'provider',
      `The folder ${showRawPath(folder)} of the checkout cannot be read (${String(codeOf(error))}). Make it readable, or remove it.`,
      { cause: error },
    );
  }
}

async function withoutIgnored(git: Git, found: FoundPath[]): Promise<FoundPath[]> {
  // Without `./`, a leading colon would be pathspec magic.
  const paths = joinRecords(found.map(({ path }) => `./${path}`));
  const output = await git.matches(['check-ignore', '--no-index', '-z', '--stdin'], paths);
  const ignored = new Set(splitRecords(output));
  return found.filter(({ path }) => !ignored.has(`./${path}`));
}
