import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  openReader,
  openValidators,
  readKnownCrashes,
  readerIdentity,
  readingNews,
  readingSettings
} from "./chunk-NAKP6JU6.mjs";
import {
  reportFailure,
  scanOutputs,
  withFixes
} from "./chunk-DPH74CSZ.mjs";
import {
  lockFolder,
  runScanJob
} from "./chunk-2EKN3MYT.mjs";
import {
  openedPulls
} from "./chunk-MXVKNMOG.mjs";
import {
  notify,
  openOut
} from "./chunk-2VQ3ZXDF.mjs";
import {
  createBudget
} from "./chunk-MHP4KEGB.mjs";
import {
  stateFolder
} from "./chunk-TSF2J5OE.mjs";
import {
  localBase
} from "./chunk-NGXKMQQB.mjs";
import {
  envAndClock,
  findHosting,
  withJob,
  workingCopyConfig
} from "./chunk-ONTPJGU5.mjs";
import {
  milliseconds
} from "./chunk-F3JCVSBG.mjs";
import {
  bareReport
} from "./chunk-BE2NIHE6.mjs";

// packages/bugbot/src/scan/scan.ts
async function scan(request) {
  const startedAt = envAndClock(request).now();
  const failed = (error) => ({
    ...bareReport("scan", error),
    ...{ out: null, startedAt: startedAt.toISOString(), commit: null, baseline: null },
    ...{ findings: [], coverage: [], blocked: false, fix: null }
  });
  const report = await withJob(request, (job) => runScan(job, request, startedAt), failed);
  await notify(request, () => ({
    setUp: readingNews(report, report.out !== null),
    ...report.fix && { pullRequests: openedPulls(report.fix), mayPush: true }
  }));
  if (report.out !== null || report.error?.kind === "interrupted") return report;
  const tell = (job) => reportFailure(job, report, request.repo);
  return withJob(request, tell, () => report, { needsCheckout: false });
}
async function runScan(job, request, startedAt) {
  const options = job.optionsWith(await workingCopyConfig(job.repository));
  const [hosting, folder] = await Promise.all([findHosting(job), stateFolder(job, "scan")]);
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
    timeBudgetMs: options.timeBudget ? milliseconds(options.timeBudget) : Infinity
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
      onReportSoFar: outputs.progress
    }
  );
  const { outage } = await outputs.finish(report);
  if (outage && request.failsOnOutage)
    return { ...report, error: report.error ?? outage, fix: null };
  if (!options.fix || report.error) return { ...report, fix: null };
  const fixed = await withFixes(job, request, { report, options, folder });
  await outputs.addFixes(fixed);
  return fixed;
}

export {
  scan
};
