import { safeLine, withoutSentryLinks } from '@bugbot/core/internal';
import { hasNote, mapAnalysis, resolvesIssue, type Verdict } from '../../issues/verdict.js';
import { hiddenWordsOf, hideInVerdict } from '../../safeguards/hide-words.js';
import { withCheckedPatch } from '../../safeguards/refused-patch.js';
import { safeAnalysis } from '../../safeguards/safe-prose.js';
import { attemptVerdicts } from '../../solve/attempt-verdicts.js';
import { keepPatch } from '../../solve/keep-patch.js';
import type { FixContext } from '../../stages/fix-context.js';
import { proveAgain } from '../branch/prove-again.js';
import type { PullBranch } from '../branch/pull-branch.js';
import { listed, type ReworkTools } from '../branch/rework.js';
import { proposedSubject, type OfferedRevision } from './take-attempt.js';
import { doneTask, type TaskResult } from './task-result.js';

/** Gives a fix or a deferral the agent's new note and commit subject. Its code stays as it is. */
export async function reword(
  context: FixContext,
  tools: ReworkTools,
  branch: PullBranch,
  { lifted: { shortIds, under }, group, attempt: { reply } }: OfferedRevision,
): Promise<TaskResult> {
  const reason = await safeLine(reply.reason, context.secrets);
  const analysis = await safeAnalysis(reply, context.secrets);
  const verdicts = shortIds.flatMap((shortId) => {
    const old =
      tools.verdicts.findLast((one) => one.shortId === shortId) ??
      branch.notes.get(shortId)?.verdict;
    if (!old || !hasNote(old)) return [];
    const clean = resolvesIssue(old) ? (text: string) => text : withoutSentryLinks;
    const fresh = {
      reason: clean(reason) || old.reason,
      analysis: { ...mapAnalysis(analysis, clean), risk: old.analysis.risk },
    };
    return hideInVerdict(hiddenWordsOf(group), { ...old, ...fresh });
  });
  const done = `Reworded the note on ${listed(shortIds)}. The code is as it was.`;
  if (shortIds.every((one) => branch.deferred.includes(one))) {
    return doneTask(done, withDeferrals(branch, verdicts), verdicts);
  }
  const patch = await context.repository.patch(under, branch.tree);
  const reworded = await branch.with(shortIds, patch, await proposedSubject(context, group, reply));
  const known = { ...tools, verdicts: [...tools.verdicts, ...verdicts] };
  const result = await proveAgain(context, known, reworded);
  return result.outcome === 'done' ? { ...result, reason: done } : result;
}

/** Keeps a deferral's new patch in its note, where `/bugbot allow` finds it. */
export async function awaitAllowance(
  context: FixContext,
  branch: PullBranch,
  { name, lifted: { shortIds, under }, group, attempt }: OfferedRevision,
): Promise<TaskResult> {
  const kept = await keepPatch(context, under, name, attempt.patch);
  const given = await attemptVerdicts(context, attempt, { shortIds, ...kept });
  const checked = await Promise.all(given.map((one) => withCheckedPatch(context, under, one)));
  const verdicts = checked.map((verdict) => hideInVerdict(hiddenWordsOf(group), verdict));
  const reason = `The patch for ${listed(shortIds)} changes what an existing test expects, so it is not in the branch yet. The description shows both expectations. To let it through, comment \`/bugbot allow ${group.id}\`.`;
  return doneTask(reason, withDeferrals(branch, verdicts), verdicts);
}

function withDeferrals(branch: PullBranch, verdicts: Verdict[]): PullBranch {
  return verdicts.reduce((soFar, { shortId }) => soFar.withDeferral(shortId), branch);
}
