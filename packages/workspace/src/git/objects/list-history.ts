import type { Git } from '../git.js';
import { fromRawPath, splitRecords } from '../raw-path.js';
import { readCommits, type Commit } from './read-commits.js';

export interface ListedCommit extends Commit {
  /** What differs from its first parent. Empty where that parent is not here. */
  files: string[];
}

/** At most `limit` commits, `head` first and each before its parents. No file's content is read. */
export async function listHistory(git: Git, head: string, limit: number): Promise<ListedCommit[]> {
  const output = await git.bytes([
    ...['-c', 'log.showRoot=false', 'log', '-z', '--format=%H', '--date-order'],
    ...['--name-status', '--no-renames', '--diff-merges=first-parent'],
    ...[`--max-count=${limit}`, head, '--'],
  ]);
  const filesOf = new Map<string, string[]>();
  let files: string[] = [];
  let isPath = false;
  // A record is a commit's id, or a letter for the kind of change, which a path follows.
  for (const record of splitRecords(output)) {
    if (isPath) {
      const file = fromRawPath(record);
      if (file !== null) files.push(file);
      isPath = false;
    } else if (record.trim().length === 1) isPath = true;
    else if (record.trim()) filesOf.set(record.trim(), (files = []));
  }
  const commits = await readCommits(git, [...filesOf.keys()]);
  return commits.map((commit) => ({ ...commit, files: filesOf.get(commit.id) ?? [] }));
}
