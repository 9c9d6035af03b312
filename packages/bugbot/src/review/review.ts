import type { Agent } from '@bugbot/agent-adapters';
import { bareReport, BugbotError } from '@bugbot/core/internal';
import { runReviewJob, type ReviewReport } from '@bugbot/review/internal';
import { createBudget } from '../models/create-budget.js';
import { hasModelAccess } from '../models/model-access.js';
import { workingCopyConfig } from '../job/config-files.js';
import { findHosting, whyNoSecrets, type Hosting } from '../hosts/hosting.js';
import type { JobRequest } from '../job/job-request.js';
import { withJob, type JobContext } from '../job/job-context.js';
import { openOut } from '../job/open-out.js';
import { isLocalModel, openReader } from '../models/open-reader.js';
import { readingNews } from '../job/reading-news.js';
import { notify } from '../notify/notify.js';
import { readKnownCrashes } from '../sentry/known-crashes.js';
import { localChange } from './local-change.js';
import { pullTarget, type ReviewTarget } from './pull-target.js';
import { readingSettings } from './reading-settings.js';

export interface ReviewRequest extends JobRequest {
  /** Its number or URL. Default: the one in `event`, else the current branch's. */
  pullRequest?: number | string;
  /** The host's webhook payload. If it starts no review, the report is empty and says why. */
  event?: unknown;
  /** The current branch with its uncommitted changes, in place of a pull request. */
  local?: boolean;
  /** Publishes the review that an outage has left in `out`, if it is of this very change. */
  resumes?: boolean;
  parts?: { agent?: Agent };
}

const GROUP_SIZE = 80_000;
const NO_HOSTING: Hosting = { location: null, remote: null };

/** Reviews a change. It never rejects: a failure is the report's `error`. */
export async function review(request: ReviewRequest): Promise<ReviewReport> {
  const needsCheckout = request.local ?? false;
  const run = (job: JobContext) => runReview(job, request);
  const report = await withJob(request, run, emptyReport, { needsCheckout });
  const setUp = readingNews(report, report.out !== null);
  if (setUp && !request.local) {
    // A program gives a number.
    const isAskedFor = typeof request.pullRequest === 'string';
    await notify(request, () => ({ setUp: { ...setUp, isAskedFor } }));
  }
  return report;
}

async function runReview(job: JobContext, request: ReviewRequest): Promise<ReviewReport> {
  if (request.local && request.pullRequest !== undefined) {
    throw new BugbotError('setup', 'Name a pull request or give --local, not both.');
  }
  const noSecrets = whyNoSecrets(job);
  if (noSecrets && lacksModel(job, request)) return skip(job, noSecrets);
  const hosting = request.local ? NO_HOSTING : await findHosting(job);
  const target = request.local ? await localTarget(job) : await pullTarget(job, hosting, request);
  if (typeof target === 'string') return skip(job, target);

  const { options, change } = target;
  const out = await openOut(job);
  const budget = createBudget(options, 1, job);
  const reader = openReader(job, { options, budget, out, commit: change.head, ...request.parts });
  const settings = {
    ...readingSettings(options),
    // At about three characters a token, this leaves half of a small context for reading around.
    groupSize: options.agent === 'openai-compatible' ? options.contextSize * 1.5 : GROUP_SIZE,
  };
  const notesAt = request.local ? change.mergeBase : change.trusted;
  const production = () => readKnownCrashes(job, options, hosting, notesAt);
  const parts = { ...target, reader, production, remote: hosting.remote, resumes: request.resumes };
  return runReviewJob({ ...job, out, budget, settings }, parts);
}

function lacksModel(job: JobContext, { parts }: ReviewRequest): boolean {
  if (parts?.agent) return false;
  const options = job.optionsWith(null);
  return !hasModelAccess(job, options) && !isLocalModel(options);
}

function skip({ onProgress }: JobContext, reason: string): ReviewReport {
  onProgress({ type: 'info', message: `No review. ${reason}` });
  return { ...emptyReport(null), summary: reason };
}

async function localTarget(job: JobContext): Promise<ReviewTarget> {
  const { repository, optionsWith } = job;
  const options = optionsWith(await workingCopyConfig(repository));
  const change = await localChange(job, options.baseBranch);
  return { options, change, host: null, isRequested: false };
}

function emptyReport(error: ReviewReport['error']): ReviewReport {
  const nothing = { findings: [], coverage: [], warnings: [] };
  return { ...bareReport('review', error), ...nothing, out: null, summary: '', blocked: false };
}
