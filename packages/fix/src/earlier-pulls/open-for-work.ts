import { BugbotError } from '@bugbot/core';
import type { CodeHost } from '@bugbot/git-publisher/internal';
import { briefPull } from '../follow-up/plan/brief-pull.js';
import type { PullPlan } from '../follow-up/plan/follow-up-plan.js';
import { isStale } from '../follow-up/plan/look-at-pull.js';
import type { Task } from '../follow-up/task.js';
import { readMarker } from '../history/marker.js';
import type { IssueSource } from '../issues/issue-source.js';
import { issuesNamedBy } from '../publish/commit-message.js';
import type { FixContext } from '../stages/fix-context.js';

export interface EarlierPullParts {
  host: CodeHost;
  source: IssueSource;
}

/** Fetches and briefs one of bugbot's pull requests, for the fix job's own tasks. Comments are left to follow-up. */
export async function openForWork(
  context: FixContext,
  { host, source }: EarlierPullParts,
  { number, tasks, startedAt }: { number: number; tasks: Task[]; startedAt: string },
): Promise<PullPlan> {
  const told = await host.followUp(number).state();
  // What the host tells of a pull request lags behind a push.
  const tips = await context.repository.branchTips(host.remote(), [told.branch, told.baseBranch]);
  const [head, baseTip] = [tips.get(told.branch), tips.get(told.baseBranch)];
  const marker = readMarker(told.body);
  if (told.state !== 'open' || !marker || !head || !baseTip) {
    const message = `Pull request ${number} was closed during the run, or has lost a branch or the hidden first line of its body.`;
    throw new BugbotError('provider', message);
  }
  const commits = await host.history.commitsAhead(baseTip, head);
  const survey = {
    ...{ state: { ...told, headCommit: head }, marker, commits, tasks, pushed: [] },
    isBodyStale: isStale(marker, head, commits),
  };
  return briefPull(context, { host, source: () => source }, survey, { startedAt, baseTip });
}

/** By short id, the last of the branch's commits that names the issue. */
export async function commitsByIssue(
  { history }: CodeHost,
  { baseTip }: PullPlan,
  head: string,
): Promise<Map<string, string>> {
  const commits = await history.commitsAhead(baseTip, head);
  return new Map(
    commits.flatMap(({ id, message }) => issuesNamedBy(message).map((one) => [one, id])),
  );
}
