import type { FixContext } from '../../stages/fix-context.js';
import { proveAgain, proveTogether } from './prove-again.js';
import { PullBranch } from './pull-branch.js';
import {
  listed,
  listedFiles,
  stillResolvedWarning,
  type NotReworked,
  type Reworked,
  type ReworkTools,
} from './rework.js';

/** Takes fixes or deferrals out with no model, and proves the rest again. */
export async function dropFixes(
  context: FixContext,
  tools: ReworkTools,
  branch: PullBranch,
  wanted: readonly string[],
): Promise<Reworked | NotReworked> {
  const named = wanted.filter((shortId) => branch.shortIds.includes(shortId));
  if (named.length === 0) {
    const reason = `The branch no longer holds ${listed(wanted)}, so there is nothing to take out.`;
    return { outcome: 'done', reason, branch, verdicts: [], declined: [...wanted], needless: [] };
  }
  const rest = await branch.without(named);
  if (!(rest instanceof PullBranch)) {
    const reason = `bugbot cannot take ${listed(named)} out without undoing later work on the same lines of ${listedFiles(rest.blockedBy)}. The branch has a person's commits, so please revert the fix by hand.`;
    return { outcome: 'declined', reason, failure: null };
  }

  const proven = await (rest.tree === branch.tree
    ? proveTogether(context, tools, rest, [])
    : proveAgain(context, tools, rest));
  if (proven.outcome !== 'done') {
    const reason = `bugbot did not take ${listed(named)} out. ${proven.reason} Fixes that need each other can be named in one \`/bugbot drop\`.`;
    return { ...proven, reason };
  }

  const shared = branch.fixes
    .filter(({ shortIds }) => shortIds.some((one) => named.includes(one)))
    .flatMap(({ shortIds }) => shortIds.filter((one) => !named.includes(one)));
  const gone = branch.shortIds.filter((one) => !rest.shortIds.includes(one));
  const dependent = gone.filter((one) => !named.includes(one) && !shared.includes(one));
  const sentences = [
    `Took ${listed(named)} out, and remembered that as declined.`,
    shared.length > 0 && `The same commit fixed ${listed(shared)}, so that is declined too.`,
    dependent.length > 0 &&
      `The fix for ${listed(dependent)} built on its lines and went with it. A later run takes that again.`,
    proven.verdicts.length > 0 && 'What is left was proved again.',
    ...stillResolvedWarning(rest, gone),
  ];
  const reason = sentences.filter(Boolean).join(' ');
  return { ...proven, reason, declined: [...new Set([...wanted, ...shared])], needless: dependent };
}
