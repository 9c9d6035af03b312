import { createHash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { BugbotError } from '@bugbot/core';
import type { GitFolder } from '../git-folder.js';
import type { Git } from '../git.js';

/** Contents by id, from one process. */
export async function readBlobs(git: Git, ids: string[]): Promise<Map<string, Buffer>> {
  const blobs = new Map<string, Buffer>();
  if (ids.length === 0) return blobs;
  const unique = [...new Set(ids)];
  const output = await git.bytes(['cat-file', '--batch=%(objectsize)', '--buffer'], lines(unique));
  let offset = 0;
  for (const id of unique) {
    const start = output.indexOf('\n', offset) + 1;
    const size = Number(output.toString('latin1', offset, start));
    if (Number.isNaN(size)) {
      throw new BugbotError(
        'setup',
        `The repository lacks the object ${id}. Check it with \`git fsck\`, or clone it again.`,
      );
    }
    blobs.set(id, output.subarray(start, start + size));
    offset = start + size + 1;
  }
  return blobs;
}

export async function blobSizes(git: Git, ids: readonly string[]): Promise<Map<string, number>> {
  if (ids.length === 0) return new Map();
  const check = ['cat-file', '--batch-check=%(objectsize)', '--buffer'];
  const sizes = (await git.text(check, lines(ids))).split('\n');
  return new Map(ids.map((id, index) => [id, Number(sizes[index])]));
}

/** Stores them all with one process. `blobId` gives their ids. */
export async function writeBlobs(folder: GitFolder, contents: Buffer[]): Promise<void> {
  if (contents.length === 0) return;
  await folder.inTemporaryFolder(async (dir) => {
    for (const [at, content] of contents.entries())
      await writeFile(path.join(dir, String(at)), content);
    const names = lines(contents.map((_, at) => String(at)));
    await folder.git
      .with({ cwd: dir })
      .bytes(['hash-object', '-w', '--no-filters', '--stdin-paths'], names);
  });
}

export function blobId(content: Buffer, objectFormat: string): string {
  return createHash(objectFormat).update(`blob ${content.length}\0`).update(content).digest('hex');
}

function lines(items: readonly string[]): string {
  return `${items.join('\n')}\n`;
}
