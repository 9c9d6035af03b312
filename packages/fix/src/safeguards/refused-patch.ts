import { hideSecrets, type Patch } from '@bugbot/core/internal';
import type { RefusedPatch } from '../issues/refused-patch-schema.js';
import type { Verdict } from '../issues/verdict.js';
import type { FixContext } from '../stages/fix-context.js';
import { policyRefusal } from './policy-refusal.js';

/** A note's front matter has room for this, as a quoted string. */
const MAX_DIFF_LENGTH = 30_000;

/** The patch on top of `tree`. Null where none is kept, it does not fit, or the policy refuses it. */
export async function refusedPatch(
  context: FixContext,
  tree: string,
  { diff }: Pick<RefusedPatch, 'diff'>,
): Promise<Patch | null> {
  const { repository } = context;
  const after = diff && isShort(diff) ? await repository.apply(tree, diff) : null;
  // A patch cannot hold every name that a tree can.
  const patch = after && (await repository.patch(tree, after).catch(() => null));
  if (!patch || patch.length === 0) return null;
  return (await policyRefusal(context, tree, patch)) ? null : patch;
}

/**
 * Keeps a deferral's diff only if it may be published. Git writes it anew, since `git apply` skips
 * text that is no part of a diff, and the policy would never see that.
 */
export async function withCheckedPatch<Given extends Verdict>(
  context: FixContext,
  tree: string,
  verdict: Given,
): Promise<Given> {
  if (verdict.outcome !== 'deferred' || !verdict.refused) return verdict;
  const { repository, secrets } = context;
  const patch = await refusedPatch(context, tree, verdict.refused);
  const diff = patch && (await repository.diff(tree, await repository.write(tree, patch)));
  const mayShow = diff !== null && isShort(diff) && hideSecrets(diff, secrets) === diff;
  return { ...verdict, refused: { ...verdict.refused, diff: mayShow ? diff : null } };
}

function isShort(diff: string): boolean {
  return JSON.stringify(diff).length <= MAX_DIFF_LENGTH;
}
