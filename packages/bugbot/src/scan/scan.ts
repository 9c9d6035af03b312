import type { Agent } from '@bugbot/agent-adapters';
import { milliseconds } from '@bugbot/config/internal';
import { bareReport } from '@bugbot/core/internal';
import { lockFolder, runScanJob, type ScanReport } from '@bugbot/scan/internal';
import { localBase } from '../job/base.js';
import { createBudget } from '../models/create-budget.js';
import { workingCopyConfig } from '../job/config-files.js';
import { withFixes, type FixedScanReport } from './fix-findings.js';
import { findHosting } from '../hosts/hosting.js';
import { envAndClock, type JobRequest } from '../job/job-request.js';
import { withJob, type JobContext } from '../job/job-context.js';
import { openOut } from '../job/open-out.js';
import { openReader, openValidators, readerIdentity } from '../models/open-reader.js';
import { openedPulls } from '../fix/fix-news.js';
import { readingNews } from '../job/reading-news.js';
import { notify } from '../notify/notify.js';
import { readingSettings } from '../review/reading-settings.js';
import { readKnownCrashes } from '../sentry/known-crashes.js';
import { stateFolder } from '../job/state-folder.js';
import { reportFailure, scanOutputs } from './scan-outputs.js';

export interface ScanRequest extends JobRequest {
  /** Reads every file, changed or not. */
  full?: boolean;
  /** An outage of the host as the check is posted is an error, not a warning. */
  failsOnOutage?: boolean;
  parts?: { agent?: Agent };
}

/** Scans HEAD, or `base-branch`. It never rejects: a failure is the report's `error`. */
export async function scan(request: ScanRequest): Promise<FixedScanReport> {
  const startedAt = envAndClock(request).now();
  const failed = (error: ScanReport['error']): FixedScanReport => ({
    ...bareReport('scan', error),
    ...{ out: null, startedAt: startedAt.toISOString(), commit: null, baseline: null },
    ...{ findings: [], coverage: [], blocked: false, fix: null },
  });
  const report = await withJob(request, (job) => runScan(job, request, startedAt), failed);
  await notify(request, () => ({
    setUp: readingNews(report, report.out !== null),
    ...(report.fix && { pullRequests: openedPulls(report.fix), mayPush: true }),
  }));
  if (report.out !== null || report.error?.kind === 'interrupted') return report;
  // Nobody watches a nightly scan, and what failed may be the checkout itself.
  const tell = (job: JobContext) => reportFailure(job, report, request.repo);
  return withJob(request, tell, () => report, { needsCheckout: false });
}

async function runScan(
  job: JobContext,
  request: ScanRequest,
  startedAt: Date,
): Promise<FixedScanReport> {
  const options = job.optionsWith(await workingCopyConfig(job.repository));
  const [hosting, folder] = await Promise.all([findHosting(job), stateFolder(job, 'scan')]);
  const { commit } = await localBase(job.repository, hosting.remote, options.baseBranch);
  const lock = await lockFolder(folder, job);
  job.defer(lock.release);

  const out = await openOut(job);
  const budget = createBudget(options, 1, job);
  const reading = { options, budget, out, commit, ...request.parts };
  const reader = openReader(job, reading);
  const validatorFor = openValidators(job, reading, reader);
  const outputs = await scanOutputs(job, options, { folder, out, commit });
  const settings = {
    ...options,
    ...readingSettings(options),
    full: request.full ?? false,
    timeBudgetMs: options.timeBudget ? milliseconds(options.timeBudget) : Infinity,
  };
  const signal = AbortSignal.any([job.signal, lock.lost]);
  const report = await runScanJob(
    { ...job, commit, folder, out, budget, settings, startedAt, signal },
    {
      reader,
      validatorFor,
      identity: readerIdentity(options),
      knownCrashes: () => readKnownCrashes(job, options, hosting, commit),
      accepted: outputs.accepted,
      onReportSoFar: outputs.progress,
    },
  );
  const { outage } = await outputs.finish(report);
  if (outage && request.failsOnOutage)
    return { ...report, error: report.error ?? outage, fix: null };
  if (!options.fix || report.error) return { ...report, fix: null };
  const fixed = await withFixes(job, request, { report, options, folder });
  await outputs.addFixes(fixed);
  return fixed;
}
