import { BaseRewritten, type HostHistory } from '@bugbot/git-publisher/internal';
import { PullRequestHistory } from '../history/pull-request-history.js';
import { isNoted, type IssueResult } from '../issues/issue-result.js';
import { inPullRequest, leftForNextRun } from '../issues/verdict.js';
import type { Plan } from '../plan/plan.js';
import type { Placement } from '../report/run-summary.js';
import type { FixContext } from '../stages/fix-context.js';
import type { BackLinker } from './link-back.js';
import type { Publisher, PullRequestLink } from './publisher.js';
import { hasChangedSince, pullRequestsFor } from './recheck.js';
import { withdraw } from './withdraw.js';

export interface DeliveryParts {
  publisher: Publisher;
  history: HostHistory | null;
  linker: BackLinker;
  plan: Plan;
}

/** A branch that is out, with each issue's commit in the branch's order. */
interface SentBranch {
  branch: string;
  pullRequest: PullRequestLink | null;
  commits: { shortId: string; commit: string | null }[];
  /** An earlier run opened the pull request, so it is not this one's to withdraw. */
  isEarlier?: true;
}

export interface OutgoingBranch {
  shortIds: string[];
  write: () => Promise<SentBranch>;
}

/** What became of one branch. It has both placements and a failure if that came after the push. */
interface BranchOutcome {
  placements: Placement[];
  /** The issues that are skipped after all. */
  revised?: IssueResult[];
  isWithdrawn?: true;
  failure?: unknown;
}

/** Publishes the branch of these issues, and links back to its pull request. Never rejects. */
export async function deliver(
  context: FixContext,
  parts: DeliveryParts,
  results: IssueResult[],
  write: OutgoingBranch['write'],
): Promise<BranchOutcome> {
  let placements: Placement[] = [];
  try {
    const sent = await write();
    const { branch, commits } = sent;
    const pullRequest = sent.pullRequest ?? null;
    placements = commits.map((one) => ({ ...one, branch, pullRequest }));
    if (!pullRequest) return { placements };
    const revised = await withdrawIfLater(context, parts, results, sent, pullRequest);
    if (revised) return { placements: [], revised, isWithdrawn: true };
    await parts.publisher.complete?.(pullRequest);
    for (const { issue, verdict } of results.filter(isNoted)) {
      await parts.linker.link(issue, verdict, pullRequest);
    }
    return { placements };
  } catch (failure) {
    if (context.signal.aborted || !(failure instanceof BaseRewritten))
      return { placements, failure };
    const { message } = failure;
    const names = results.map(({ issue }) => issue.shortId).join(', ');
    context.onProgress({ type: 'warning', message: `${message} Left for the next run: ${names}.` });
    const revised = results.map((one) => ({
      ...one,
      verdict: leftForNextRun(one.issue.shortId, message),
    }));
    return { placements, revised };
  }
}

/**
 * Numbers are given out in order, so of two runs that write at once, the later sees the earlier.
 * Returns the issues' new results, or null where the pull request stays.
 */
async function withdrawIfLater(
  context: FixContext,
  { publisher, history, plan: { startedAt } }: DeliveryParts,
  results: IssueResult[],
  { branch, commits, isEarlier }: SentBranch,
  { number }: PullRequestLink,
): Promise<IssueResult[] | null> {
  if (!publisher.withdraw || isEarlier) return null;
  const pullRequests = await PullRequestHistory.read(history, new Date(startedAt));
  const earlierFor = ({ issue }: IssueResult) =>
    pullRequestsFor(pullRequests, issue)
      .filter((pull) => pull.number < number && pull.state !== 'declined')
      .find((pull) => pull.state === 'open' || hasChangedSince(startedAt, pull));
  const earlier = results.map(earlierFor).find(Boolean);
  if (!earlier) return null;

  const commit = commits.at(-1)?.commit ?? '';
  await withdraw(context, publisher, { number, branch, commit }, earlier);
  const cause = `Its pull request was withdrawn, since number ${earlier.number} came first.`;
  return results.map((result) => {
    const { shortId } = result.issue;
    const other = earlierFor(result);
    const verdict = other ? inPullRequest(shortId, other) : leftForNextRun(shortId, cause);
    return { ...result, verdict };
  });
}
