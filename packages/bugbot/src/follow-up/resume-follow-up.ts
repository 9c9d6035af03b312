import { sumUsage } from '@bugbot/core/internal';
import type { FollowUpReport } from '@bugbot/fix/internal';
import type { JobRequest } from '../job/job-request.js';
import { publishStageRequest } from '../job/publish-stage-request.js';
import { followUp } from './follow-up.js';

/**
 * Publishes what the run of `earlier` has left in `out`. A branch may have moved since, most likely
 * by that run's own push. A new plan then reads from its head what is left to do.
 */
export async function resumeFollowUp(
  request: JobRequest,
  earlier: FollowUpReport,
): Promise<FollowUpReport> {
  const published = withLater(earlier, await followUp(publishStageRequest(request)));
  const moved = published.pullRequests.filter(({ waiting }) => waiting.length > 0);
  if (published.error || moved.length === 0) return published;
  const rest = await followUp({ ...request, pullRequests: moved.map(({ number }) => number) });
  return { ...withLater(published, rest), usage: sumUsage([earlier.usage, rest.usage]) };
}

/** The word on a pull request stands once its work is out. */
function withLater(earlier: FollowUpReport, later: FollowUpReport): FollowUpReport {
  const pullRequests = earlier.pullRequests.map((pull) => {
    const isOver = pull.failure === null && pull.waiting.length === 0;
    return isOver
      ? pull
      : (later.pullRequests.find(({ number }) => number === pull.number) ?? pull);
  });
  return { ...earlier, pullRequests, error: later.error };
}
