import { groupBy, type Finding } from '@bugbot/core/internal';
import { placeKey, sortFindings, withSecondOpinions } from '@bugbot/findings/internal';
import { pairFindings, sayTheSame } from '../pair-findings.js';
import type { ChangeParts, ReviewContext } from '../review-context.js';
import { withoutOwnIgnores, type OwnIgnore } from './own-ignores.js';
import { splitDiff } from './split-diff.js';

const MAX_CONTEXT_LENGTH = 20_000;

/** The review's findings, gravest first: those just reported, with second opinions, and those carried over. */
export async function settleFindings(
  context: ReviewContext,
  { reader, read, tracked, diffs, earlier }: ChangeParts,
  { reported, carried }: Record<'reported' | 'carried', Finding[]>,
  ignores: OwnIgnore[],
): Promise<Finding[]> {
  const exists = (path: string) => tracked.has(path);
  const fresh = withoutRepeats(reported);
  const seen = pairFindings(earlier, fresh, exists);
  const withState = async (given: Finding): Promise<Finding> => {
    const finding = await withoutOwnIgnores(given, ignores, read);
    const before = seen.get(given);
    if (finding.state !== 'new' || !before || !isOpen(before)) return finding;
    return { ...finding, state: 'known', checked: before.checked };
  };
  const maxLength = Math.min(MAX_CONTEXT_LENGTH, context.settings.groupSize / 3);
  const judged = await withSecondOpinions(context, await Promise.all(fresh.map(withState)), {
    read,
    readerFor: () => reader,
    contextOf({ path, line }) {
      const diff = diffs.find((one) => one.path === path);
      const pieces = diff ? splitDiff(diff, maxLength) : [];
      return (pieces.find(({ last }) => last >= line) ?? pieces.at(-1))?.text;
    },
  });
  const repeated = new Set(pairFindings(carried, fresh, exists).values());
  return sortFindings([...judged, ...carried.filter((one) => !repeated.has(one))]);
}

/** The replies about two groups can report one fault. The last report is kept. */
export function withoutRepeats(findings: Finding[]): Finding[] {
  return [...groupBy(findings, placeKey).values()].flatMap((here) =>
    here.filter((one, at) => !here.slice(at + 1).some((later) => sayTheSame(one, later))),
  );
}

export function isOpen({ state }: Finding): boolean {
  return state === 'new' || state === 'known';
}
