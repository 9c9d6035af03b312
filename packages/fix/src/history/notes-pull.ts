import type { KnownPull, PullRequestHistory } from './pull-request-history.js';

/** The open pull request that runs with only deferrals add to: the first batch that fixes nothing. */
export function notesPullOf(
  { open, mentions }: PullRequestHistory,
  baseBranch: string | null,
): KnownPull | undefined {
  const withFixes = new Set(
    mentions.flatMap(({ outcome, pull }) => (outcome === 'fixed' ? pull : [])),
  );
  return open.find(
    (pull) =>
      pull.run !== null &&
      pull.baseBranch === baseBranch &&
      pull.branch.includes('/batch-') &&
      !withFixes.has(pull),
  );
}
