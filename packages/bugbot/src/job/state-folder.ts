import { createHash } from 'node:crypto';
import path from 'node:path';
import { BugbotError } from '@bugbot/core';
import { findHostedRepository } from '@bugbot/git-publisher/internal';
import type { JobContext } from './job-context.js';
import { userFolder } from './user-folders.js';

/** Where this repository's state of one kind is kept. Its clones share it. */
export async function stateFolder(
  { env, repository, optionsWith }: JobContext,
  kind: 'scan' | 'recipes' | 'replay',
): Promise<string> {
  const root = optionsWith(null).stateDir ?? userFolder(env, 'state');
  if (!root) throw new BugbotError('setup', 'There is no HOME to keep state in. Set state-dir.');
  const hosted = findHostedRepository(env, await repository.originUrl());
  const identity = hosted ? hosted.cloneUrl.toLowerCase() : repository.root;
  return path.resolve(root, kind, createHash('sha256').update(identity).digest('hex').slice(0, 16));
}
