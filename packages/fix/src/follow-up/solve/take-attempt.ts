import { safeLine } from '@bugbot/core/internal';
import type { FixReply } from '@bugbot/prompt-builder/internal';
import type { Group } from '../../plan/plan.js';
import { hiddenWordsOf, hideInVerdict } from '../../safeguards/hide-words.js';
import { attemptVerdicts } from '../../solve/attempt-verdicts.js';
import type { Attempt } from '../../solve/attempts.js';
import { keepPatch } from '../../solve/keep-patch.js';
import type { FixContext } from '../../stages/fix-context.js';
import { proveAgain, refusal } from '../branch/prove-again.js';
import type { Lifted, PullBranch } from '../branch/pull-branch.js';
import { listed, type NotReworked, type Reworked, type ReworkTools } from '../branch/rework.js';
import type { Task } from '../task.js';
import { declinedTask, failedTask } from './task-result.js';

export interface OfferedRevision {
  /** Names the patch that is kept in `out`. */
  name: string;
  lifted: Pick<Lifted, 'shortIds' | 'under'>;
  group: Group;
  attempt: Attempt;
}

/** Puts a patch on the branch, if it fixes every one of its issues and the other fixes still hold. */
export async function takeAttempt(
  context: FixContext,
  tools: ReworkTools,
  branch: PullBranch,
  { name, lifted: { shortIds, under }, group, attempt }: OfferedRevision,
): Promise<Reworked | NotReworked> {
  const { reply, patch, judgement } = attempt;
  const { patchFile } = await keepPatch(context, under, name, patch);
  const notPushed = `bugbot did not push the change for ${listed(shortIds)}`;
  if (!judgement) {
    return declinedTask(`${notPushed}: the agent rates its risk as high. ${reply.risks}`);
  }
  if ('toAllow' in judgement) {
    const expectations = judgement.toAllow.map(
      ({ before, after }) => `Before:\n${before}\n\nAfter:\n${after}`,
    );
    const reason = `${notPushed}: it changes what an existing test expects, and nobody has allowed that change.`;
    return refusal(context, tools, reason, expectations.join('\n\n'));
  }
  if (!judgement.accepted) {
    const reason = `${notPushed}: it did not pass the checks that every fix must pass.`;
    return refusal(context, tools, reason, judgement.failure);
  }

  const all = await attemptVerdicts(context, attempt, { shortIds, patchFile });
  const hidden = all.map((verdict) => hideInVerdict(hiddenWordsOf(group), verdict));
  const verdicts = hidden.filter((verdict) => verdict.outcome === 'fixed');
  const lost = hidden.find(({ outcome }) => outcome !== 'fixed');
  if (lost) {
    return refusal(context, tools, `${notPushed}: it leaves ${lost.shortId} unfixed.`, lost.reason);
  }

  const subject = await proposedSubject(context, group, reply);
  const revised = await branch.with(shortIds, patch, subject);
  const result = await proveAgain(context, tools, revised, { verdicts, tests: judgement.tests });
  return result.outcome === 'done'
    ? result
    : { ...result, reason: `${notPushed}. ${result.reason}` };
}

export async function proposedSubject({ secrets }: FixContext, group: Group, reply: FixReply) {
  const [line = ''] = reply.commitMessage?.trim().split('\n', 1) ?? [];
  return hiddenWordsOf(group).hide(await safeLine(line, secrets)) || null;
}

/** Starts the names of the files that are kept in `out`. */
export function outputName(group: Group, task: Task): string {
  return `${group.id}-${task.id.replaceAll('.', '-')}`;
}

export function withoutBrief(shortIds: string[]): NotReworked {
  return failedTask(
    `bugbot could not read the crash of ${listed(shortIds)} again, so it cannot prove a change. Check that Sentry still has its events, and ask again.`,
  );
}
