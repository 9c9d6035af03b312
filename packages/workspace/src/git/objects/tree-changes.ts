import { isUtf8 } from 'node:buffer';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { BugbotError, type FileChange, type Patch } from '@bugbot/core/internal';
import type { GitFolder } from '../git-folder.js';
import { readBlobs } from './blobs.js';
import { diffSide, MODES, type TreeEntry } from './tree-listing.js';
import { fromRawPath, showRawPath, splitRecords, type RawPath } from '../raw-path.js';

export interface TreeChange {
  path: RawPath;
  before: TreeEntry | null;
  after: TreeEntry | null;
}

export async function patchBetween(folder: GitFolder, from: string, to: string): Promise<Patch> {
  return toPatch(folder, await changesBetween(folder, from, to));
}

export async function changesBetween(
  { git }: GitFolder,
  from: string,
  to: string,
): Promise<TreeChange[]> {
  return parseChanges(await git.bytes(['diff-tree', '-r', '-z', from, to, '--']));
}

/** Reads git's raw diff format, with `-z` and no renames. */
export function parseChanges(output: Buffer): TreeChange[] {
  const records = splitRecords(output);
  const changes: TreeChange[] = [];
  for (let index = 0; index < records.length; index += 2) {
    const [header = '', file = ''] = records.slice(index, index + 2);
    const [oldMode, newMode, oldId, newId] = header.slice(1).split(' ');
    changes.push({ path: file, before: diffSide(oldMode, oldId), after: diffSide(newMode, newId) });
  }
  return changes;
}

export async function toPatch(folder: GitFolder, changes: TreeChange[]): Promise<Patch> {
  const ids = changes.flatMap(({ after }) =>
    after && after.mode !== MODES.submodule ? [after.id] : [],
  );
  const blobs = await readBlobs(folder.git, ids);
  for (const id of ids) folder.knownBlobs.add(id);
  return changes.map(({ path: raw, after }): FileChange => {
    const file = fromRawPath(raw);
    if (file === null) {
      throw new BugbotError(
        'provider',
        `The name of ${showRawPath(raw)} is not UTF-8, so a patch cannot hold it. Leave that file alone.`,
      );
    }
    if (!after) return { action: 'delete', path: file };
    const base64 = blobs.get(after.id)?.toString('base64') ?? '';
    return { action: 'write', path: file, kind: kindOf(after), base64 };
  });
}

export async function unifiedDiff(folder: GitFolder, from: string, to: string): Promise<string> {
  const diff = ['-c', 'core.quotePath=false', 'diff-tree', '-p', '--binary', from, to, '--'];
  const output = await folder.git.bytes(diff);
  if (isUtf8(output)) return output.toString();

  // A string cannot carry other encodings, but git's binary patches are ASCII.
  return folder.inTemporaryFolder(async (dir) => {
    const attributes = path.join(dir, 'attributes');
    await writeFile(attributes, '* binary\n');
    const binary = ['-c', `core.attributesFile=${attributes}`, ...diff.slice(2)];
    return (await folder.git.bytes(binary)).toString();
  });
}

function kindOf({ mode }: TreeEntry): keyof typeof MODES {
  const kinds = ['executable', 'link', 'submodule'] as const;
  return kinds.find((kind) => MODES[kind] === mode) ?? 'file';
}
