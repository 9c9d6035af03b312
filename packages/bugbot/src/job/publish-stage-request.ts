import type { JobRequest } from './job-request.js';

/** For the publish stage alone, on work whose cost has been told before. */
export function publishStageRequest(request: JobRequest): JobRequest {
  return { ...request, onUsage: undefined, options: { ...request.options, stage: ['publish'] } };
}
