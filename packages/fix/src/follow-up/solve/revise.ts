import type { Verdict } from '../../issues/verdict.js';
import type { FixContext } from '../../stages/fix-context.js';
import type { PullBranch } from '../branch/pull-branch.js';
import { listed, type ReworkTools } from '../branch/rework.js';
import type { TaskOf } from '../task.js';
import { concernedEntries, type EntryFiles } from './concerned-entries.js';
import { reviseFix, type RevisedFix } from './revise-fix.js';
import { declinedTask, doneTask, type TaskResult } from './task-result.js';

/**
 * A wish, a question or red checks. Each fix that may be meant gets a turn of its own, so that it
 * stays a commit that can be proved and dropped alone.
 */
export async function revise(
  context: FixContext,
  tools: ReworkTools,
  given: PullBranch,
  task: TaskOf<'revise' | 'repair'>,
): Promise<TaskResult> {
  const entries = await entriesOf(given);
  const { inTurn, pointedAt } = concernedEntries(entries, task);
  if (inTurn.length === 0) return declinedTask('The pull request has no fix to change.');

  const turns: RevisedFix[] = [];
  let branch = given;
  for (const [index, entry] of inTurn.entries()) {
    if (turns.some(({ shortIds }) => entry.shortIds.some((one) => shortIds.includes(one))))
      continue;
    const others = entries.filter((other) => other !== entry);
    const verdicts = [...tools.verdicts, ...verdictsOf(turns)];
    const turn = await reviseFix(context, { ...tools, verdicts }, branch, { task, entry, others });
    // Half a task is not pushed: its commit would count it as done.
    if (turn.outcome === 'postponed') return turn;
    turns.push(turn);
    if (turn.outcome === 'done') branch = turn.branch;
    if (index + 1 >= pointedAt && turn.concerns === 'this-fix') break;
  }
  return summed(turns, given, branch);
}

async function entriesOf(branch: PullBranch): Promise<EntryFiles[]> {
  const notesOf = (shortIds: string[]) =>
    shortIds.flatMap((id) => branch.notes.get(id)?.path ?? []);
  const fixes = branch.fixes.map(async ({ shortIds }) => {
    const code = (await branch.lift(shortIds)).patch.map(({ path }) => path);
    return { shortIds, paths: [...code, ...notesOf(shortIds)], isFix: true };
  });
  return [
    ...(await Promise.all(fixes)),
    ...branch.deferred.map((id) => ({ shortIds: [id], paths: notesOf([id]), isFix: false })),
  ];
}

function verdictsOf(turns: RevisedFix[]): Verdict[] {
  return turns.flatMap((turn) => (turn.outcome === 'done' ? turn.verdicts : []));
}

/** One result for the one answer. */
function summed(all: RevisedFix[], given: PullBranch, branch: PullBranch): TaskResult {
  const meant = all.filter(({ concerns }) => concerns !== 'another-fix');
  const turns = meant.length > 0 ? meant : all.slice(0, 1);
  const answered = turns.filter(({ answer }) => answer);
  const answers = answered.map(({ shortIds, answer }) =>
    turns.length > 1 ? `${listed(shortIds)}: ${answer}` : answer,
  );
  const said = {
    shortIds: turns.flatMap(({ shortIds }) => shortIds),
    reason: [...new Set(turns.map(({ reason }) => reason))].join(' '),
    answer: answers.join('\n\n'),
    houseRule: turns.find(({ houseRule }) => houseRule)?.houseRule ?? null,
  };
  const undone = turns.flatMap((turn) => (turn.outcome === 'done' ? [] : turn));
  const worst = undone.find(({ outcome }) => outcome === 'failed') ?? undone[0];
  const failure = worst?.failure ?? null;
  if (worst && branch === given) return { ...said, outcome: worst.outcome, failure };
  return { ...doneTask(said.reason, branch, verdictsOf(all)), ...said, failure };
}
