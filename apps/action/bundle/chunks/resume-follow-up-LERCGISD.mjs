import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  publishStageRequest
} from "./chunk-DNOUCSCT.mjs";
import {
  followUp
} from "./chunk-YS6PKLSK.mjs";
import "./chunk-U7IFKGB6.mjs";
import "./chunk-MXVKNMOG.mjs";
import "./chunk-2VQ3ZXDF.mjs";
import "./chunk-TVCMLBJC.mjs";
import "./chunk-MHP4KEGB.mjs";
import "./chunk-TSF2J5OE.mjs";
import "./chunk-JXVNFD3H.mjs";
import "./chunk-OJBNHVQ2.mjs";
import "./chunk-L6KXGAEO.mjs";
import "./chunk-NGXKMQQB.mjs";
import "./chunk-BP5BEBTG.mjs";
import "./chunk-ONTPJGU5.mjs";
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
import {
  sumUsage
} from "./chunk-BE2NIHE6.mjs";
import "./chunk-QH6HPN5H.mjs";
import "./chunk-DJN5XJEQ.mjs";

// packages/bugbot/src/follow-up/resume-follow-up.ts
async function resumeFollowUp(request, earlier) {
  const published = withLater(earlier, await followUp(publishStageRequest(request)));
  const moved = published.pullRequests.filter(({ waiting }) => waiting.length > 0);
  if (published.error || moved.length === 0) return published;
  const rest = await followUp({ ...request, pullRequests: moved.map(({ number }) => number) });
  return { ...withLater(published, rest), usage: sumUsage([earlier.usage, rest.usage]) };
}
function withLater(earlier, later) {
  const pullRequests = earlier.pullRequests.map((pull) => {
    const isOver = pull.failure === null && pull.waiting.length === 0;
    return isOver ? pull : later.pullRequests.find(({ number }) => number === pull.number) ?? pull;
  });
  return { ...earlier, pullRequests, error: later.error };
}
export {
  resumeFollowUp
};
