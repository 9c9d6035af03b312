import { linkedShortIds } from '@bugbot/core';
import type { Repository } from '@bugbot/workspace';
import type { ListedCommit } from '@bugbot/workspace/internal';
import {
  isProductCode,
  isTestCode,
  mayHoldTests,
  subjectOf,
  type CandidateCommit,
} from './candidate.js';
import type { BranchLog } from './branch-log.js';
import { agePenalty, diffSigns, messageSigns } from './signs.js';

const MAX_PRODUCT_FILES = 10;
/** A merge of more commits is more than one fix. */
const MAX_MERGED = 6;
const MAX_DIFFS_READ = 150;
const SHORT_ID_WEIGHT = 4;
/** One sign alone, such as a small diff, is not worth a set-up. */
const MIN_SIGNS = 2;
const INLINE_TEST = /^\+.*(#\[(\w+::)?test\b|\bassert\w*!)/;

export interface Ranking {
  /** The likeliest first. */
  candidates: CandidateCommit[];
  /** How many commits changed both product code and tests. */
  withTests: number;
}

/** The commits that changed product code and a test, and show signs of a crash's fix. */
export async function historyCandidates(
  repository: Repository,
  history: BranchLog,
): Promise<Ranking> {
  const newest = history.commits[0]?.committer.date ?? new Date(0);
  const withTests = withoutCopies(
    history.commits.filter((commit) => isWorthALook(history, commit)),
  );
  const byMessage = withTests.map((commit) => {
    const messages = [commit, ...history.broughtBy(commit)].map(({ message }) => message);
    const namesIssue = messages.some((message) => linkedShortIds(message).length > 0);
    const signs = Math.max(...messages.map(messageSigns)) + (namesIssue ? SHORT_ID_WEIGHT : 0);
    return { commit, signs, penalty: agePenalty(commit.committer.date, newest) };
  });
  const ranked = (entries: typeof byMessage) =>
    entries.toSorted((a, b) => b.signs - b.penalty - (a.signs - a.penalty));

  const byDiff: typeof byMessage = [];
  for (const entry of ranked(byMessage).slice(0, MAX_DIFFS_READ)) {
    const { id, parents } = entry.commit;
    const diffs = await repository.fileDiffs(parents[0] ?? id, id);
    const addsTest = diffs.some(({ path, added, hunks }) =>
      isTestCode(path)
        ? added > 0
        : hunks.some(({ lines }) => lines.some((line) => INLINE_TEST.test(line))),
    );
    const signs = entry.signs + diffSigns(diffs);
    if (addsTest && signs >= MIN_SIGNS) byDiff.push({ ...entry, signs });
  }
  return {
    candidates: ranked(byDiff).map(({ commit }) => ({ commit, origin: 'history', issue: null })),
    withTests: withTests.length,
  };
}

/** A merge counts only where the fix and its test came in separate commits. */
function isWorthALook(history: BranchLog, commit: ListedCommit): boolean {
  if (!changesCodeAndTest(commit) || history.whyUnfit(commit) !== null) return false;
  if (commit.parents.length === 1) return true;
  const brought = history.broughtBy(commit);
  return brought.length > 0 && brought.length <= MAX_MERGED && !brought.some(changesCodeAndTest);
}

function changesCodeAndTest({ files }: ListedCommit): boolean {
  const product = files.filter(isProductCode);
  const hasTest = files.some(isTestCode) || product.some(mayHoldTests);
  return hasTest && product.length > 0 && product.length <= MAX_PRODUCT_FILES;
}

/** A cherry-pick keeps the subject, the author's date and the files. */
function withoutCopies(commits: ListedCommit[]): ListedCommit[] {
  const keyOf = (commit: ListedCommit) =>
    JSON.stringify([subjectOf(commit), commit.author.date, commit.files]);
  return [...new Map(commits.map((commit) => [keyOf(commit), commit])).values()];
}
