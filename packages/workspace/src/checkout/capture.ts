import { cp, lstat, readFile } from 'node:fs/promises';
import path from 'node:path';
import { BugbotError, type Patch } from '@bugbot/core';
import { blobId, blobSizes } from '../git/objects/blobs.js';
import { checkCount, checkFileSize, checkTotalSize } from './capture-limits.js';
import type { GitFolder } from '../git/git-folder.js';
import { MODES, type TreeListing } from '../git/objects/tree-listing.js';
import { joinRecords, onDisk, splitRecords, type RawPath } from '../git/raw-path.js';
import { findChangedPaths } from './changed-paths.js';
import { parseChanges, toPatch } from '../git/objects/tree-changes.js';

/** What is known of a checkout, all of it kept where no agent can write. */
interface CheckoutRecord {
  dir: string;
  commit: string;
  /** The index as it was when the files were written. */
  index: string;
  tracked: TreeListing;
}

export async function capture(
  folder: GitFolder,
  record: CheckoutRecord,
  except: ReadonlySet<RawPath>,
): Promise<Patch> {
  const { dir, commit, tracked } = record;
  const stats = await lstat(dir).catch(() => null);
  if (!stats?.isDirectory()) {
    throw new BugbotError('provider', `The checkout ${dir} was removed or replaced. Run again.`);
  }

  return folder.inTemporaryFolder(async (work) => {
    const index = path.join(work, 'index');
    // From the index's own time, git knows which files' times are too close to be trusted.
    await cp(record.index, index, { preserveTimestamps: true });
    const git = folder.git.with({ cwd: dir, env: { GIT_WORK_TREE: dir, GIT_INDEX_FILE: index } });
    const update = async (flag: string, paths: RawPath[]): Promise<void> => {
      if (paths.length === 0) return;
      await git.bytes(['update-index', flag, '-z', '--stdin'], joinRecords(paths));
    };

    const { missing, added, nested } = await findChangedPaths(git, dir, tracked, except);
    checkCount(missing);
    // First, so that git never looks through a link that took a tracked folder's place.
    await update('--force-remove', missing);
    // Goes by size and time alone. `git status` may read a huge file whole to compare it.
    const touched = splitRecords(await git.bytes(['diff-files', '--name-only', '-z']));
    const changed = await reallyChanged(folder, record, [
      ...added,
      ...touched.filter((file) => !except.has(file)),
    ]);
    checkCount([...missing, ...changed]);
    await update('--add', changed);

    const changes = parseChanges(await git.bytes(['diff-index', '--cached', '-z', commit, '--']));
    for (const repository of nested) {
      changes.push({ path: repository, before: null, after: { mode: MODES.submodule, id: '' } });
    }
    return toPatch(folder, changes);
  });
}

/** Stops at the first limit that is passed. */
async function reallyChanged(
  folder: GitFolder,
  { dir, tracked }: CheckoutRecord,
  paths: RawPath[],
): Promise<RawPath[]> {
  const ids = paths.flatMap((file) => tracked.get(file)?.id ?? []);
  const sizes = await blobSizes(folder.git, ids);
  const changed: RawPath[] = [];
  let total = 0;
  for (const file of paths) {
    const stats = await lstat(onDisk(dir, file));
    const entry = tracked.get(file);
    // Git would rewrite an unedited file that was committed with CRLF against its attributes.
    const isUnedited =
      stats.isFile() &&
      entry?.mode === (stats.mode & 0o100 ? MODES.executable : MODES.file) &&
      stats.size === sizes.get(entry.id) &&
      blobId(await readFile(onDisk(dir, file)), folder.objectFormat) === entry.id;
    if (isUnedited) continue;

    changed.push(file);
    total += stats.size;
    checkFileSize(file, stats.size);
    checkTotalSize(total);
    checkCount(changed);
  }
  return changed;
}
