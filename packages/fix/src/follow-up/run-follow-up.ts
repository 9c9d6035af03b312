import { BugbotError, isHostOutage, reportedError } from '@bugbot/core/internal';
import type { FixContext } from '../stages/fix-context.js';
import { runStage } from '../stages/run-stage.js';
import { writeFollowUpReport, type FollowUpReport } from './follow-up-report.js';
import { readFollowUpPlan } from './plan/follow-up-plan.js';
import { followUpPlanStage, type FollowUpPlanParts } from './plan/plan-stage.js';
import { followUpPublishStage, type FollowUpPublishParts } from './publish/publish-stage.js';
import { PullReports } from './pull-reports.js';
import type { FollowUpSolveParts } from './solve/solve-pull.js';
import { followUpSolveStage } from './solve/solve-stage.js';

/** How often a pull request is worked on in one run, where people keep pushing to it. */
const MAX_ROUNDS = 3;

/** What each stage needs. One that is null does not run here, and its result is read from `out`. */
export interface FollowUpParts {
  plan: FollowUpPlanParts | null;
  solve: FollowUpSolveParts | null;
  publish: FollowUpPublishParts['connect'] | null;
}

/** Runs the stages. A failure ends up in the report, beside all that was done before it. */
export async function runFollowUp(
  context: FixContext,
  parts: FollowUpParts,
): Promise<FollowUpReport> {
  const reports = new PullReports();
  let failure: unknown;
  try {
    failure = await runRounds(context, parts, reports);
    const message = reports.whyFailed();
    if (message) failure ??= new BugbotError('provider', message);
  } catch (error) {
    failure = error;
  }
  const error = failure ? reportedError(failure, context) : null;
  return writeFollowUpReport(context, reports.all(), error);
}

/** Gives the error that ended a stage early, if one did. */
async function runRounds(context: FixContext, parts: FollowUpParts, reports: PullReports) {
  let { plan } = parts;
  for (let round = 1; ; round++) {
    const { moved, error } = await runStages(context, { ...parts, plan }, reports);
    if (error || moved.length === 0 || !plan || round === MAX_ROUNDS) return error;
    const message = `Someone has pushed to pull request ${moved.join(', ')} meanwhile. Starting again.`;
    context.onProgress({ type: 'info', message });
    plan = { ...plan, numbers: moved, isNamed: false };
  }
}

/** `moved` are the pull requests whose head moved before they could be published. */
async function runStages(
  context: FixContext,
  { plan, solve, publish }: FollowUpParts,
  reports: PullReports,
): Promise<{ moved: number[]; error?: unknown }> {
  const planned = plan
    ? await runStage(followUpPlanStage, context, plan)
    : await readFollowUpPlan(context.out);
  reports.addPlan(planned);
  const hasWrites = planned.pulls.length > 0 || planned.seen.some(({ notices }) => notices[0]);
  if (!hasWrites) return { moved: [] };

  const solved = solve && (await runStage(followUpSolveStage, context, solve));
  // What was solved before an error is paid for, so it is still published.
  const published =
    publish && !context.signal.aborted
      ? await runStage(followUpPublishStage, context, { connect: publish, resumes: !solve })
      : null;
  // Work that an abort kept from its pull request is still waiting.
  if (solved && !(publish && context.signal.aborted)) reports.add(solved.pulls);
  if (published) reports.addPublished(published.pulls);
  context.signal.throwIfAborted();
  return {
    moved: published?.pulls.flatMap(({ number, hasMoved }) => (hasMoved ? number : [])) ?? [],
    error: isHostOutage(published?.error) ? published?.error : (solved?.error ?? published?.error),
  };
}
