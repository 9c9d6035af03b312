import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  publishStageRequest
} from "./chunk-DNOUCSCT.mjs";
import {
  fix
} from "./chunk-MXVKNMOG.mjs";

// packages/bugbot/src/fix/resume-fix.ts
async function resumeFix(request, earlier, parts) {
  const report = await fix({ ...publishStageRequest(request), parts });
  const gotNoFurther = report.error && report.pullRequests.length <= earlier.pullRequests.length;
  return gotNoFurther ? { ...earlier, error: report.error } : { ...report, usage: earlier.usage };
}

export {
  resumeFix
};
