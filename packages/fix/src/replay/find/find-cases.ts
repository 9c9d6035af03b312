import { BugbotError } from '@bugbot/core';
import type { PassedOver, ReplayCase } from '../replay-case.js';
import { CaseCollector, type CollectorParts } from './case-collector.js';
import { historyCandidates } from './history-candidates.js';
import { BranchLog, MAX_COMMITS } from './branch-log.js';
import { namedCommits } from './named-commits.js';
import { issuesFixedBy, trackedCandidates } from './tracked-candidates.js';
import type { FindContext } from './try-commit.js';

/** Each try costs a set-up and two test runs. */
const TRIES_FOR_EACH_CASE = 4;
const MIN_TRIES = 12;
const MAX_BROKEN_IN_A_ROW = 5;

interface FindParts extends CollectorParts {
  /** The commit whose history is searched. */
  head: string;
  /** The fixes as a person named them. With any, nothing is searched and `limit` does not apply. */
  commits: string[];
  /** How many cases are wanted. */
  limit: number;
}

export interface FoundCases {
  cases: ReplayCase[];
  passedOver: PassedOver[];
  /** Sentences on how far the search went, and what it left out. */
  notes: string[];
}

/** Finds past crashes with a known fix. It asks no model. */
export async function findCases(context: FindContext, parts: FindParts): Promise<FoundCases> {
  const collector = new CaseCollector(context, parts);
  const history = await BranchLog.read(context.repository, parts.head);
  const search = { context, parts, collector, history };
  const notes =
    parts.commits.length > 0
      ? await takeNamed(search)
      : [...(await searchTracker(search)), ...(await searchHistory(search))];
  return { cases: collector.cases, passedOver: collector.passedOver, notes };
}

interface Search {
  context: FindContext;
  parts: FindParts;
  collector: CaseCollector;
  history: BranchLog;
}

async function takeNamed({ context, parts, collector, history }: Search): Promise<string[]> {
  const commits = await namedCommits(context.repository, parts.commits);
  const { source } = parts;
  const issues =
    source && (await unlessTrackerFails(context, () => issuesFixedBy(source, history, commits)));
  for (const commit of commits) {
    await collector.add({ commit, origin: 'named', issue: issues?.get(commit.id) ?? null });
  }
  return [];
}

async function searchTracker(search: Search): Promise<string[]> {
  const { context, parts, collector, history } = search;
  if (!parts.source) return [];
  const found = trackedCandidates(parts.source, history);
  while (collector.cases.length < parts.limit) {
    const next = await unlessTrackerFails(context, () => found.next());
    if (!next) return ['Sentry could not be read to the end, so some of its fixes may be missing.'];
    if (next.done) break;
    if ('reason' in next.value) await collector.passOver(next.value);
    else await collector.add(next.value, whyStop(search) === null);
  }
  return [];
}

async function searchHistory(search: Search): Promise<string[]> {
  const { context, parts, collector, history } = search;
  if (collector.cases.length >= parts.limit) return [];
  const { candidates, withTests } = await historyCandidates(context.repository, history);
  for (const candidate of candidates) {
    if (whyStop(search) !== null) break;
    await collector.add(candidate);
  }

  const { length } = history.commits;
  const left = candidates.filter((candidate) => !collector.has(candidate)).length;
  return [
    `Commits read: ${length < MAX_COMMITS ? '' : 'the latest '}${length}. Changing both product code and tests: ${withTests}. Of those, with signs of a crash's fix: ${candidates.length}.`,
    ...(left > 0 ? [`Not tried: the ${left} least likely, ${whyStop(search) ?? ''}`] : []),
    ...(history.isShallow
      ? ['This clone is shallow. Run git fetch --unshallow to have older commits searched.']
      : []),
  ];
}

/** Why no more commits are tried, as the end of a sentence. */
function whyStop({ parts: { limit }, collector: { cases, trials } }: Search): string | null {
  if (cases.length >= limit) return 'as there are enough crashes. Raise max-issues for more.';
  const maxTries = Math.max(limit * TRIES_FOR_EACH_CASE, MIN_TRIES);
  if (trials.length >= maxTries) {
    return `as ${maxTries} set-ups are the most for this max-issues. Raise it, or name the commits.`;
  }
  const broken = trials.slice(-MAX_BROKEN_IN_A_ROW).filter((result) => result === 'cannot-run');
  return broken.length < MAX_BROKEN_IN_A_ROW
    ? null
    : `as the tests of ${broken.length} commits in a row could not run. Check the set-up with bugbot doctor, or name the commits.`;
}

/** Git history is left to search, so a tracker's failure is a warning. */
async function unlessTrackerFails<T>(
  { signal, onProgress }: FindContext,
  read: () => Promise<T>,
): Promise<T | null> {
  try {
    return await read();
  } catch (error) {
    signal.throwIfAborted();
    if (!(error instanceof BugbotError)) throw error;
    onProgress({ type: 'warning', message: `Past issues cannot be read: ${error.message}` });
    return null;
  }
}
