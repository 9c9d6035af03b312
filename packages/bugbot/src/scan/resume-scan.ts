import path from 'node:path';
import { findingSource } from '@bugbot/fix/internal';
import { openedPulls } from '../fix/fix-news.js';
import { resumeFix } from '../fix/resume-fix.js';
import { workingCopyConfig } from '../job/config-files.js';
import { withJob, type JobContext } from '../job/job-context.js';
import type { JobRequest } from '../job/job-request.js';
import { openOut } from '../job/open-out.js';
import { stateFolder } from '../job/state-folder.js';
import { notify } from '../notify/notify.js';
import { fixJobError, withFixes, type FixedScanReport } from './fix-findings.js';
import { scanOutputs } from './scan-outputs.js';

/** Goes on where the host's outage ended the scan of `earlier`: at its check, or in its fix job. */
export async function resumeScan(
  request: JobRequest,
  earlier: FixedScanReport,
): Promise<FixedScanReport> {
  const report = await withJob(
    request,
    (job) => finishScan(job, request, earlier),
    (error) => ({ ...earlier, error }),
  );
  const { fix } = report;
  if (fix) await notify(request, () => ({ pullRequests: openedPulls(fix), mayPush: true }));
  return report;
}

async function finishScan(
  job: JobContext,
  request: JobRequest,
  earlier: FixedScanReport,
): Promise<FixedScanReport> {
  const { commit } = earlier;
  if (commit === null) return earlier;
  const options = job.optionsWith(await workingCopyConfig(job.repository));
  const [out, folder] = await Promise.all([openOut(job), stateFolder(job, 'scan')]);
  // The first try has sent the e-mail.
  const unmailed = { ...options, smtpUrl: undefined, mailTo: [] };
  const outputs = await scanOutputs(job, unmailed, { folder, out, commit });
  const report = { ...earlier, out: out.dir, error: null };
  const { outage } = await outputs.finish(report);
  if (outage || !options.fix) return { ...report, error: outage };

  let fixed: FixedScanReport;
  if (report.fix && report.fix.usage.outputTokens > 0) {
    const ofFix = { ...request.options, minEvidence: 'tested', out: path.join(out.dir, 'fix') };
    const source = findingSource(report.findings);
    const fix = await resumeFix({ ...request, options: ofFix }, report.fix, { source });
    fixed = { ...report, fix, error: fixJobError(fix.error) };
  } else fixed = await withFixes(job, request, { report, options, folder });
  await outputs.addFixes(fixed);
  return fixed;
}
