import type { FixContext } from '../stages/fix-context.js';
import type { Publisher, PullRequestLink } from './publisher.js';

/**
 * Closes a pull request that shares an issue with an earlier one. Its new body has no marker and no
 * table, so later runs find no issue in it, and do not take it for declined.
 */
export async function withdraw(
  { onProgress }: FixContext,
  publisher: Publisher,
  pull: { number: number; branch: string; commit: string },
  earlier: PullRequestLink,
): Promise<void> {
  // Each host shows such a URL as its own kind of reference.
  const why = `another run published work on the same issue first, in ${earlier.url}`;
  const body = `bugbot withdrew this pull request: ${why}. Issues that are not in that one get a new pull request.`;
  await publisher.withdraw?.({ ...pull, body });
  onProgress({ type: 'info', message: `Withdrew pull request ${pull.number}: ${why}.` });
}
