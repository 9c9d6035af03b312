import { BugbotError, type Environment } from '@bugbot/core';
import type { Change } from '@bugbot/review';
import type { Repository } from '@bugbot/workspace';
import { credentialFileTest } from '../models/credential-files.js';

const AUTHOR = { name: 'bugbot', email: 'bugbot@example.invalid' };

/** The current branch with its uncommitted changes, since it left the base branch. */
export async function localChange(
  { repository, env }: { repository: Repository; env: Environment },
  given: string | undefined,
): Promise<Change> {
  const parent = await repository.head();
  const branch = given ?? (await repository.localDefaultBranch());
  // Either of the branch and origin's may be the one that lags.
  const tips = branch ? await repository.localBranchTips(branch) : [];
  const mergeBase = tips.length > 0 && (await repository.mergeBase(parent, ...tips));
  if (!mergeBase) {
    const problem =
      tips.length > 0
        ? `HEAD and ${branch} share no commit here. In a shallow clone, fetch more history`
        : `There is no branch ${branch ?? 'main or master'} to compare with. Name one with base-branch`;
    throw new BugbotError('setup', `${problem}.`);
  }
  const tree = await repository.workingTree(credentialFileTest(repository.root, env));
  const message = 'The working copy';
  const head = await repository.commit({
    tree,
    parent,
    message,
    author: AUTHOR,
    date: new Date(0),
  });
  const description = `The local branch ${(await repository.currentBranch()) ?? 'HEAD'}`;
  return { head, mergeBase, trusted: head, description };
}
