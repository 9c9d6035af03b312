import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  resumeFix
} from "./chunk-VBK5JRU6.mjs";
import "./chunk-DNOUCSCT.mjs";
import {
  fixJobError,
  scanOutputs,
  withFixes
} from "./chunk-DPH74CSZ.mjs";
import "./chunk-2EKN3MYT.mjs";
import {
  openedPulls
} from "./chunk-MXVKNMOG.mjs";
import {
  notify,
  openOut
} from "./chunk-2VQ3ZXDF.mjs";
import "./chunk-TVCMLBJC.mjs";
import "./chunk-MHP4KEGB.mjs";
import {
  stateFolder
} from "./chunk-TSF2J5OE.mjs";
import "./chunk-JXVNFD3H.mjs";
import {
  findingSource
} from "./chunk-OJBNHVQ2.mjs";
import "./chunk-L6KXGAEO.mjs";
import "./chunk-NGXKMQQB.mjs";
import "./chunk-BP5BEBTG.mjs";
import {
  withJob,
  workingCopyConfig
} from "./chunk-ONTPJGU5.mjs";
import "./chunk-LBC5J4LC.mjs";
import "./chunk-CPRHVXAT.mjs";
import "./chunk-F3JCVSBG.mjs";
import "./chunk-HJ6LKXEY.mjs";
import "./chunk-ZYPU7Z6C.mjs";
import "./chunk-VT2XAFR4.mjs";
import "./chunk-3X6TZRJY.mjs";
import "./chunk-7QBMJTXR.mjs";
import "./chunk-7ID4AMS2.mjs";
import "./chunk-BA6KPYKQ.mjs";
import "./chunk-S6ZZ5GZQ.mjs";
import "./chunk-QPZZYZXY.mjs";
import "./chunk-B7EJGICR.mjs";
import "./chunk-BE2NIHE6.mjs";
import "./chunk-QH6HPN5H.mjs";
import "./chunk-DJN5XJEQ.mjs";

// packages/bugbot/src/scan/resume-scan.ts
import path from "node:path";
async function resumeScan(request, earlier) {
  const report = await withJob(
    request,
    (job) => finishScan(job, request, earlier),
    (error) => ({ ...earlier, error })
  );
  const { fix } = report;
  if (fix) await notify(request, () => ({ pullRequests: openedPulls(fix), mayPush: true }));
  return report;
}
async function finishScan(job, request, earlier) {
  const { commit } = earlier;
  if (commit === null) return earlier;
  const options = job.optionsWith(await workingCopyConfig(job.repository));
  const [out, folder] = await Promise.all([openOut(job), stateFolder(job, "scan")]);
  const unmailed = { ...options, smtpUrl: void 0, mailTo: [] };
  const outputs = await scanOutputs(job, unmailed, { folder, out, commit });
  const report = { ...earlier, out: out.dir, error: null };
  const { outage } = await outputs.finish(report);
  if (outage || !options.fix) return { ...report, error: outage };
  let fixed;
  if (report.fix && report.fix.usage.outputTokens > 0) {
    const ofFix = { ...request.options, minEvidence: "tested", out: path.join(out.dir, "fix") };
    const source = findingSource(report.findings);
    const fix = await resumeFix({ ...request, options: ofFix }, report.fix, { source });
    fixed = { ...report, fix, error: fixJobError(fix.error) };
  } else fixed = await withFixes(job, request, { report, options, folder });
  await outputs.addFixes(fixed);
  return fixed;
}
export {
  resumeScan
};
