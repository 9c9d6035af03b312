import { BugbotError, isHostOutage, messageOf } from '@bugbot/core/internal';
import type { CodeHost } from '@bugbot/git-publisher/internal';
import * as v from 'valibot';
import type { IssueSource } from '../../issues/issue-source.js';
import { safeResult } from '../../publish/inspect.js';
import { BackLinker } from '../../publish/link-back.js';
import { endsTheRun, type FixContext } from '../../stages/fix-context.js';
import type { FollowUpStage, PullOutcome } from '../follow-up-stage.js';
import {
  readFollowUpPlan,
  type FollowUpPlan,
  type PullPlan,
  type SeenPull,
} from '../plan/follow-up-plan.js';
import { loadRevision, type Revision } from '../solve/revision.js';
import { answersFor, settledNotice } from './answers.js';
import { publishRevision } from './publish-revision.js';
import { markerOf } from './pull-job.js';

export interface FollowUpPublishParts {
  /** Called only where there is something to write, and then late, so that its token is fresh. */
  connect: () => Promise<{ host: CodeHost; source: IssueSource | null }>;
  /** Solve ran in another process, so the budget has yet to count what the run has spent. */
  resumes: boolean;
}

/** Pushes, describes and answers. Runs no repository code. One failure costs one pull request. */
export const followUpPublishStage: FollowUpStage<
  FollowUpPlan,
  { version: 1 },
  FollowUpPublishParts
> = {
  load: ({ out }) => readFollowUpPlan(out),
  schema: v.object({ version: v.literal(1) }),
  fileOf: () => null,
  async run(context, parts, plan) {
    let connected: ReturnType<typeof parts.connect> | undefined;
    const once = { ...parts, connect: () => (connected ??= parts.connect()) };
    const pulls: PullOutcome[] = [];
    let error: unknown;
    for (const seen of plan.seen) {
      try {
        const outcome = await publishPull(context, once, plan, seen);
        if (outcome) pulls.push(outcome);
      } catch (cause) {
        if (context.signal.aborted) return { pulls, error: cause };
        pulls.push({ number: seen.number, actions: [], failure: messageOf(cause) });
        // The rules of one branch may refuse what those of the next allow.
        if (endsTheRun(cause)) error ??= cause;
        if (isHostOutage(cause)) {
          const message = `Pull request ${seen.number}: ${messageOf(cause)}`;
          error ??= new BugbotError('provider', message, { cause });
        }
      }
    }
    return { pulls, error };
  },
};

async function publishPull(
  context: FixContext,
  { connect, resumes }: FollowUpPublishParts,
  plan: FollowUpPlan,
  { number, notices }: SeenPull,
): Promise<PullOutcome | null> {
  const pull = plan.pulls.find((one) => one.number === number);
  if (pull) {
    const revision = await loadRevision(context.out, plan.startedAt, pull);
    if (revision && resumes) context.budget.record(revision.usage);
    const { host, source } = await connect();
    const work = { pull, revision, notices };
    const { actions, hasMoved, commit } = await publishRevision(context, host, work);
    if (commit && revision) await tellOfNewFixes(context, source, pull, revision);
    const isUnsolved = !revision && !hasMoved && pull.tasks.length > 0;
    const failure = 'The solve stage left no result for it. The next run tries again.';
    return { number, actions, hasMoved, ...(isUnsolved && { failure }) };
  }
  if (notices.length === 0) return null;
  const followUp = (await connect()).host.followUp(number);
  const settled = notices.map(settledNotice);
  for (const answer of answersFor(settled, null)) await followUp.ensureAnswer(answer);
  return {
    number,
    actions: settled.map(({ kind, outcome, reason }) => ({ kind, outcome, reason })),
  };
}

/** Comments on the issues that were deferred and are fixed now. The fix job does what this leaves. */
async function tellOfNewFixes(
  context: FixContext,
  source: IssueSource | null,
  pull: PullPlan,
  { verdicts }: Revision,
): Promise<void> {
  const linker = new BackLinker(context, source, {});
  const { deferred = [] } = markerOf(pull.body, pull).issues;
  for (const issue of pull.plan.issues.filter(({ shortId }) => deferred.includes(shortId))) {
    const verdict = verdicts.find(({ shortId }) => shortId === issue.shortId);
    if (verdict?.outcome !== 'fixed') continue;
    await linker.correct({ issue, pullRequest: pull }, async () => {
      const safe = await safeResult(context, { issue, event: null, verdict });
      return { reason: safe.verdict.reason, evidence: verdict.proof.evidence };
    });
  }
}
