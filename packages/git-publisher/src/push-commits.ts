import assert from 'node:assert';
import type { Repository } from '@bugbot/workspace';
import type { CodeHost } from './code-host.js';

export interface PushParts {
  repository: Repository;
  host: CodeHost;
}

interface CommitPush {
  branch: string;
  /** The branch that it is to be merged into, whose rules count too. */
  base: string;
  /** bugbot's new commits, parents first. The last becomes the head. The host has their other parents. */
  commits: string[];
  /** Where the branch must still be. Null for one that must not exist yet. */
  lease: string | null;
  /** Called before the branch is written after a wait. It may throw to cancel that. */
  recheck?: () => Promise<void>;
}

/**
 * Gets commits onto a branch, and returns the ids that they have there. Those are other ones where
 * a rule asks for signatures, since the host then writes the commits anew. Throws `HeadMoved`, and
 * changes nothing, where the lease does not hold.
 */
export async function pushCommits(parts: PushParts, push: CommitPush): Promise<string[]> {
  const { repository, host } = parts;
  const { branch, base, commits, lease, recheck } = push;
  const mustSign = await host.signing.isRequired([base, branch]);
  const signed = mustSign ? await signCommits(parts, commits) : null;
  const head = (signed ?? commits).at(-1);
  assert(head, 'There is no commit to push.');
  if (mustSign) await recheck?.();
  if (signed && lease === null) {
    await host.signing.createBranch(branch, head);
    return signed;
  }
  // An API moves a branch with no lease, so git does it. A server refuses a head whose parents are hidden.
  if (signed && lease) await repository.forkPoint(lease, head, host.remote());
  await repository.moveBranch(host.remote(), { branch, from: lease, to: head }, recheck);
  return signed ?? commits;
}

/** Null where the host does not sign for this token. */
async function signCommits({ repository, host }: PushParts, commits: string[]) {
  const signed = new Map<string, string>();
  for (const id of commits) {
    const { tree, parents, message } = await repository.readCommit(id);
    // A merge of the base differs from the base by the branch's own work, which is the smaller part.
    const nearest = parents.at(-1);
    assert(nearest, 'A first commit cannot be proposed.');
    const patch = await repository.patch(nearest, id);
    const hasSubmodule = patch.some((one) => one.action === 'write' && one.kind === 'submodule');
    const created = await host.signing.createCommit({
      message,
      parents: parents.map((parent) => signed.get(parent) ?? parent),
      baseTree: (await repository.readCommit(nearest)).tree,
      patch,
      submodules: hasSubmodule ? await repository.submodules(id) : [],
      tree,
    });
    if (created === null) return null;
    signed.set(id, created);
  }
  return [...signed.values()];
}
