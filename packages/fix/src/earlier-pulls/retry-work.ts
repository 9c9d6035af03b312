import { BugbotError, isHostOutage, messageOf, safeLine } from '@bugbot/core/internal';
import type { CodeHost } from '@bugbot/git-publisher/internal';
import type { Remote } from '@bugbot/workspace/internal';
import type { PullPlan } from '../follow-up/plan/follow-up-plan.js';
import { publishRevision } from '../follow-up/publish/publish-revision.js';
import {
  loadRevision,
  revisionFile,
  RevisionSchema,
  type Revision,
} from '../follow-up/solve/revision.js';
import { solvePull, type FollowUpSolveParts } from '../follow-up/solve/solve-pull.js';
import { tasksNamedBy } from '../follow-up/task-trailers.js';
import type { IssueResult } from '../issues/issue-result.js';
import { hasNote, type Verdict } from '../issues/verdict.js';
import { loadPlan } from '../plan/load-plan.js';
import type { Plan } from '../plan/plan.js';
import { safeResult } from '../publish/inspect.js';
import type { Placement } from '../report/run-summary.js';
import type { FixContext } from '../stages/fix-context.js';
import type { Stage } from '../stages/stage.js';
import { commitsByIssue } from './open-for-work.js';
import { loadRetryPlan, type Retry, type RetryPlan } from './retry-plan.js';

export interface RetrySolveParts extends FollowUpSolveParts {
  group: string | null;
  /** Where a stage on another machine fetches the pull request. */
  remote: Remote | null;
}

export interface Retried {
  results: IssueResult[];
  placements: Placement[];
  error: unknown;
}

/** Has the agent try the named issues again, on their pull request's branch. */
export const retrySolveStage: Stage<RetryPlan, Revision, RetrySolveParts> = {
  load: async (context) => loadRetryPlan(context.out, await loadPlan(context)),
  schema: RevisionSchema,
  fileOf: ({ number }) => revisionFile(number),
  async run(context, parts, { retries }, save) {
    const { repository } = context;
    const chosen = retries.filter(({ id }) => (parts.group?.toUpperCase() ?? id) === id);
    for (const { pull } of chosen.filter((one) => one.pull.tasks.length > 0)) {
      for (const commit of [pull.head, pull.baseTip, pull.plan.base.commit]) {
        await repository.ensureCommit(commit, parts.remote);
      }
      await repository.log(pull.baseTip, pull.head, parts.remote);
      await save(await solvePull(context, parts, pull));
    }
    return {};
  },
};

/** Publishes what the solve stage has left, where there is a `host`. A failure costs one pull request. */
export async function finishRetries(
  context: FixContext,
  plan: Plan,
  { host, resumes }: { host: CodeHost | null; resumes: boolean },
): Promise<Retried> {
  const { retries, failures } = await loadRetryPlan(context.out, plan);
  const retried: Retried = { results: [], placements: [], error: null };
  const verdicts = [...failures];
  for (const retry of retries) {
    const { number, url, branch } = retry.pull;
    const named = (plan.inEarlierPulls ?? []).filter(
      (one) => one.number === number && one.isRetried,
    );
    const revision = await loadRevision(context.out, plan.startedAt, retry.pull);
    if (revision?.error)
      retried.error ??= new BugbotError(revision.error.kind, revision.error.message);
    if (revision && resumes) context.budget.record(revision.usage);
    try {
      const sent = host && (await send(context, host, retry, revision));
      for (const { shortId, notedAs } of named) {
        const verdict = { ...verdictOn(context, retry, revision, notedAs, sent?.refusal), shortId };
        verdicts.push(verdict);
        const commit = sent?.commits.get(notedAs) ?? null;
        if (sent && hasNote(verdict)) {
          retried.placements.push({ shortId, branch, commit, pullRequest: { number, url } });
        }
      }
    } catch (error) {
      context.signal.throwIfAborted();
      if (!retried.error || isHostOutage(error)) retried.error = error;
      const reason = await safeLine(messageOf(error), context.secrets);
      for (const { shortId } of named)
        verdicts.push({ shortId, outcome: 'failed', cause: 'tooling', reason });
    }
  }
  const results = plan.issues.flatMap((issue) => {
    const verdict = verdicts.find(({ shortId }) => shortId === issue.shortId);
    const isSettled = plan.verdicts.some(({ shortId }) => shortId === issue.shortId);
    return verdict && !isSettled ? [safeResult(context, { issue, event: null, verdict })] : [];
  });
  return { ...retried, results: await Promise.all(results) };
}

/** `refusal` says why a change was not pushed. */
async function send(
  context: FixContext,
  host: CodeHost,
  { pull }: Retry,
  revision: Revision | null,
) {
  const { commit, actions, hasMoved } = await publishRevision(context, host, { pull, revision });
  const head = hasMoved && (await ownPush(context, host, pull));
  if (head) {
    const rest = { ...pull, head, isBodyStale: true, tasks: [], pushed: pull.tasks };
    await publishRevision(context, host, { pull: rest, revision: null });
    return { refusal: undefined, commits: await commitsByIssue(host, pull, head) };
  }
  const isLost = !commit && Boolean(revision?.edits.length);
  const refusal = isLost ? actions.find(({ outcome }) => outcome === 'failed')?.reason : undefined;
  return { refusal, commits: await commitsByIssue(host, pull, commit ?? pull.head) };
}

/** The branch's head, where an earlier try of this publish stage has pushed the work. */
async function ownPush(
  { repository }: FixContext,
  host: CodeHost,
  pull: PullPlan,
): Promise<string | null> {
  const head = (await repository.branchTips(host.remote(), [pull.branch])).get(pull.branch);
  if (!head) return null;
  const commits = await host.history.commitsAhead(pull.baseTip, head);
  const named = commits.flatMap(({ message }) => tasksNamedBy(message));
  return pull.tasks.some(({ id }) => named.includes(id)) ? head : null;
}

/** What the pull request holds of the issue after the attempt, unless that came to nothing. */
function verdictOn(
  { budget }: FixContext,
  { pull, before }: Retry,
  revision: Revision | null,
  shortId: string,
  refusal: string | undefined,
): Verdict {
  const isAbout = (verdict: Verdict) => verdict.shortId === shortId;
  const [action] = revision?.actions ?? [];
  if (!revision || !action) {
    const reason = revision?.postponed[0]?.reason ?? 'Its solve stage left no result in out.';
    return revision && budget.exhausted
      ? { shortId, outcome: 'skipped', cause: 'budget', reason }
      : { shortId, outcome: 'failed', cause: revision ? 'agent' : 'tooling', reason };
  }
  const fresh = refusal ? undefined : revision.verdicts.findLast(isAbout);
  if (fresh) return fresh;
  const old = before.find(isAbout);
  const reason = `Pull request ${pull.number} keeps what it had. ${refusal ?? action.reason}`;
  const stands = !refusal && (old?.outcome === 'deferred' || action.outcome !== 'failed');
  return old && stands
    ? { ...old, reason }
    : { shortId, outcome: 'skipped', cause: 'in-pull-request', reason };
}
