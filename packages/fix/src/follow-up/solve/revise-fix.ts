import { revisePrompt, ReviseReplySchema, type ReviseReply } from '@bugbot/prompt-builder/internal';
import type { Group } from '../../plan/plan.js';
import { groupContext } from '../../safeguards/hide-words.js';
import type { Attempt } from '../../solve/attempts.js';
import { carryOut } from '../../solve/work-on.js';
import type { FixContext } from '../../stages/fix-context.js';
import type { Lifted, PullBranch } from '../branch/pull-branch.js';
import {
  allowedTests,
  fixedVerdicts,
  groupOf,
  listed,
  listedFiles,
  type ReworkTools,
} from '../branch/rework.js';
import type { TaskOf } from '../task.js';
import type { EntryFiles } from './concerned-entries.js';
import { subjectOf, takeAttempt, withoutBrief } from './take-attempt.js';
import { declinedTask, postponedTask, type TaskResult } from './task-result.js';

/** What became of a task in one fix. */
export type Turn = TaskResult & { shortIds: string[]; concerns: ReviseReply['concerns'] };

interface TurnOrder {
  task: TaskOf<'revise' | 'repair'>;
  entry: EntryFiles;
  others: EntryFiles[];
}

/** The agent starts on the branch's files, and what it leaves is judged as a whole fix. */
export async function reviseFix(
  context: FixContext,
  tools: ReworkTools,
  branch: PullBranch,
  order: TurnOrder,
): Promise<Turn> {
  const lifted = await branch.lift(order.entry.shortIds);
  const { shortIds } = lifted;
  const unasked = { shortIds, concerns: 'several-fixes' } as const;
  const group = groupOf(tools.plan, shortIds);
  if (!group) return { ...unasked, ...withoutBrief(shortIds) };
  if (context.budget.exhausted) return { ...unasked, ...postponedTask(context.budget.exhausted) };

  const { task } = order;
  const own = groupContext(context, group);
  const attempt = await askForRevision(own, tools, branch, { ...order, lifted, group });
  const { reply, judgement } = attempt;
  const said = { shortIds, houseRule: task.kind === 'revise' ? reply.houseRule : null };
  const answer = reply.answer.trim() || reply.reason;
  const isChanged = judgement !== null || attempt.patch.length > 0;
  if (!isChanged) {
    const result = await leftAsItWas(context, branch, { task, lifted, reply });
    return { ...said, ...result, answer, concerns: reply.concerns };
  }

  const name = `${group.id}-${task.id}`;
  const result = await takeAttempt(own, tools, branch, { name, lifted, group, attempt });
  const concerns = reply.concerns === 'another-fix' ? 'several-fixes' : reply.concerns;
  // The agent's answer tells of a change that is not pushed.
  if (result.outcome !== 'done') return { ...said, ...result, concerns };
  const overwritten = await branch.overwrittenBy(result.branch.tree);
  const theirs = `lines that a person wrote in ${listedFiles(overwritten)}`;
  if (overwritten.length > 0 && task.origin === null) {
    const reason = `bugbot did not push its repair, which changes ${theirs}. Comment \`/bugbot\` and a wish to have those changed.`;
    return { ...said, ...declinedTask(reason), concerns };
  }
  const verb = task.kind === 'repair' ? 'Repaired' : order.entry.isFix ? 'Revised' : 'Added';
  const warning = overwritten.length > 0 ? ` This changes ${theirs}.` : '';
  const reason = `${verb} the fix for ${listed(shortIds)}, and it passed its proof.${warning}`;
  return { ...said, ...result, reason, answer, concerns };
}

async function askForRevision(
  context: FixContext,
  tools: ReworkTools,
  branch: PullBranch,
  { task, others, lifted, group }: TurnOrder & { lifted: Lifted; group: Group },
): Promise<Attempt<ReviseReply>> {
  const agent = tools.agent();
  const environment = await tools.environment(branch.base);
  const notes = lifted.shortIds.flatMap((shortId) => branch.notes.get(shortId) ?? []);
  const prompt = revisePrompt({
    ...environment.project,
    additionalInstructions: context.settings.additionalInstructions,
    issues: group.issues.map(({ issue: { shortId }, brief }) => ({
      shortId,
      brief,
      note: branch.notes.get(shortId)?.text ?? null,
    })),
    diff: await context.repository.diff(lifted.under, branch.tree),
    others: others.filter(({ shortIds }) => !shortIds.some((id) => lifted.shortIds.includes(id))),
    wish:
      task.kind === 'revise' ? { ...task.origin, place: task.place, thread: task.thread } : null,
    redChecks: task.kind === 'repair' ? task.checks : [],
  });
  const earlierWishes = notes.flatMap(({ note }) => note.record?.remarks ?? []);
  const wishes = [
    ...earlierWishes.map(({ text }) => text),
    // What a check prints is untrusted, so the challenger gets none of it as a wish.
    task.kind === 'revise' ? task.origin.text : "Make the project's failing CI checks pass.",
  ];
  const workplace = {
    agent,
    environment,
    tree: lifted.under,
    allowed: allowedTests(tools, branch),
  };
  return carryOut(context, workplace, group, {
    name: `${group.id}-${task.id}`,
    task: task.id,
    prompt,
    schema: ReviseReplySchema,
    start: lifted.patch,
    earlierTests: fixedVerdicts(tools, branch, lifted.shortIds).flatMap((one) => one.testFiles),
    wishes: [...new Set(wishes)],
  });
}

/** No file is changed. A new subject for the commit needs no proof. */
async function leftAsItWas(
  context: FixContext,
  branch: PullBranch,
  { task, lifted, reply }: Pick<TurnOrder, 'task'> & { lifted: Lifted; reply: ReviseReply },
): Promise<TaskResult> {
  const { shortIds, patch } = lifted;
  const names = listed(shortIds);
  const done = { outcome: 'done', verdicts: [], declined: [], needless: [] } satisfies object;
  const subject = reply.decision === 'fix' ? await subjectOf(context, reply) : null;
  const old = branch.fixes.find((fix) => fix.shortIds.includes(shortIds[0] ?? ''));
  // The commits of a branch that a person has worked on are not rewritten.
  if (subject && old && subject !== old.subject && !branch.hasPeoplesCommits) {
    const reason = `Gave the commit for ${names} a new subject.`;
    return {
      ...done,
      outcome: 'done',
      reason,
      branch: await branch.with(shortIds, patch, subject),
    };
  }
  if (task.kind === 'repair') {
    return declinedTask(`The agent found nothing to repair in the fix for ${names}.`);
  }
  if (reply.decision === 'defer') return declinedTask(`The agent declined to change ${names}.`);
  if (reply.decision === 'fix') return declinedTask(`The agent changed no file for ${names}.`);
  return { ...done, outcome: 'done', reason: 'Answered, with no change to the branch.', branch };
}
