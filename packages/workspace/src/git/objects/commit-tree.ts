import type { Git } from '../git.js';
import { objectId } from './object-id.js';

export interface CommitDetails {
  tree: string;
  /** Null for a first commit. */
  parent: string | null;
  /** Makes it a merge. */
  otherParents?: readonly string[];
  message: string;
  author: { name: string; email: string };
  date: Date;
}

export async function commitTree(git: Git, details: CommitDetails): Promise<string> {
  const { tree, parent, otherParents = [], message, author, date } = details;
  const parents = [parent, ...otherParents].flatMap((id) =>
    id === null ? [] : ['-p', objectId(id)],
  );
  const identity = ['AUTHOR', 'COMMITTER'].flatMap((role): [string, string][] => [
    [`GIT_${role}_NAME`, author.name],
    [`GIT_${role}_EMAIL`, author.email],
    [`GIT_${role}_DATE`, `@${Math.floor(date.getTime() / 1000)} +0000`],
  ]);
  return git
    .with({ env: Object.fromEntries(identity) })
    .text(['commit-tree', ...parents, objectId(tree)], `${message.trimEnd()}\n`);
}
