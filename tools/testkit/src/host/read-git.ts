import type { SampleRepository } from '../sample-repository.js';

/** Oldest first. `range` is as `git log` takes it. */
export function commitsIn(remote: SampleRepository, ...range: string[]) {
  const format = '--format=%H %P%n%an%x09%ae%x09%aI%n%cn%x09%ce%x09%cI%n%B';
  const rows = remote.git('log', '-z', '--reverse', format, ...range).split('\0');
  const person = (line = '') => {
    const [name, email, date] = line.split('\t');
    return { name, email, date };
  };
  return rows.filter(Boolean).map((row) => {
    const [ids = '', author, committer, ...lines] = row.split('\n');
    const [sha = '', ...parents] = ids.trim().split(' ');
    const message = lines.join('\n').trimEnd();
    return { sha, parents, message, author: person(author), committer: person(committer) };
  });
}

export function commitOf(remote: SampleRepository, ref: string): string | null {
  return tryGit(remote, 'rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`);
}

export function mergesCleanly(remote: SampleRepository, base: string, head: string): boolean {
  return tryGit(remote, 'merge-tree', '--write-tree', base, head) !== null;
}

export function tryGit(remote: SampleRepository, ...args: string[]): string | null {
  try {
    return remote.git(...args);
  } catch {
    return null;
  }
}
