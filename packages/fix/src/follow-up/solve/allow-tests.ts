import { isDeepStrictEqual } from 'node:util';
import type { FixReply } from '@bugbot/prompt-builder/internal';
import type { RefusedPatch } from '../../issues/refused-patch-schema.js';
import type { Analysis } from '../../issues/verdict.js';
import type { Group } from '../../plan/plan.js';
import { groupContext } from '../../safeguards/hide-words.js';
import { refusedPatch } from '../../safeguards/refused-patch.js';
import type { Attempt } from '../../solve/attempts.js';
import { judgePatch } from '../../solve/judge.js';
import { workOn } from '../../solve/work-on.js';
import type { FixContext } from '../../stages/fix-context.js';
import type { PullBranch } from '../branch/pull-branch.js';
import {
  allowedTests,
  groupOf,
  listed,
  type Reworked,
  type ReworkTools,
} from '../branch/rework.js';
import type { TaskOf } from '../task.js';
import { lazyAgent } from './lazy-agent.js';
import { outputName, takeAttempt, withoutBrief } from './take-attempt.js';
import { declinedTask, doneTask, overBudgetTask, type TaskResult } from './task-result.js';

/** A deferred patch that lacks only a person's word. */
interface Waiting {
  shortIds: string[];
  refused: RefusedPatch;
  analysis: Analysis;
}

/** Lets the changes to existing tests through that the notes show, and no others. All or none. */
export async function allowTests(
  context: FixContext,
  tools: ReworkTools,
  given: PullBranch,
  task: TaskOf<'allow'>,
): Promise<TaskResult> {
  let branch = given;
  const verdicts: Reworked['verdicts'] = [];
  const shortIds: string[] = [];
  for (const shortId of task.shortIds) {
    if (shortIds.includes(shortId)) continue;
    const waiting = waitingPatch(branch, shortId);
    if (!waiting) {
      return declinedTask(
        `${shortId} has no patch that waits for a change to an existing test, so there is nothing to allow. To have it tried again, comment \`/bugbot\` with its id and what should be done.`,
      );
    }
    const group = groupOf(tools.plan, waiting.shortIds);
    if (!group) return withoutBrief(waiting.shortIds);
    const { exhausted } = context.budget;
    if (exhausted && context.settings.challenge) return overBudgetTask(exhausted);

    const own = groupContext(context, group);
    const known = { ...tools, verdicts: [...tools.verdicts, ...verdicts] };
    const attempt = await allowedAttempt(own, known, branch, { ...waiting, group, task });
    if (attempt.reply.decision !== 'fix') {
      const reason = `The patch for ${shortId} could not be applied, and the agent wrote no other.`;
      return { ...declinedTask(reason), answer: attempt.reply.reason };
    }
    const lifted = { shortIds: waiting.shortIds, under: branch.tree };
    const name = outputName(group, task);
    const result = await takeAttempt(own, known, branch, { name, lifted, group, attempt });
    if (result.outcome !== 'done') return result;
    branch = result.branch;
    verdicts.push(...result.verdicts);
    shortIds.push(...waiting.shortIds);
  }
  const reason = `Added the fix for ${listed(shortIds)} with its change to an existing test. It passed the rest of its proof.`;
  return { ...doneTask(reason, branch, verdicts), shortIds };
}

/** The issues of one group were deferred with one patch. */
function waitingPatch({ deferred, notes }: PullBranch, shortId: string): Waiting | null {
  const deferralOf = (id: string) => {
    const verdict = deferred.includes(id) ? notes.get(id)?.verdict : null;
    return verdict?.outcome === 'deferred' ? verdict : null;
  };
  const { refused, analysis } = deferralOf(shortId) ?? {};
  if (!refused || !analysis || refused.changedTests.length === 0) return null;
  const shortIds = deferred.filter((id) => isDeepStrictEqual(deferralOf(id)?.refused, refused));
  return { shortIds, refused, analysis };
}

/** The patch that the note keeps. Where it keeps none that fits, the agent writes it again. */
async function allowedAttempt(
  context: FixContext,
  tools: ReworkTools,
  branch: PullBranch,
  { refused, analysis, group, task }: Waiting & { group: Group; task: TaskOf<'allow'> },
): Promise<Attempt> {
  const { tree, base } = branch;
  const workplace = {
    agent: context.settings.challenge ? tools.agent() : lazyAgent(tools.agent),
    environment: await tools.environment(base),
    allowed: [...allowedTests(tools, branch), ...refused.changedTests],
  };
  const patch = await refusedPatch(context, tree, refused);
  if (!patch) {
    const issues = group.issues.map((briefed) => ({
      ...briefed,
      earlierNote: branch.notes.get(briefed.issue.shortId)?.text ?? briefed.earlierNote,
    }));
    return workOn(context, { ...workplace, tree }, { ...group, issues });
  }

  const { rootCause: reason, testFiles } = refused;
  const reply: FixReply = {
    ...analysis,
    ...{ decision: 'fix', reason, testFiles, unfixed: [], commitMessage: null },
  };
  const parts = {
    ...workplace,
    group,
    name: outputName(group, task),
    under: await context.repository.patch(base, tree),
    onPhase: (phase: string) =>
      context.onProgress({ type: 'task-progress', task: task.id, phase, detail: null }),
  };
  const offer = { number: 1, patch, reply, earlierTests: [] };
  return { reply, patch, judgement: await judgePatch(context, parts, offer) };
}
