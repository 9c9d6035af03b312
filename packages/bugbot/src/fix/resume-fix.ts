import type { FixReport } from '@bugbot/fix';
import type { JobRequest } from '../job/job-request.js';
import { publishStageRequest } from '../job/publish-stage-request.js';
import { fix, type FixRequest } from './fix.js';

/** Publishes what the run of `earlier` has left in `out`. */
export async function resumeFix(
  request: JobRequest,
  earlier: FixReport,
  parts?: FixRequest['parts'],
): Promise<FixReport> {
  const report = await fix({ ...publishStageRequest(request), parts });
  const gotNoFurther = report.error && report.pullRequests.length <= earlier.pullRequests.length;
  return gotNoFurther ? { ...earlier, error: report.error } : { ...report, usage: earlier.usage };
}
