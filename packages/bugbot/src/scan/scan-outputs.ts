import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Options } from '@bugbot/config';
import {
  BugbotError,
  isHostOutage,
  markdownText,
  messageOf,
  reportedError,
  type OutFolder,
} from '@bugbot/core/internal';
import { readAccepted } from '@bugbot/notes-store/internal';
import {
  mailReport,
  postCheck,
  ReportArchive,
  smtpServer,
  writeReports,
} from '@bugbot/scan/internal';
import type { Mailing, ScanReport } from '@bugbot/scan/internal';
import type { FixedScanReport } from './fix-findings.js';
import { connectHost, findHosting, hostJob, locateHosted } from '../hosts/hosting.js';
import type { JobContext } from '../job/job-context.js';
import { openOut } from '../job/open-out.js';
import { stateFolder } from '../job/state-folder.js';

const NO_MAIL = 'No e-mail was sent; check smtp-url and its password';
const NO_ARCHIVE = 'The timestamped reports are not up to date';

/** Where a scan's results go. A mistake in their set-up is thrown here, before any model is asked. */
export async function scanOutputs(
  job: JobContext,
  options: Options,
  { folder, out, commit }: { folder: string; out: OutFolder; commit: string },
) {
  const { repository } = job;
  const mailing = await mailingOf(job, options, repository.root);
  const archive = new ReportArchive(folder, job.secrets);
  const maySend = () => !options.dryRun && !job.signal.aborted;
  const mail = async (report: ScanReport) => {
    if (!mailing || !maySend()) return;
    await mailReport(report, mailing, { ...job, folder }).catch(warn(job, NO_MAIL));
  };
  let markdown = '';
  return {
    accepted: await readAccepted(repository.root),
    /** May be called after every cluster. */
    progress: (report: ScanReport) =>
      archive.grow(report, job.now()).catch(warn(job, 'No report so far')),
    /**
     * Also for a failed scan. What cannot be archived, posted or mailed is a warning. `outage` is the
     * host's, where a later try could post the check.
     */
    async finish(report: ScanReport): Promise<{ outage: ScanReport['error'] }> {
      markdown = await writeReports(report, out);
      await archive
        .save(report, markdown)
        .then(() => archive.prune(report, options.keepReports))
        .catch(warn(job, NO_ARCHIVE));
      if (!maySend()) return { outage: null };
      const parts = { folder, commit, repository, connect: () => checkHost(job) };
      const outage = await postCheck(report, parts).then(
        () => null,
        (error: unknown) => {
          warn(job, 'The result is not shown on the commit')(error);
          return isHostOutage(error) ? reportedError(error, job) : null;
        },
      );
      await mail(report);
      return { outage };
    },
    /** After `finish`: adds the fix job's result to the reports, and mails its failure. */
    async addFixes(report: FixedScanReport) {
      const { fix, error } = report;
      if (!fix && !error) return;
      const page = fix
        ? await readFile(out.path('fix/report.md'), 'utf8')
        : `> ⚠️ ${markdownText(error?.message ?? '')}\n`;
      await out.writeJson('report.json', report);
      await out.write('report.md', `${markdown}\n${page}`);
      await archive.save(report, `${markdown}\n${page}`).catch(warn(job, NO_ARCHIVE));
      if (error) await mail(report);
    },
  };
}

/**
 * Tells of a scan that ended before it had a report, in each way that still works. The
 * repository's config file may be the cause, so it is not read. `job` has an empty repository, in its
 * scratch folder, where `repo` is none.
 */
export async function reportFailure<Failed extends ScanReport>(
  job: JobContext,
  given: Failed,
  repo: string,
) {
  const options = job.optionsWith(null);
  const hasCheckout = !job.repository.root.startsWith(job.scratch);
  const write = async () => {
    const out = await openOut(job);
    const written = { ...given, out: out.dir };
    await writeReports(written, out);
    return written;
  };
  const report = await write().catch(() => given);
  const folder = hasCheckout
    ? await stateFolder(job, 'scan').catch(() => job.scratch)
    : job.scratch;
  await new ReportArchive(folder, job.secrets).save(report).catch(() => undefined);
  const root = hasCheckout ? job.repository.root : path.resolve(repo);
  // What is wrong with the e-mail options is the report's error, or the next run's.
  const mailing = await mailingOf(job, options, root).catch(() => null);
  if (mailing && !options.dryRun) {
    await mailReport(report, mailing, { ...job, folder }).catch(warn(job, NO_MAIL));
  }
  return report;
}

function warn({ onProgress }: JobContext, what: string) {
  return (error: unknown) => {
    onProgress({ type: 'warning', message: `${what}: ${messageOf(error)}` });
  };
}

async function checkHost(job: JobContext) {
  const hosting = await findHosting(job);
  if (!hosting.location || !hosting.remote?.token) return null;
  return connectHost(job, hosting).asWriter(hostJob(job), 'scan');
}

async function mailingOf(job: JobContext, options: Options, root: string): Promise<Mailing | null> {
  const { smtpUrl, mailTo: to, mailFrom: from = to[0], mailSeverity: severity } = options;
  if (!smtpUrl && to.length === 0) return null;
  if (!smtpUrl || !from || to.length === 0) {
    throw new BugbotError('setup', 'E-mail needs smtp-url and mail-to. Give both, or neither.');
  }
  const hosted = await locateHosted(job);
  const repository = path.basename(hosted?.cloneUrl ?? root, '.git');
  const server = smtpServer(smtpUrl, job.credentials.smtpPassword);
  return { server, from, to, severity, repository };
}
