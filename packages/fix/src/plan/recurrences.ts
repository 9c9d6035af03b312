import type { PullRequestHistory } from '../history/pull-request-history.js';
import type { StatusFix } from '../status/status-fix.js';
import type { BriefedIssue, Plan } from './plan.js';

/** The merged fixes whose crash came back: among the `recent` ones, and of the issues that are taken again. */
export function recurrencesOf(
  recent: StatusFix[],
  briefed: BriefedIssue[],
  pullRequests: PullRequestHistory,
): Plan['recurrences'] {
  const tracked = recent.flatMap(({ state, shortId, url, pullRequest }) =>
    state === 'recurred' ? { shortId, url, pullRequest } : [],
  );
  const taken = briefed.flatMap(({ issue, past }) => {
    const fix = pullRequests
      .about(issue)
      .find(({ outcome, pull }) => outcome === 'fixed' && pull.state === 'merged');
    if (past?.kind !== 'recurred' || !fix) return [];
    const { shortId, pull } = fix;
    if (tracked.some((one) => one.shortId === shortId && one.pullRequest.number === pull.number)) {
      return [];
    }
    return { shortId, url: issue.url, pullRequest: { number: pull.number, url: pull.url } };
  });
  return [...tracked, ...taken];
}
