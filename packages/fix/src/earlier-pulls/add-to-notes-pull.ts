import { BugbotError, messageOf } from '@bugbot/core/internal';
import type { CodeHost } from '@bugbot/git-publisher/internal';
import { PullBranch } from '../follow-up/branch/pull-branch.js';
import type { PullPlan } from '../follow-up/plan/follow-up-plan.js';
import { publishRevision } from '../follow-up/publish/publish-revision.js';
import type { Revision } from '../follow-up/solve/revision.js';
import { notesPullOf } from '../history/notes-pull.js';
import { PullRequestHistory } from '../history/pull-request-history.js';
import { isNoted } from '../issues/issue-result.js';
import type { IssueSource } from '../issues/issue-source.js';
import type { Verdict } from '../issues/verdict.js';
import type { Plan } from '../plan/plan.js';
import type { OutgoingBranch } from '../publish/deliver.js';
import type { Inspected } from '../publish/inspect.js';
import type { FixContext } from '../stages/fix-context.js';
import { commitsByIssue, openForWork } from './open-for-work.js';

/** Each is lost only to a push that came in between. */
const MAX_TRIES = 3;

/** It finds no issue, so each is briefed from its note. */
const NO_SOURCE: IssueSource = {
  issues: () => [],
  event: () => Promise.reject(new BugbotError('provider', 'This stage has no issue source.')),
};

interface NotesParts {
  host: CodeHost;
  source: IssueSource | null;
  plan: Plan;
}

/** Null where the run has a fix, or no open pull request holds notes alone. */
export async function addToNotesPull(
  context: FixContext,
  parts: NotesParts,
  { results, changes }: Inspected,
): Promise<OutgoingBranch | null> {
  const { host, plan } = parts;
  const verdicts = results.filter(isNoted).map(({ verdict }) => verdict);
  if (plan.publish !== 'pr' || changes.length > 0 || verdicts.length === 0) return null;
  const pullRequests = await PullRequestHistory.read(host.history, new Date(plan.startedAt));
  const found = notesPullOf(pullRequests, plan.base.branch);
  // Publishing again finishes the pull request that this very run has opened.
  if (!found || pullRequests.open.some(({ run }) => run === plan.startedAt)) return null;

  const { number, url, branch } = found;
  const shortIds = verdicts.map(({ shortId }) => shortId);
  const write: OutgoingBranch['write'] = async () => {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const pull = await withOwnIssues(context, parts, number);
      const revision = await deferrals(context, pull, verdicts);
      const { hasMoved, commit = pull.head } = await publishRevision(context, host, {
        pull,
        revision,
      });
      if (hasMoved) continue;
      const ids = await commitsByIssue(host, pull, commit);
      if (!shortIds.every((shortId) => ids.has(shortId))) break;
      const commits = shortIds.map((shortId) => ({ shortId, commit: ids.get(shortId) ?? null }));
      return { branch, pullRequest: { number, url }, commits, isEarlier: true };
    }
    const message = `The notes were not added to pull request ${number}: it kept changing, or was closed.`;
    throw new BugbotError('provider', message);
  };
  return { shortIds, write };
}

/** The pull request's plan, with the issues of this run beside its own. */
async function withOwnIssues(
  context: FixContext,
  { host, source, plan }: NotesParts,
  number: number,
): Promise<PullPlan> {
  const order = { number, tasks: [], startedAt: plan.startedAt };
  const open = (from: IssueSource) => openForWork(context, { host, source: from }, order);
  // The earlier issues' events are needed only for the stack traces in the body.
  const pull = await open(source ?? NO_SOURCE).catch((error: unknown) => {
    if (context.signal.aborted || !source) throw error;
    const message = `Pull request ${number} loses the stack traces of its earlier notes. ${messageOf(error)}`;
    return open(NO_SOURCE).then((opened) => {
      context.onProgress({ type: 'warning', message });
      return opened;
    });
  });
  const issues = [...pull.plan.issues, ...plan.issues];
  return { ...pull, plan: { ...pull.plan, issues, groups: [...plan.groups, ...pull.plan.groups] } };
}

async function deferrals(
  { repository, budget }: FixContext,
  pull: PullPlan,
  verdicts: Verdict[],
): Promise<Revision> {
  const old = await PullBranch.read(repository, pull);
  // A note holds digests of the files beside it, and on an old base those are out of date.
  const rebased = await old.rebased();
  const branch = verdicts.reduce(
    (soFar, { shortId }) => soFar.withDeferral(shortId),
    rebased instanceof PullBranch ? rebased : old,
  );
  const { number, head, plan } = pull;
  return {
    ...{ version: 1, run: plan.startedAt, number, head, usage: budget.usage, error: null },
    ...{ edits: branch.edits, verdicts, declined: [], needless: [], actions: [], postponed: [] },
  };
}
