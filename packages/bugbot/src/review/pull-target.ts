import { randomUUID } from 'node:crypto';
import type { Options } from '@bugbot/config';
import { BugbotError, oneLine } from '@bugbot/core';
import type { CodeHost, ReviewTrigger } from '@bugbot/git-publisher/internal';
import type { ReviewParts } from '@bugbot/review/internal';
import { committedConfig } from '../job/config-files.js';
import { connectHost, HOST_NAMES, hostJob, type Hosting } from '../hosts/hosting.js';
import { pullNumberOf } from '../hosts/pull-number.js';
import type { JobContext } from '../job/job-context.js';
import { asksForReview } from './trigger.js';

/** How long an interrupted review may take to say so on the pull request. */
const ABORT_NOTICE_MS = 5000;

export interface ReviewTarget extends Pick<ReviewParts, 'change' | 'host' | 'isRequested'> {
  options: Options;
}

/** Fetches the pull request that is named or that an event is about. A string says why not to review. */
export async function pullTarget(
  job: JobContext,
  hosting: Hosting,
  { pullRequest, event }: { pullRequest?: number | string; event?: unknown },
): Promise<ReviewTarget | string> {
  const { repository } = job;
  const host = connectHost(job, hosting, `review --local works without ${HOST_NAMES}.`);
  const { location } = hosting;
  const asked = () =>
    event === undefined
      ? location?.kind.reviewInCi?.(job.env, host.path)
      : host.reviewTrigger(event);
  const trigger: ReviewTrigger | string = (pullRequest === undefined ? asked() : undefined) ?? {
    number: await numberOf(job, host, pullRequest),
    actor: null,
    comment: null,
  };
  if (typeof trigger === 'string') return trigger;
  const { number, actor, comment } = trigger;
  if (actor !== null && !(actor && (await host.mayWrite(actor)))) {
    return `${oneLine(actor, 60)} cannot write to the repository. A maintainer's comment starts a review.`;
  }

  const pull = await host.pull(number);
  const trusted = await repository.fetchBranch(host.remote(), pull.baseBranch);
  const options = job.optionsWith(await committedConfig(repository, trusted));
  if (comment !== null && !asksForReview(comment, options.triggerPhrase)) {
    return 'The comment does not hold the trigger phrase.';
  }
  const head = pull.headCommit;
  // Once merged, the head is part of the base branch, and only the recorded base shows the change.
  const mergeBase = await host.history.mergeBase(
    pull.state === 'open' ? trusted : pull.baseCommit,
    head,
  );
  if (!mergeBase) {
    const message = `Pull request ${number} shares no history with ${pull.baseBranch}. Rebase it.`;
    throw new BugbotError('provider', message);
  }
  for (const commit of [head, mergeBase]) await repository.ensureCommit(commit, host.remote());

  const runId = randomUUID();
  const connect: ReviewParts['host'] = async ({ despiteAbort }) => {
    const writing = despiteAbort ? { ...job, signal: AbortSignal.timeout(ABORT_NOTICE_MS) } : job;
    const reader = despiteAbort ? connectHost(writing, hosting) : host;
    const writer = await reader.asWriter(hostJob(writing), 'review');
    return {
      pull: writer.review(number),
      ensureCheck: (check) => writer.ensureCheck({ ...check, writer: runId }),
    };
  };
  return {
    options,
    change: { head, mergeBase, trusted, description: `${pull.title}\n\n${pull.body}` },
    host: options.dryRun ? null : connect,
    isRequested: comment !== null,
  };
}

async function numberOf(
  { repository }: JobContext,
  host: CodeHost,
  given: number | string | undefined,
) {
  if (given === undefined) {
    const branch = await repository.currentBranch();
    const number = branch && (await host.openPullFor(branch));
    if (number) return number;
    const message = 'This branch has no open pull request. Give the number of one, or use --local.';
    throw new BugbotError('setup', message);
  }
  return pullNumberOf(host, given);
}
