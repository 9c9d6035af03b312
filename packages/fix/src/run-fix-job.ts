import { BugbotError, isHostOutage, reportedError } from '@bugbot/core/internal';
import type { Remote } from '@bugbot/workspace/internal';
import type { CombineParts } from './combine/combine-stage.js';
import { retryPlanStage } from './earlier-pulls/retry-plan.js';
import { finishRetries, retrySolveStage, type Retried } from './earlier-pulls/retry-work.js';
import {
  lazyProofEnvironment,
  type LazyProofEnvironment,
  type PrepareEnvironment,
} from './environment/proof-environment.js';
import { hasNote } from './issues/verdict.js';
import { loadPlan } from './plan/load-plan.js';
import { planSummary, type PlanParts } from './plan/plan-stage.js';
import type { PublishParts } from './publish/publish-stage.js';
import { writeFixReport, type FixReport } from './report/fix-report.js';
import { EMPTY_SUMMARY, type RunSummary } from './report/run-summary.js';
import type { SolveParts } from './solve/solve-stage.js';
import type { FixContext } from './stages/fix-context.js';
import { runStage } from './stages/run-stage.js';
import type { Stage } from './stages/stage.js';
import { FIX_STAGES } from './stages/stages.js';

/** What each stage needs. One that is null does not run here, and its result is read from `out`. */
export interface FixParts {
  plan: PlanParts | null;
  solve: (Pick<SolveParts, 'agent' | 'group'> & { remote?: Remote | null }) | null;
  combine: Pick<CombineParts, 'agent'> | null;
  publish: PublishParts['connect'] | null;
  /** Called once at most, and only when there is work for it. */
  prepareEnvironment: PrepareEnvironment;
  /** Gets the report as soon as it is written, while the checkouts are still being removed. */
  onReport?: (report: FixReport) => void | Promise<void>;
}

/** Runs the stages. A failure ends up in the report, beside all that was done before it. */
export async function runFixJob(context: FixContext, parts: FixParts): Promise<FixReport> {
  const agent = parts.solve?.agent ?? parts.combine?.agent ?? null;
  const environment = lazyProofEnvironment(context, { prepare: parts.prepareEnvironment, agent });
  const summary = await runStages(context, parts, environment);
  const closed = environment.close();
  try {
    const failure = summary.error ?? ((parts.solve ?? parts.publish) && allFailed(summary));
    const error = failure ? reportedError(failure, context) : null;
    const report = await writeFixReport(context, summary, error);
    await parts.onReport?.(report);
    return report;
  } finally {
    await closed;
  }
}

async function runStages(
  context: FixContext,
  { plan, solve, combine, publish, prepareEnvironment }: FixParts,
  { open: openEnvironment, close }: LazyProofEnvironment,
): Promise<RunSummary> {
  const summary = { ...EMPTY_SUMMARY };
  const run = async <In, Out extends { version: 1 }, P>(stage: Stage<In, Out, P>, parts: P) =>
    Object.assign(summary, await runStage(stage, context, parts));
  let retried: Retried | undefined;
  try {
    if (plan) await run(FIX_STAGES.plan, plan);
    else Object.assign(summary, planSummary(await loadPlan(context)));
    const earlier = summary.plan?.inEarlierPulls?.length ? summary.plan : null;
    if (earlier && plan?.host) await run(retryPlanStage, { ...plan, host: plan.host });
    if (solve) await run(FIX_STAGES.solve, { ...solve, openEnvironment });
    context.signal.throwIfAborted();
    if (combine) await run(FIX_STAGES.combine, { ...combine, openEnvironment, resumes: !solve });
    // Removing large checkouts takes seconds. It is awaited after the report.
    void close();
    if (earlier && solve) {
      const { agent, group, remote = null } = solve;
      await run(retrySolveStage, { agent: () => agent, group, remote, prepareEnvironment });
    }
    // Before the publish stage, which links back only to what a body lists.
    if (earlier && (publish || (solve && !solve.group))) {
      const host = (await publish?.())?.host ?? null;
      retried = await finishRetries(context, earlier, { host, resumes: !solve });
    }
    if (publish) await run(FIX_STAGES.publish, { connect: publish, resumes: !combine });
    return withRetried(summary, retried);
  } catch (error) {
    return { ...withRetried(summary, retried), error };
  }
}

function withRetried(summary: RunSummary, retried: Retried | undefined): RunSummary {
  if (!retried) return summary;
  return {
    ...summary,
    results: [...summary.results, ...retried.results],
    placements: [...summary.placements, ...retried.placements],
    error: isHostOutage(retried.error) ? retried.error : (summary.error ?? retried.error),
  };
}

/** Work that publishing has left for the next run did not fail. */
function allFailed({ results, beforePublishing }: RunSummary): BugbotError | null {
  const verdicts = [...results, ...beforePublishing].map(({ verdict }) => verdict);
  const failed = verdicts.find(({ outcome }) => outcome === 'failed');
  if (!failed || verdicts.some(hasNote)) return null;
  const message = `Every attempted issue failed. ${failed.shortId}: ${failed.reason}`;
  return new BugbotError('provider', message);
}
