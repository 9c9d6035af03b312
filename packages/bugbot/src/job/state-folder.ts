import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { BugbotError } from '@bugbot/core';
import { locateHosted } from '../hosts/hosting.js';
import type { JobContext } from './job-context.js';
import { userFolder } from './user-folders.js';

/** Where this repository's state of one kind is kept. Its clones share it. */
export async function stateFolder(
  { env, repository, optionsWith }: JobContext,
  kind: 'scan' | 'recipes' | 'replay' | 'notified',
  checkout = repository.root,
): Promise<string> {
  const root = optionsWith(null).stateDir ?? userFolder(env, 'state');
  if (!root) throw new BugbotError('setup', 'There is no HOME to keep state in. Set state-dir.');
  const folderOf = (identity: string) =>
    path.resolve(root, kind, createHash('sha256').update(identity).digest('hex').slice(0, 16));
  const hosted = await locateHosted({ env, repository, optionsWith });
  const own = folderOf(checkout);
  const shared = hosted && folderOf(hosted.cloneUrl.toLowerCase());
  // A clone keeps the state that it gathered before bugbot knew its host.
  return shared && (existsSync(shared) || !existsSync(own)) ? shared : own;
}
