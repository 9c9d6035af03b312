import { revisePrompt, ReviseReplySchema, type ReviseReply } from '@bugbot/prompt-builder/internal';
import type { Group } from '../../plan/plan.js';
import { groupContext } from '../../safeguards/hide-words.js';
import type { Attempt } from '../../solve/attempts.js';
import { carryOut, type Workplace } from '../../solve/work-on.js';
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
import { awaitAllowance, reword } from './note-changes.js';
import { outputName, takeAttempt, withoutBrief, type OfferedRevision } from './take-attempt.js';
import {
  declinedTask,
  doneTask,
  overBudgetTask,
  postponedTask,
  type TaskResult,
} from './task-result.js';

/** What became of a task in one fix. */
export type RevisedFix = TaskResult & { shortIds: string[]; concerns: ReviseReply['concerns'] };

interface TurnOrder {
  task: TaskOf<'revise' | 'repair'>;
  entry: EntryFiles;
  others: EntryFiles[];
}

interface TurnParts extends TurnOrder, Pick<Workplace, 'agent' | 'environment'> {
  lifted: Lifted;
  group: Group;
}

/** The agent starts on the branch's files, and what it leaves is judged as a whole fix. */
export async function reviseFix(
  context: FixContext,
  tools: ReworkTools,
  branch: PullBranch,
  order: TurnOrder,
): Promise<RevisedFix> {
  const lifted = await branch.lift(order.entry.shortIds);
  const { shortIds } = lifted;
  const unasked = { shortIds, concerns: 'several-fixes' } as const;
  const group = groupOf(tools.plan, shortIds);
  if (!group) return { ...unasked, ...withoutBrief(shortIds) };
  if (context.budget.exhausted) return { ...unasked, ...overBudgetTask(context.budget.exhausted) };
  // A missing key is found before the set-up.
  const workers = { agent: tools.agent(), environment: await tools.environment(branch.base) };
  const problem = workers.environment.testProblems.get(group.id);
  if (problem) return { ...unasked, ...postponedTask(problem) };

  const { task, entry } = order;
  const own = groupContext(context, group);
  const attempt = await askForRevision(own, tools, branch, { ...order, ...workers, lifted, group });
  const { reply, judgement } = attempt;
  const said = { shortIds, houseRule: task.kind === 'revise' ? reply.houseRule : null };
  const answer = reply.answer.trim() || reply.reason;
  const isReworded = reply.isReworded && task.kind === 'revise';
  if (!judgement && attempt.patch.length === 0 && !isReworded) {
    const result = leftAsItWas(branch, task, shortIds, reply);
    return { ...said, ...result, answer, concerns: reply.concerns };
  }

  const offer = { name: outputName(group, task), lifted, group, attempt };
  let result: TaskResult;
  if (isReworded) result = await reword(own, tools, branch, offer);
  else if (judgement && 'toAllow' in judgement && !entry.isFix) {
    result = await awaitAllowance(own, branch, offer);
  } else result = await takeChange(own, tools, branch, { ...order, offer });
  const concerns = reply.concerns === 'another-fix' ? 'several-fixes' : reply.concerns;
  // Otherwise the agent's answer tells of a change that is not pushed.
  return { ...said, ...result, concerns, answer: result.outcome === 'done' ? answer : null };
}

/** Only a person's word lets a change through that touches what a person wrote. */
async function takeChange(
  context: FixContext,
  tools: ReworkTools,
  branch: PullBranch,
  { task, entry, offer }: TurnOrder & { offer: OfferedRevision },
): Promise<TaskResult> {
  const result = await takeAttempt(context, tools, branch, offer);
  if (result.outcome !== 'done') return result;
  const overwritten = await branch.overwrittenBy(result.branch.tree);
  const theirs = `lines that a person wrote or amended in ${listedFiles(overwritten)}`;
  if (overwritten.length > 0 && task.origin === null) {
    return declinedTask(
      `bugbot did not push its repair, which changes ${theirs}. Comment \`/bugbot\` and a wish to have those changed.`,
    );
  }
  const verb = task.kind === 'repair' ? 'Repaired' : entry.isFix ? 'Revised' : 'Added';
  const warning = overwritten.length > 0 ? ` This changes ${theirs}.` : '';
  const names = listed(offer.lifted.shortIds);
  return { ...result, reason: `${verb} the fix for ${names}, and it passed its proof.${warning}` };
}

async function askForRevision(
  context: FixContext,
  tools: ReworkTools,
  branch: PullBranch,
  { task, others, lifted, group, agent, environment }: TurnParts,
): Promise<Attempt<ReviseReply>> {
  const notes = lifted.shortIds.flatMap((shortId) => branch.notes.get(shortId) ?? []);
  const prompt = revisePrompt({
    ...context.settings,
    ...environment.project,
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
    name: outputName(group, task),
    task: task.id,
    prompt,
    schema: ReviseReplySchema,
    start: lifted.patch,
    earlierTests: fixedVerdicts(tools, branch, lifted.shortIds).flatMap((one) => one.testFiles),
    wishes: [...new Set(wishes)],
  });
}

function leftAsItWas(
  branch: PullBranch,
  { kind }: TurnOrder['task'],
  shortIds: string[],
  { decision }: ReviseReply,
): TaskResult {
  const names = listed(shortIds);
  if (kind === 'repair') {
    return declinedTask(`The agent found nothing to repair in the fix for ${names}.`);
  }
  if (decision === 'defer') return declinedTask(`The agent left ${names} as it is.`);
  if (decision === 'fix') return declinedTask(`The agent changed no file for ${names}.`);
  return doneTask('Answered, with no change to the branch.', branch);
}
