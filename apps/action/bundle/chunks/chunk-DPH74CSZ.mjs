import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  ReportArchive,
  mailReport,
  postCheck,
  readFixAttempts,
  smtpServer,
  writeReports
} from "./chunk-2EKN3MYT.mjs";
import {
  runFix
} from "./chunk-MXVKNMOG.mjs";
import {
  openOut
} from "./chunk-2VQ3ZXDF.mjs";
import {
  stateFolder
} from "./chunk-TSF2J5OE.mjs";
import {
  findingSource,
  shortIdOf
} from "./chunk-OJBNHVQ2.mjs";
import {
  readAccepted
} from "./chunk-L6KXGAEO.mjs";
import {
  connectHost,
  findHosting,
  hostJob,
  locateHosted,
  withAgent
} from "./chunk-ONTPJGU5.mjs";
import {
  milliseconds
} from "./chunk-F3JCVSBG.mjs";
import {
  BugbotError,
  budgetedUsd,
  isHostOutage,
  markdownText,
  messageOf,
  reportedError,
  sumUsage
} from "./chunk-BE2NIHE6.mjs";

// packages/bugbot/src/scan/fix-findings.ts
import path from "node:path";
async function withFixes(job, request, scan) {
  const { report } = scan;
  const { fix, error } = await fixFindings(job, request, scan).then(
    (fixed) => ({ fix: fixed, error: fixed?.error ?? null }),
    (thrown) => ({ fix: null, error: reportedError(thrown, job) })
  );
  return {
    ...report,
    fix,
    error: fixJobError(error),
    usage: sumUsage([report.usage, ...fix ? [fix.usage] : []])
  };
}
function fixJobError(error) {
  return error && { ...error, message: `The scan ended, but its fix job did not. ${error.message}` };
}
async function fixFindings(job, request, { report, options, folder }) {
  const since = new Date(job.now().getTime() - milliseconds(options.revisitAfter));
  const attempts = await readFixAttempts(folder, since);
  const isConfirmed = ({ state, severity, checked }) => state === "new" && severity !== "nit" && (checked || !options.challenge);
  const findings = report.findings.filter(
    (finding) => isConfirmed(finding) && !attempts.shortIds.has(shortIdOf(finding))
  );
  if (findings.length === 0) return null;
  const optionsWith = (config) => forFixing(job, job.optionsWith(config), report);
  const parts = { source: findingSource(findings) };
  const fixed = await runFix({ ...job, optionsWith }, { ...request, parts, onReport: void 0 });
  const deferred = fixed.dryRun ? [] : fixed.issues.filter(({ outcome }) => outcome === "deferred");
  await attempts.add(
    deferred.map(({ shortId }) => shortId),
    job.now()
  );
  return fixed;
}
function forFixing(job, options, { usage, out }) {
  return {
    ...withAgent(job, options, options.fixAgent),
    minEvidence: "tested",
    maxCost: Math.max(0, options.maxCost - budgetedUsd(usage)),
    maxTokens: Math.max(0, options.maxTokens - usage.inputTokens - usage.outputTokens),
    out: out ? path.join(out, "fix") : void 0
  };
}

// packages/bugbot/src/scan/scan-outputs.ts
import { readFile } from "node:fs/promises";
import path2 from "node:path";
var NO_MAIL = "No e-mail was sent; check smtp-url and its password";
var NO_ARCHIVE = "The timestamped reports are not up to date";
async function scanOutputs(job, options, { folder, out, commit }) {
  const { repository } = job;
  const mailing = await mailingOf(job, options, repository.root);
  const archive = new ReportArchive(folder, job.secrets);
  const maySend = () => !options.dryRun && !job.signal.aborted;
  const mail = async (report) => {
    if (!mailing || !maySend()) return;
    await mailReport(report, mailing, { ...job, folder }).catch(warn(job, NO_MAIL));
  };
  let markdown = "";
  return {
    accepted: await readAccepted(repository.root),
    /** May be called after every cluster. */
    progress: (report) => archive.grow(report, job.now()).catch(warn(job, "No report so far")),
    /**
     * Also for a failed scan. What cannot be archived, posted or mailed is a warning. `outage` is the
     * host's, where a later try could post the check.
     */
    async finish(report) {
      markdown = await writeReports(report, out);
      await archive.save(report, markdown).then(() => archive.prune(report, options.keepReports)).catch(warn(job, NO_ARCHIVE));
      if (!maySend()) return { outage: null };
      const parts = { folder, commit, repository, connect: () => checkHost(job) };
      const outage = await postCheck(report, parts).then(
        () => null,
        (error) => {
          warn(job, "The result is not shown on the commit")(error);
          return isHostOutage(error) ? reportedError(error, job) : null;
        }
      );
      await mail(report);
      return { outage };
    },
    /** After `finish`: adds the fix job's result to the reports, and mails its failure. */
    async addFixes(report) {
      const { fix, error } = report;
      if (!fix && !error) return;
      const page = fix ? await readFile(out.path("fix/report.md"), "utf8") : `> \u26A0\uFE0F ${markdownText(error?.message ?? "")}
`;
      await out.writeJson("report.json", report);
      await out.write("report.md", `${markdown}
${page}`);
      await archive.save(report, `${markdown}
${page}`).catch(warn(job, NO_ARCHIVE));
      if (error) await mail(report);
    }
  };
}
async function reportFailure(job, given, repo) {
  const options = job.optionsWith(null);
  const hasCheckout = !job.repository.root.startsWith(job.scratch);
  const write = async () => {
    const out = await openOut(job);
    const written = { ...given, out: out.dir };
    await writeReports(written, out);
    return written;
  };
  const report = await write().catch(() => given);
  const folder = hasCheckout ? await stateFolder(job, "scan").catch(() => job.scratch) : job.scratch;
  await new ReportArchive(folder, job.secrets).save(report).catch(() => void 0);
  const root = hasCheckout ? job.repository.root : path2.resolve(repo);
  const mailing = await mailingOf(job, options, root).catch(() => null);
  if (mailing && !options.dryRun) {
    await mailReport(report, mailing, { ...job, folder }).catch(warn(job, NO_MAIL));
  }
  return report;
}
function warn({ onProgress }, what) {
  return (error) => {
    onProgress({ type: "warning", message: `${what}: ${messageOf(error)}` });
  };
}
async function checkHost(job) {
  const hosting = await findHosting(job);
  if (!hosting.location || !hosting.remote?.token) return null;
  return connectHost(job, hosting).asWriter(hostJob(job), "scan");
}
async function mailingOf(job, options, root) {
  const { smtpUrl, mailTo: to, mailFrom: from = to[0], mailSeverity: severity } = options;
  if (!smtpUrl && to.length === 0) return null;
  if (!smtpUrl || !from || to.length === 0) {
    throw new BugbotError("setup", "E-mail needs smtp-url and mail-to. Give both, or neither.");
  }
  const hosted = await locateHosted(job);
  const repository = path2.basename(hosted?.cloneUrl ?? root, ".git");
  const server = smtpServer(smtpUrl, job.credentials.smtpPassword);
  return { server, from, to, severity, repository };
}

export {
  withFixes,
  fixJobError,
  scanOutputs,
  reportFailure
};
