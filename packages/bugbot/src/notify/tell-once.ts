import path from 'node:path';
import { BugbotError, messageOf } from '@bugbot/core/internal';
import { locateHosted } from '../hosts/hosting.js';
import type { JobContext } from '../job/job-context.js';
import type { News } from './news.js';
import { noticesOf, type NoticeContext } from './notices.js';
import { openLedger } from './open-ledger.js';
import { postMessage } from './post-message.js';

/**
 * Records the messages, then sends them, so that a run which is killed in between loses them rather
 * than repeats them. What surely did not arrive is taken off the record again.
 */
export async function tellOnce(job: JobContext, url: string, news: News, repo: string) {
  // Where `repo` is no repository, the job has an empty one, at a new path each time.
  const { root } = job.repository;
  const checkout = root.startsWith(job.scratch) ? path.resolve(repo) : root;
  const context = await noticeContext(job, checkout);
  // An earlier stage may have run the repository's code, so it asks for no token that pushes.
  const mayPush = Boolean(news.mayPush) && context.earlyStages.length === 0;
  const ledger = await openLedger(job, checkout, mayPush);
  const { notices, mended } = noticesOf(news, context, await ledger.read());
  if (notices.length + mended.length === 0) return;

  const claimed = await ledger.change({ add: notices.map(({ key }) => key), remove: mended });
  const own = notices.filter(({ key }) => claimed.includes(key));
  for (const [index, { text }] of own.entries()) {
    const failure = text === null ? null : await postMessage(url, text);
    if (!failure) continue;
    const { cause, mayHaveArrived } = failure;
    const unsent = own.slice(mayHaveArrived ? index + 1 : index);
    await ledger
      .change({ add: [], remove: unsent.map(({ key }) => key) })
      .catch((error: unknown) => {
        const message = `The webhook of notify-url ${cause}, and the record could not be put back, so no run tries again. ${messageOf(error)}`;
        throw new BugbotError('provider', message, { cause: error });
      });
    const next = mayHaveArrived
      ? 'The message may have arrived, so it is not sent again.'
      : 'Check that it still exists. The next run tries again.';
    throw new BugbotError('provider', `The webhook of notify-url ${cause}. ${next}`);
  }
}

async function noticeContext(job: JobContext, checkout: string): Promise<NoticeContext> {
  const { stage, sentryUrl } = job.optionsWith(null);
  const hosted = await locateHosted(job).catch(() => null);
  const [sentry, host] = [sentryUrl, hosted?.cloneUrl].map(hostOf);
  return {
    repository: hosted?.path ?? path.basename(checkout, '.git'),
    earlyStages: stage.includes('publish') ? [] : stage,
    isOwnUrl(url) {
      const at = hostOf(url);
      // On sentry.io, each organization has a subdomain.
      const isSentry =
        at === sentry || [at, sentry].every((one) => one?.match(/(^|\.)sentry\.io$/));
      return at !== null && (at === host || isSentry);
    },
  };
}

function hostOf(url: string | undefined): string | null {
  return url && URL.canParse(url) ? new URL(url).host : null;
}
