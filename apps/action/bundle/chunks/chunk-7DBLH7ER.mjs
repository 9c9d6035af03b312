import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  notify,
  openOut
} from "./chunk-2VQ3ZXDF.mjs";
import {
  fixStatus,
  statusMarkdown
} from "./chunk-OJBNHVQ2.mjs";
import {
  remoteBase
} from "./chunk-NGXKMQQB.mjs";
import {
  sentrySource
} from "./chunk-BP5BEBTG.mjs";
import {
  connectHost,
  findHosting,
  withJob,
  workingCopyConfig
} from "./chunk-ONTPJGU5.mjs";
import {
  bareReport
} from "./chunk-BE2NIHE6.mjs";

// packages/bugbot/src/status/status.ts
function status(request) {
  return withStatusJob(request, runStatus);
}
function statusWithFiles(request) {
  const work = async (job) => {
    const out = await openOut(job);
    const report = { ...await runStatus(job), out: out.dir };
    await out.writeJson("report.json", report);
    await out.write("report.md", `${statusMarkdown(report)}
`);
    return report;
  };
  return withStatusJob(request, work);
}
async function withStatusJob(request, work) {
  const report = await withJob(request, work, failedStatus);
  const { job, error, fixes } = report;
  await notify(request, () => ({
    recurrences: fixes.filter(({ state }) => state === "recurred"),
    // `serve` also asks where there is no host, which breaks no job.
    setUp: { job, error, hadWork: false, isAskedFor: true },
    mayPush: true
  }));
  return report;
}
function failedStatus(error) {
  const nothing = { fixes: [], efforts: [], openPullRequests: [] };
  return { ...bareReport("status", error), ...nothing, totals: null, summary: null };
}
async function runStatus(job) {
  const options = job.optionsWith(await workingCopyConfig(job.repository));
  const hosting = await findHosting(job);
  const { history } = connectHost(job, hosting);
  const source = sentrySource(job, options, hosting, []);
  const { repository } = job;
  const base = hosting.remote && await remoteBase(repository, hosting.remote, options.baseBranch);
  return fixStatus({ ...job, history, source, code: base && { repository, base: base.commit } });
}

export {
  status,
  statusWithFiles
};
