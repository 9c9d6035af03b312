import { BugbotError } from '@bugbot/core';
import type { Git } from '../git.js';
import { readBlobs } from './blobs.js';

interface Identity {
  name: string;
  email: string;
  date: Date;
}

export interface Commit {
  id: string;
  tree: string;
  parents: string[];
  author: Identity;
  committer: Identity;
  /** Without the white space at its end. */
  message: string;
}

/** From the objects themselves: `git log` hides the parents of a shallow commit. */
export async function readCommits(git: Git, ids: string[]): Promise<Commit[]> {
  const objects = await readBlobs(git, ids);
  return ids.map((id) => parseCommit(id, objects.get(id)?.toString() ?? ''));
}

function parseCommit(id: string, text: string): Commit {
  const [header = '', ...paragraphs] = text.split('\n\n');
  // The further lines of a field, such as a signature, start with a space.
  const lines = header.split('\n');
  const fields = (name: string) =>
    lines.filter((line) => line.startsWith(`${name} `)).map((line) => line.slice(name.length + 1));
  const [tree] = fields('tree');
  if (tree === undefined) {
    throw new BugbotError('setup', `${id} is not a commit. Give the full id of one.`);
  }
  return {
    id,
    tree,
    parents: fields('parent'),
    author: parseIdentity(fields('author')[0]),
    committer: parseIdentity(fields('committer')[0]),
    message: paragraphs.join('\n\n').trimEnd(),
  };
}

/** Such as `Ada <ada@example.com> 1700000000 +0100`. What a malformed one lacks is left empty. */
function parseIdentity(field = ''): Identity {
  const [, name = '', email = '', seconds = '0'] =
    /^([^<]*)<([^>]*)> ?(\d{1,12})?/.exec(field) ?? [];
  return { name: name.trim(), email, date: new Date(Number(seconds) * 1000) };
}
