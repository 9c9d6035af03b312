import { linkedShortIds, type Issue } from '@bugbot/core';
import type { Commit, ListedCommit } from '@bugbot/workspace/internal';
import type { IssueSource, ResolvedIssue } from '../../issues/issue-source.js';
import type { PassedOver } from '../replay-case.js';
import { isProductCode, isTestCode, subjectOf, type CandidateCommit } from './candidate.js';
import type { BranchLog } from './branch-log.js';

const MAX_LOOKUPS = 50;

type Found = CandidateCommit | PassedOver;

/** The fixes that the tracker knows of: its resolved issues, then commits that say `Fixes SHORTID`. */
export async function* trackedCandidates(
  source: IssueSource,
  history: BranchLog,
): AsyncGenerator<Found> {
  const seen = new Set<string>();
  const offer = (commit: ListedCommit, origin: CandidateCommit['origin'], issue: Issue): Found => {
    seen.add(issue.shortId);
    const reason = history.whyUnfit(commit);
    if (reason === null) return { commit, origin, issue };
    return { commit: commit.id, subject: subjectOf(commit), reason };
  };

  const unplaced: Issue[] = [];
  for await (const resolved of source.resolvedIssues?.() ?? []) {
    const commit = fixOf(resolved, history);
    if (commit) yield offer(commit, 'sentry', resolved.issue);
    else unplaced.push(resolved.issue);
  }

  let lookups = 0;
  for (const commit of history.commits.filter(({ files }) => files.some(isProductCode))) {
    for (const shortId of linkedShortIds(commit.message)) {
      if (seen.has(shortId) || ++lookups > MAX_LOOKUPS) continue;
      seen.add(shortId);
      const issue = await source.find?.(shortId);
      if (issue) yield offer(commit, 'message', issue);
    }
  }
  for (const { shortId } of unplaced.filter((issue) => !seen.has(issue.shortId))) {
    const reason = "Its fix is not among this branch's latest commits, or changes no product code.";
    yield { commit: null, subject: shortId, reason };
  }
}

/** The issue that each of these commits fixed, by the commit's id. */
export async function issuesFixedBy(
  source: IssueSource,
  history: BranchLog,
  commits: Commit[],
): Promise<Map<string, Issue>> {
  const issues = new Map<string, Issue>();
  for (const { id, message } of commits) {
    const [shortId] = linkedShortIds(message);
    const issue = shortId ? await source.find?.(shortId) : null;
    if (issue) issues.set(id, issue);
  }
  const wanted = new Set(commits.flatMap(({ id }) => (issues.has(id) ? [] : id)));
  if (wanted.size === 0) return issues;
  for await (const { issue, commits: fixes, pullRequests } of source.resolvedIssues?.() ?? []) {
    const merges = pullRequests.flatMap((number) => history.ofPull(number)?.id ?? []);
    // The tracker may have only the start of an id.
    for (const start of [...fixes, ...merges]) {
      const id = [...wanted].find((whole) => whole.startsWith(start));
      if (id && wanted.delete(id)) issues.set(id, issue);
    }
    if (wanted.size === 0) break;
  }
  return issues;
}

/** A pull request may hold the test that its commit lacks. */
function fixOf({ commits, pullRequests }: ResolvedIssue, history: BranchLog) {
  const fixes = [
    ...commits.flatMap((id) => history.find(id) ?? []),
    ...pullRequests.flatMap((number) => history.ofPull(number) ?? []),
  ].filter(({ files }) => files.some(isProductCode));
  return fixes.find(({ files }) => files.some(isTestCode)) ?? fixes[0];
}
