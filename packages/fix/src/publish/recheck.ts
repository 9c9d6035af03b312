import type { Issue } from '@bugbot/core';
import type { HostHistory } from '@bugbot/git-publisher/internal';
import { lastChange, PullRequestHistory, type KnownPull } from '../history/pull-request-history.js';
import type { Plan } from '../plan/plan.js';
import { hasNote, inPullRequest, type Verdict } from '../issues/verdict.js';
import { issueResults } from '../issues/issue-result.js';

/**
 * Skips the issues that a pull request has taken since the plan was made. With `mayRepeat`, those
 * in an open one of this very run stay, so that publishing them again finishes it.
 */
export async function recheck(
  history: HostHistory | null,
  plan: Plan,
  verdicts: Verdict[],
  { mayRepeat }: { mayRepeat: boolean },
): Promise<Verdict[]> {
  if (!verdicts.some(hasNote)) return verdicts;
  const pullRequests = await PullRequestHistory.read(history, new Date(plan.startedAt));
  const isOwn = ({ run }: KnownPull) => run === plan.startedAt;
  const rechecked = issueResults(plan, verdicts).map(async ({ issue, verdict }) => {
    const pulls = pullRequestsFor(pullRequests, issue);
    const isRepeat = mayRepeat && pulls.some((pull) => isOwn(pull) && pull.state === 'open');
    if (!hasNote(verdict) || isRepeat) return verdict;
    const earlier = pulls.find(
      (pull) => pull.state === 'open' || isOwn(pull) || hasChangedSince(plan.startedAt, pull),
    );
    const taken = earlier ?? (await pullRequests.people.fixing(issue));
    return taken ? inPullRequest(verdict.shortId, taken) : verdict;
  });
  return Promise.all(rechecked);
}

/** The pull requests that fix or defer the issue, the first that was opened first. */
export function pullRequestsFor(pullRequests: PullRequestHistory, issue: Issue): KnownPull[] {
  return pullRequests
    .about(issue)
    .filter(({ outcome }) => outcome !== 'timeout')
    .map(({ pull }) => pull)
    .sort((a, b) => a.number - b.number);
}

/** Whether it was opened or closed since. The host's times may be cut to the second. */
export function hasChangedSince(time: string, pull: KnownPull): boolean {
  return lastChange(pull) > Math.floor(Date.parse(time) / 1000) * 1000;
}
