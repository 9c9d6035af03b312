import { sumUsage } from '@bugbot/core/internal';
import type { ReviewReport } from '@bugbot/review/internal';
import type { JobRequest } from '../job/job-request.js';
import type { ReviewRequest } from './review.js';

/** Publishes the review that `step` has left in `out`. After a new push, that is reviewed instead. */
export async function resumeReview(
  request: JobRequest,
  earlier: ReviewReport,
  step: (request: ReviewRequest) => Promise<ReviewReport>,
): Promise<ReviewReport> {
  const report = await step({ ...request, resumes: true });
  const usage = sumUsage([earlier.usage, report.usage]);
  const gotNoFurther = report.error && report.coverage.length === 0;
  return { ...(gotNoFurther ? earlier : report), error: report.error, usage };
}
