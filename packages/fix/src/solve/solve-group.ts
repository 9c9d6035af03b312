import { BugbotError, messageOf, safeLine, sumUsage } from '@bugbot/core/internal';
import { endsTheRun, type FixContext } from '../stages/fix-context.js';
import { groupContext, hideInSolution } from '../safeguards/hide-words.js';
import { withCheckedPatch } from '../safeguards/refused-patch.js';
import type { Group } from '../plan/plan.js';
import type { VerdictOf } from '../issues/verdict.js';
import { attemptVerdicts } from './attempt-verdicts.js';
import { OutOfTimeError } from './conversation.js';
import { keepPatch } from './keep-patch.js';
import { unsolved, type Solution } from './solution.js';
import { workOn, type Workplace } from './work-on.js';

/** Gives one group to one agent. Whatever goes wrong becomes the group's verdict. */
export async function solveGroup(
  context: FixContext,
  workplace: Workplace,
  group: Group,
): Promise<Solution> {
  const task = group.id;
  context.onProgress({ type: 'task-started', task, title: group.issues[0]?.issue.title ?? '' });
  const solved = await solve(groupContext(context, group), workplace, group);
  const solution = hideInSolution(group, solved);
  const outcomes = [...new Set(solution.verdicts.map(({ outcome }) => outcome))];
  const ok = !outcomes.includes('failed');
  context.onProgress({ type: 'task-finished', task, ok, summary: outcomes.join(', ') });
  return solution;
}

async function solve(context: FixContext, workplace: Workplace, group: Group): Promise<Solution> {
  const { secrets, budget } = context;
  const shortIds = group.issues.map(({ issue }) => issue.shortId);
  const skipped = (cause: 'budget' | 'environment', reason: string) =>
    unsolved(group, { outcome: 'skipped', cause, reason });
  try {
    context.signal.throwIfAborted();
    const problem = workplace.environment.testProblems.get(group.id);
    if (problem) return skipped('environment', problem);
    if (budget.exhausted) return skipped('budget', budget.exhausted);
    const attempt = await workOn(context, workplace, group);
    const { patch, judgement, reply } = attempt;
    const kept = await keepPatch(context, workplace.tree, group.id, patch);
    const verdicts = await attemptVerdicts(context, attempt, { shortIds, ...kept });
    const subject = reply.commitMessage?.trim().split('\n', 1).join();
    return {
      version: 1,
      group: group.id,
      verdicts: await Promise.all(
        verdicts.map((one) => withCheckedPatch(context, workplace.tree, one)),
      ),
      ...(judgement?.accepted ? { patch, tests: judgement.tests } : { patch: [], tests: null }),
      subject: subject ? await safeLine(subject, secrets) : null,
      usage: sumUsage([]),
      error: null,
    };
  } catch (error) {
    const { cause, message } = explainFailure(error);
    if (budget.exhausted && cause === 'agent' && !endsTheRun(error)) {
      return skipped('budget', budget.exhausted);
    }
    return {
      ...unsolved(group, { outcome: 'failed', cause, reason: await safeLine(message, secrets) }),
      error: endsTheRun(error) ? { kind: error.kind, message: error.message } : null,
    };
  }
}

function explainFailure(error: unknown): { cause: VerdictOf<'failed'>['cause']; message: string } {
  if (error instanceof OutOfTimeError) {
    return { cause: 'timeout', message: 'The agent ran out of time. issue-timeout gives it more.' };
  }
  const isAgents = error instanceof BugbotError && ['provider', 'access'].includes(error.kind);
  return { cause: isAgents ? 'agent' : 'tooling', message: messageOf(error) };
}
