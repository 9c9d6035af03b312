import { NoValidReply, type Agent } from '@bugbot/agent-adapters/internal';
import { BugbotError, messageOf, safeLine } from '@bugbot/core/internal';
import {
  lazyProofEnvironment,
  type LazyProofEnvironment,
  type PrepareEnvironment,
} from '../../environment/proof-environment.js';
import { OutOfTimeError } from '../../solve/conversation.js';
import { spentBetween } from '../../solve/spent-between.js';
import { endsTheRun, type FixContext } from '../../stages/fix-context.js';
import { dropFixes } from '../branch/drop-fixes.js';
import { PullBranch } from '../branch/pull-branch.js';
import { rebase } from '../branch/rebase.js';
import type { ReworkTools } from '../branch/rework.js';
import type { PullPlan } from '../plan/follow-up-plan.js';
import type { Task } from '../task.js';
import { allowTests } from './allow-tests.js';
import { lazyAgent } from './lazy-agent.js';
import { revise } from './revise.js';
import type { Revision } from './revision.js';
import { withResult } from './with-result.js';
import { failedTask, overBudgetTask, postponedTask, type TaskResult } from './task-result.js';

export interface FollowUpSolveParts {
  /** Called only where a task needs a model. It may throw for want of a key. */
  agent: () => Agent;
  prepareEnvironment: PrepareEnvironment;
}

/** Does a pull request's tasks in order. One that fails leaves the branch as it was before it. */
export async function solvePull(
  context: FixContext,
  parts: FollowUpSolveParts,
  pull: PullPlan,
): Promise<Revision> {
  const { repository, budget, signal, onProgress } = context;
  const { number, head, plan } = pull;
  const before = budget.usage;
  const environments = lazyEnvironments(context, parts, pull);
  let branch: PullBranch | undefined;
  let revision: Revision = {
    ...{ version: 1, run: plan.startedAt, number, head, usage: before, error: null },
    ...{ edits: [], verdicts: [], declined: [], needless: [], actions: [], postponed: [] },
  };
  try {
    for (const task of pull.tasks) {
      const taskIds = idsSettledBy(task, pull.tasks);
      if (taskIds[0] !== task.id || isOvertaken(task, revision)) continue;
      const { verdicts } = revision;
      const tools = { plan, verdicts, agent: parts.agent, environment: environments.open };
      const title = `${task.kind} in pull request ${number}`;
      onProgress({ type: 'task-started', task: task.id, title });
      let result: TaskResult;
      try {
        branch ??= await PullBranch.read(repository, pull);
        result = await doTask(context, tools, branch, task);
      } catch (error) {
        signal.throwIfAborted();
        result = resultOfError(context, error);
        if (endsTheRun(error)) revision.error ??= { kind: error.kind, message: error.message };
      }
      signal.throwIfAborted();
      if (result.outcome === 'done') branch = result.branch;
      if (result.outcome === 'postponed' && !budget.exhausted) {
        const message = `Pull request ${number} is left for the next run. ${result.reason}`;
        revision.error ??= { kind: 'provider', message: await safeLine(message, context.secrets) };
      }
      revision = await withResult(context, plan, revision, { task, taskIds, result });
      const { outcome } = result;
      onProgress({
        type: 'task-finished',
        task: task.id,
        ok: outcome === 'done',
        summary: outcome,
      });
    }
  } finally {
    await environments.close();
  }
  return { ...revision, usage: spentBetween(before, budget.usage) };
}

async function doTask(
  context: FixContext,
  tools: ReworkTools,
  branch: PullBranch,
  task: Task,
): Promise<TaskResult> {
  switch (task.kind) {
    case 'rebase':
      return rebase(context, tools, branch);
    case 'drop':
      return dropFixes(context, tools, branch, task.shortIds);
    case 'allow':
      return allowTests(context, tools, branch, task);
    case 'revise':
    case 'repair':
      return revise(context, tools, branch, task);
  }
}

/** One rebase serves a conflict and everyone who asked for one. */
function idsSettledBy(task: Task, all: Task[]): string[] {
  const same = task.kind === 'rebase' ? all.filter(({ kind }) => kind === 'rebase') : [task];
  return same.map(({ id }) => id);
}

/** What broke a check may just have been taken out. The checks of the new head will tell. */
function isOvertaken(task: Task, { edits, declined, needless }: Revision): boolean {
  const isSmaller = edits.length > 0 && declined.length + needless.length > 0;
  return task.kind === 'repair' && task.origin === null && isSmaller;
}

/** An agent that was paid for and gave nothing is answered: each later run would pay again. */
function resultOfError({ budget }: FixContext, error: unknown): TaskResult {
  const isProviders = error instanceof BugbotError && error.kind === 'provider';
  if (isProviders && budget.exhausted) return overBudgetTask(budget.exhausted);
  if (error instanceof NoValidReply) return failedTask(error.message);
  if (error instanceof OutOfTimeError) {
    return failedTask('The agent ran out of time. issue-timeout gives it more.');
  }
  return postponedTask(messageOf(error));
}

/** One for each base commit: a rebase that fails leaves the later tasks on the old one. */
function lazyEnvironments(context: FixContext, parts: FollowUpSolveParts, { plan }: PullPlan) {
  const opened = new Map<string, LazyProofEnvironment>();
  const agent = lazyAgent(parts.agent);
  const prepare = parts.prepareEnvironment;
  return {
    open: (commit: string) => {
      const lazy = opened.get(commit) ?? lazyProofEnvironment(context, { prepare, agent });
      opened.set(commit, lazy);
      return lazy.open({ ...plan, base: { ...plan.base, commit } });
    },
    close: () => Promise.all([...opened.values()].map((lazy) => lazy.close())),
  };
}
