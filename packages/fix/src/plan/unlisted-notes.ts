import type { HostHistory } from '@bugbot/git-publisher/internal';
import { notesPullOf } from '../history/notes-pull.js';
import type { KnownPull, PullRequestHistory } from '../history/pull-request-history.js';
import { issuesNamedBy } from '../publish/commit-message.js';
import type { Plan } from './plan.js';

/**
 * Finds the notes pull request where its branch has an issue that its body lacks, since a run ended
 * between the two writes. The host is asked on the first call.
 */
export function unlistedNotes(
  history: HostHistory,
  pullRequests: PullRequestHistory,
  base: Plan['base'],
): (shortId: string) => Promise<KnownPull | null> {
  const pull = notesPullOf(pullRequests, base.branch);
  const listed = pullRequests.mentions.filter((one) => one.pull.number === pull?.number);
  let commits: ReturnType<HostHistory['commitsAhead']> | undefined;
  return async (shortId) => {
    const isListed = listed.some((one) => one.shortId === shortId && one.outcome !== 'timeout');
    if (!pull || isListed) return null;
    commits ??= history.commitsAhead(base.commit, pull.headCommit);
    return (await commits).some(({ message }) => issuesNamedBy(message).includes(shortId))
      ? pull
      : null;
  };
}
