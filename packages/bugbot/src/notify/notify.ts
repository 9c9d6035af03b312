import { bareReport } from '@bugbot/core/internal';
import { withBareJob, type BareJobContext } from '../job/job-context.js';
import type { JobRequest } from '../job/job-request.js';
import { findWebhook } from './find-webhook.js';
import type { News } from './news.js';
import { URL_CURE } from './post-message.js';
import { salvageJob } from './salvage-job.js';
import { tellOnce } from './tell-once.js';

/**
 * After a run: tells `notify-url`, if there is one, what it has not been told. It never rejects: a
 * failure is a warning. An interrupted run tells nothing, and leaves its news to the next.
 */
export async function notify(request: JobRequest, gather: () => News | Promise<News>) {
  const { webhook } = await findWebhook(request);
  if (!webhook) return;
  const warn = (why: string) =>
    request.onProgress?.({ type: 'warning', message: `The chat was not notified. ${why}` });
  if ('problem' in webhook) {
    warn(`${webhook.problem} ${URL_CURE}`);
    return;
  }
  const { url } = webhook;
  const work = async (bare: BareJobContext) => {
    const news = await gather();
    const job = await salvageJob(bare, request);
    if (!news.dryRun && !job.optionsWith(null).dryRun) await tellOnce(job, url, news, request.repo);
    return bareReport('notify', null);
  };
  const { error } = await withBareJob(request, work, (failure) => bareReport('notify', failure));
  if (error && error.kind !== 'interrupted') warn(error.message);
}
