import type { Agent } from '@bugbot/agent-adapters';
import { BugbotError } from '@bugbot/core';
import pLimit from 'p-limit';
import type { LazyProofEnvironment } from '../environment/proof-environment.js';
import { issueResults } from '../issues/issue-result.js';
import { hasNote } from '../issues/verdict.js';
import { loadPlan } from '../plan/load-plan.js';
import { groupIds, type Group, type Plan } from '../plan/plan.js';
import type { Stage } from '../stages/stage.js';
import { solutionFile } from './load-solutions.js';
import { SavedSolutionSchema, type SavedSolution } from './solution.js';
import { solveGroup } from './solve-group.js';
import { spentBetween } from './spent-between.js';

export interface SolveParts {
  agent: Agent;
  /** The one group to solve, or null for all. */
  group: string | null;
  openEnvironment: LazyProofEnvironment['open'];
}

/**
 * Solves the groups side by side. An error that would fail them all stops those not yet done.
 * After an abort it gives the results of those that were finished.
 */
export const solveStage: Stage<Plan, SavedSolution, SolveParts> = {
  load: loadPlan,
  schema: SavedSolutionSchema,
  fileOf: ({ group }) => solutionFile(group),
  async run(context, parts, plan, save) {
    const groups = chosenGroups(plan, parts.group);
    if (groups.length === 0) return {};
    // Opening the environment may pay for a recipe.
    let counted = context.budget.usage;
    const environment = await parts.openEnvironment(plan);
    const workplace = { agent: parts.agent, environment, tree: environment.base };
    const stop = new AbortController();
    const signal = AbortSignal.any([context.signal, stop.signal]);

    const solutions = await pLimit(context.settings.concurrency).map(groups, async (group) => {
      const solution = await solveGroup({ ...context, signal }, workplace, group);
      const isCutOff = context.signal.aborted && !solution.verdicts.some(hasNote);
      if (solution.error) stop.abort(new BugbotError(solution.error.kind, solution.error.message));
      const usage = spentBetween(counted, (counted = context.budget.usage));
      await save({ ...solution, usage, recipe: environment.recipe, run: plan.startedAt });
      // A group that an abort cut off has not failed.
      return isCutOff ? { ...solution, verdicts: [] } : solution;
    });
    const verdicts = solutions.flatMap((solution) => solution.verdicts);
    const error = solutions.find((solution) => solution.error)?.error;
    return {
      results: issueResults(plan, verdicts),
      error: error ? new BugbotError(error.kind, error.message) : null,
    };
  },
};

function chosenGroups(plan: Plan, wanted: string | null): Group[] {
  const chosen = plan.groups.filter(({ id }) => wanted === null || id === wanted.toUpperCase());
  if (wanted === null || groupIds(plan).includes(wanted.toUpperCase())) return chosen;
  const known = groupIds(plan).join(', ') || 'none';
  throw new BugbotError('setup', `The plan has no group ${wanted}. Its groups: ${known}.`);
}
