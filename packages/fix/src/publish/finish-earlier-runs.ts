import { messageOf } from '@bugbot/core/internal';
import type { HostHistory } from '@bugbot/git-publisher/internal';
import { readNote } from '@bugbot/notes-store/internal';
import type { FixContext } from '../stages/fix-context.js';
import { PullRequestHistory, type KnownPull } from '../history/pull-request-history.js';
import type { Plan } from '../plan/plan.js';
import { issuesNamedBy } from './commit-message.js';
import type { DeliveryParts } from './deliver.js';
import type { Grounds } from './link-back.js';
import { pullRequestsFor } from './recheck.js';
import { withdraw } from './withdraw.js';

/** `head` is that of the pull request, where the host can be read. */
type OpenLink = Plan['backLinks'][number] & { head?: string; isRevised?: boolean | undefined };

/** For the host's times, which may be cut to the second, and for a clock that is a little off. */
const SLACK_MS = 60_000;

/**
 * Does what a run may have left undone after it opened its pull request: withdrawing it if it came
 * second, else its labels, reviewers and back-links. A failure is a warning.
 */
export async function finishEarlierRuns(context: FixContext, parts: DeliveryParts): Promise<void> {
  const { publisher, history, linker, plan } = parts;
  if (plan.backLinks.length === 0) return;
  try {
    const links: OpenLink[] = history
      ? await withoutDoubles(context, parts, history)
      : plan.backLinks;
    const pulls = new Map(links.map(({ pullRequest }) => [pullRequest.number, pullRequest]));
    for (const pull of pulls.values()) await publisher.complete?.(pull);
    for (const link of links) {
      const grounds = () => readGrounds(history, link);
      await linker.finish(link, grounds);
      if (link.isFix && link.isRevised) await linker.correct(link, grounds);
    }
  } catch (error) {
    context.signal.throwIfAborted();
    const message = `Earlier pull requests were not looked after; the next run tries again. ${messageOf(error)}`;
    context.onProgress({ type: 'warning', message });
  }
}

async function readGrounds(
  history: HostHistory | null,
  { issue, head }: OpenLink,
): Promise<Grounds> {
  const note =
    history && head ? await readNote((file) => history.readFile(head, file), issue) : null;
  return { reason: note?.record?.reason ?? null, evidence: note?.record?.evidence ?? null };
}

/** The plan's back-links, each to a pull request that stays open. */
async function withoutDoubles(
  context: FixContext,
  { publisher, plan }: DeliveryParts,
  history: HostHistory,
): Promise<OpenLink[]> {
  const pullRequests = await PullRequestHistory.read(history, new Date(plan.startedAt));
  const withdrawn = new Set<number>();
  const openFor = ({ issue }: Plan['backLinks'][number]) =>
    pullRequestsFor(pullRequests, issue).filter(
      ({ state, number }) => state === 'open' && !withdrawn.has(number),
    );
  const isUntouched = async ({ headCommit }: KnownPull) => {
    const commits = await history.commitsAhead(plan.base.commit, headCommit);
    return commits.every((one) => !one.isAmended && issuesNamedBy(one.message).length > 0);
  };

  for (const link of publisher.withdraw ? plan.backLinks : []) {
    for (const pull of openFor(link)) {
      const first = pullRequestsFor(pullRequests, link.issue).find(
        (other) => !withdrawn.has(other.number) && hasLostRace(pull, other),
      );
      if (!first || !(await isUntouched(pull))) continue;
      const { number, branch, headCommit: commit } = pull;
      await withdraw(context, publisher, { number, branch, commit }, first);
      withdrawn.add(number);
    }
  }
  return plan.backLinks.flatMap((link) => {
    const open = openFor(link);
    const pull = open.find(({ number }) => number === link.pullRequest.number) ?? open[0];
    if (!pull) return [];
    const isFix = pullRequests
      .about(link.issue)
      .some((one) => one.pull === pull && one.outcome === 'fixed');
    const { number, url, headCommit: head, isRevised } = pull;
    return { issue: link.issue, isFix, pullRequest: { number, url }, head, isRevised };
  });
}

/** A run that began later knew of the other one, which was merged by then, or closed and opened again. */
function hasLostRace(pull: KnownPull, other: KnownPull): boolean {
  if (other.number >= pull.number || other.state === 'declined') return false;
  const merged = other.closedAt === null ? Infinity : Date.parse(other.closedAt);
  return Date.parse(pull.run ?? '') < Math.min(Date.parse(other.createdAt) + SLACK_MS, merged);
}
