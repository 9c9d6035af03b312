import { bareReport } from '@bugbot/core/internal';
import { fixStatus, statusMarkdown, type StatusReport } from '@bugbot/fix/internal';
import { remoteBase } from '../job/base.js';
import { workingCopyConfig } from '../job/config-files.js';
import { connectHost, findHosting } from '../hosts/hosting.js';
import type { JobRequest } from '../job/job-request.js';
import { withJob, type JobContext } from '../job/job-context.js';
import { openOut } from '../job/open-out.js';
import { notify } from '../notify/notify.js';
import { sentrySource } from '../sentry/sentry-source.js';

/** Tells what became of earlier fixes. It never rejects: a failure is the report's `error`. */
export function status(request: JobRequest): Promise<StatusReport> {
  return withStatusJob(request, runStatus);
}

/** As `status`, and leaves `report.json` and `report.md` in `out`. */
export function statusWithFiles(request: JobRequest): Promise<StatusReport & { out?: string }> {
  const work = async (job: JobContext) => {
    const out = await openOut(job);
    const report = { ...(await runStatus(job)), out: out.dir };
    await out.writeJson('report.json', report);
    await out.write('report.md', `${statusMarkdown(report)}\n`);
    return report;
  };
  return withStatusJob(request, work);
}

async function withStatusJob(request: JobRequest, work: typeof runStatus): Promise<StatusReport> {
  const report = await withJob(request, work, failedStatus);
  const { job, error, fixes } = report;
  await notify(request, () => ({
    recurrences: fixes.filter(({ state }) => state === 'recurred'),
    // `serve` also asks where there is no host, which breaks no job.
    setUp: { job, error, hadWork: false, isAskedFor: true },
    mayPush: true,
  }));
  return report;
}

function failedStatus(error: StatusReport['error']): StatusReport {
  const nothing = { fixes: [], efforts: [], openPullRequests: [] };
  return { ...bareReport('status', error), ...nothing, totals: null, summary: null };
}

async function runStatus(job: JobContext): Promise<StatusReport> {
  const options = job.optionsWith(await workingCopyConfig(job.repository));
  const hosting = await findHosting(job);
  const { history } = connectHost(job, hosting);
  const source = sentrySource(job, options, hosting, []);
  const { repository } = job;
  const base = hosting.remote && (await remoteBase(repository, hosting.remote, options.baseBranch));
  return fixStatus({ ...job, history, source, code: base && { repository, base: base.commit } });
}
