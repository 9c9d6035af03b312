import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { GitFolder } from '../git-folder.js';
import { readCommits } from '../objects/read-commits.js';

export function isShallow(folder: GitFolder): boolean {
  return existsSync(shallowFile(folder));
}

/** The commits whose parents are hidden, and that only one of the tips is known to have. */
export async function shallowCommitsBetween(
  folder: GitFolder,
  tips: [string, string],
): Promise<string[]> {
  if (!isShallow(folder)) return [];
  const shallow = new Set((await readFile(shallowFile(folder), 'utf8')).split('\n'));
  const ends = await folder.git.text(['rev-list', '--max-parents=0', tips.join('...'), '--']);
  const ids = ends.split('\n').filter((id) => id !== '' && shallow.has(id));
  // Git also calls a first commit shallow, where a fetch ended exactly on it.
  const commits = await readCommits(folder.git, ids);
  return commits.filter(({ parents }) => parents.length > 0).map(({ id }) => id);
}

function shallowFile({ dir }: GitFolder): string {
  return path.join(dir, 'shallow');
}
