import type { Agent } from '@bugbot/agent-adapters';
import { milliseconds, type Options } from '@bugbot/config/internal';
import { bareReport, BugbotError } from '@bugbot/core/internal';
import {
  groupIds,
  readPlan,
  runFixJob,
  type FixParts,
  type FixReport,
  type FixSettings,
  type IssueSource,
  type Publisher,
} from '@bugbot/fix/internal';
import { createBudget } from '../models/create-budget.js';
import { fixNews } from './fix-news.js';
import { fixParts, stagesOf } from './fix-parts.js';
import { findFixTarget, resumeFixTarget } from './fix-target.js';
import { findHosting } from '../hosts/hosting.js';
import type { JobRequest } from '../job/job-request.js';
import { withJob, type JobContext } from '../job/job-context.js';
import { openOut } from '../job/open-out.js';
import { passedSecrets } from '../job/passed-secrets.js';
import { notify } from '../notify/notify.js';
import { savedEventSource, type SavedEvent } from '../sentry/saved-events.js';

export interface FixRequest extends JobRequest {
  /** Short ids, numeric ids or URLs, in place of the top issues. */
  issues?: string[];
  /** A program named the issues, so they must pass the same filters and rules as the top ones. */
  automatic?: boolean;
  /** Saved events, in place of Sentry. */
  events?: SavedEvent[];
  /** Your own parts, in place of those that the options describe. */
  parts?: { source?: IssueSource; agent?: Agent; publisher?: Publisher };
  /** Gets the report before the checkouts are removed. It is not called where no stage started. */
  onReport?: FixParts['onReport'];
}

/** Runs the fix job. It never rejects: a failure is the report's `error`. */
export async function fix(request: FixRequest): Promise<FixReport> {
  const nothing = { out: null, dryRun: false, branch: null, trackRecord: null };
  const empty = { pullRequests: [], groups: [], issues: [] };
  const report = await withJob<FixReport>(
    request,
    (job) => runFix(job, request),
    (error) => ({ ...bareReport('fix', error), ...nothing, ...empty }),
  );
  const { issues = [], events = [], automatic } = request;
  await notify(request, () => fixNews(report, !automatic && issues.length + events.length > 0));
  return report;
}

export async function runFix(job: JobContext, request: FixRequest): Promise<FixReport> {
  const { issues = [], events = [], parts = {}, automatic = false } = request;
  if (issues.length > 0 && events.length > 0) {
    throw new BugbotError('setup', 'Name either issues or event files, not both.');
  }
  const operator = job.optionsWith(null);
  const stages = stagesOf(operator);
  const saved = events.length > 0 ? await savedEventSource(events) : undefined;
  const plan = stages.has('plan') ? null : await readPlan(await openOut(job));

  const hosting = await findHosting(job);
  const ownPublisher = Boolean(parts.publisher);
  const target = plan
    ? await resumeFixTarget(job, hosting, { plan, ownPublisher, publishes: stages.has('publish') })
    : await findFixTarget(job, hosting, { publish: saved ? 'branch' : 'pr', ownPublisher });
  const { options } = target;
  const pushesOwnWork = stages.has('solve') && stages.has('publish') && !ownPublisher;
  if (pushesOwnWork && !options.dryRun) await target.host?.checkMayPush?.();
  // Jobs that each solve one group cannot see each other's spending.
  const budget = createBudget(options, options.group && plan ? groupIds(plan).length : 1, job);
  const own = { ...parts, source: parts.source ?? saved };
  const named = { issues, automatic };
  const stageParts = fixParts(job, { stages, hosting, target, budget, named, own });
  if (stages.has('solve') || stages.has('combine'))
    job.secrets.push(...passedSecrets(job, options));

  const settings = fixSettings(options, issues.length + events.length, automatic);
  const context = { ...job, out: await openOut(job), settings, budget };
  return runFixJob(context, { ...stageParts, onReport: request.onReport });
}

export function fixSettings(options: Options, named: number, automatic: boolean): FixSettings {
  return {
    ...options,
    maxIssues: named || options.maxIssues,
    namedByPerson: named > 0 && !automatic,
    revisitAfterMs: milliseconds(options.revisitAfter),
    additionalInstructions: options.additionalInstructions ?? null,
    minEvidence: options.minEvidence ?? 'untested',
    goesOnWithoutTests: options.minEvidence === 'untested',
    concurrency: options.concurrency ?? (options.forwardPorts.length > 0 ? 1 : 4),
    issueTimeoutMs: milliseconds(options.issueTimeout),
    testTimeoutMs: milliseconds(options.testTimeout),
    sharesServices: options.forwardPorts.length > 0,
  };
}
