import { BugbotError } from '@bugbot/core';
import type { FollowUpStage, PullOutcome } from '../follow-up-stage.js';
import { readFollowUpPlan, type FollowUpPlan } from '../plan/follow-up-plan.js';
import { postponedActions, revisionFile, RevisionSchema, type Revision } from './revision.js';
import { solvePull, type FollowUpSolveParts } from './solve-pull.js';

/** Works on one pull request after the other. What fails one does not stop the next. */
export const followUpSolveStage: FollowUpStage<FollowUpPlan, Revision, FollowUpSolveParts> = {
  load: ({ out }) => readFollowUpPlan(out),
  schema: RevisionSchema,
  fileOf: ({ number }) => revisionFile(number),
  async run(context, parts, plan, save) {
    const revisions: Revision[] = [];
    for (const pull of plan.pulls.filter(({ tasks }) => tasks.length > 0)) {
      const revision = { ...(await solvePull(context, parts, pull)), run: plan.startedAt };
      await save(revision);
      revisions.push(revision);
    }
    const error = revisions.find((revision) => revision.error)?.error;
    return {
      pulls: revisions.map(outcomeOf),
      ...(error && { error: new BugbotError(error.kind, error.message) }),
    };
  },
};

function outcomeOf(revision: Revision): PullOutcome {
  const { number, actions } = revision;
  return {
    number,
    actions: [
      ...actions.map(({ kind, outcome, reason }) => ({ kind, outcome, reason })),
      ...postponedActions(revision),
    ],
  };
}
