import { isDeepStrictEqual } from 'node:util';
import { formatMarker, MARKS, type Mark, type Marker } from '../../history/marker.js';
import type { IssueResult } from '../../issues/issue-result.js';
import type { NotedVerdict } from '../../issues/verdict.js';
import { fixCommitMessage } from '../../publish/commit-message.js';
import { safeResult } from '../../publish/inspect.js';
import { isDraft, pullRequestBody, pullRequestTitle } from '../../publish/pull-request-text.js';
import type { PullBranch } from '../branch/pull-branch.js';
import { renderNotices } from './markdown.js';
import { resultsOn, type PullJob } from './pull-job.js';

/** A head, and what its commits do not tell. */
export interface DescribedPull {
  branch: PullBranch;
  /** As the host names it. */
  head: string;
  /** The head before it, where that is known and the marker may not name it. */
  previous?: string;
  /** Of the issues that have left the branch, those that nobody declined. */
  needless: string[];
  /** Spent since the body was last written. */
  costUsd: number | null;
}

export interface Description {
  /** Undefined where the issues are the same, so that a title which a person chose stays. */
  title: string | undefined;
  body: string;
  isDraft: boolean;
}

/** What the pull request should say of a head, from that head's notes and the marker so far. */
export async function describe(
  job: PullJob,
  old: Marker,
  now: DescribedPull,
): Promise<Description> {
  const { branch, head } = now;
  const noted = resultsOn(job.pull, branch);
  // People can edit a note.
  const results = await Promise.all(noted.map((result) => safeResult(job.context, result)));
  const verdicts = results.map(({ verdict }) => verdict);
  const unnoted = branch.shortIds.filter((one) => !verdicts.some(({ shortId }) => shortId === one));
  const facts = nextFacts(job, old, now);
  const stays = (mark: Mark, shortId: string) =>
    mark === 'timeout' ? !branch.shortIds.includes(shortId) : unnoted.includes(shortId);
  const kept = marksOf(old).filter(({ mark, shortId }) => stays(mark, shortId));
  const named = [...namesIn(old), ...results.map(({ issue }) => issue).filter(({ id }) => id)];
  const notices = renderNotices({
    ...takenOut(facts),
    isEmptied: false,
    isUnproved: branch.peoplesCommits.includes(head),
    stillResolved: branch.stillResolved,
    unnoted,
  });
  const marker = formatMarker(facts, verdicts, named, kept);
  return {
    title: hasSameIssues(old, branch) ? undefined : titleOf(branch, noted),
    body: pullRequestBody(results, marker, old.recipe, notices),
    isDraft: isDraft(results),
  };
}

/** The marker of a pull request that has nothing left. `trailers` name the tasks that did it. */
export function emptiedMarker(
  job: PullJob,
  old: Marker,
  now: DescribedPull,
  trailers: string[],
): Marker {
  return { ...old, ...nextFacts(job, old, now), issues: {}, emptied: trailers };
}

export function emptiedBody(marker: Marker): string {
  const nothing = { isUnproved: false, stillResolved: [], unnoted: [] };
  const notices = renderNotices({ ...takenOut(marker), ...nothing, isEmptied: true });
  return `${formatMarker(marker, [], namesIn(marker))}\n\n${notices}`;
}

function nextFacts({ context }: PullJob, old: Marker, now: DescribedPull) {
  const { branch, head, costUsd } = now;
  const isGone = ({ shortId }: { shortId: string }) => !branch.shortIds.includes(shortId);
  const gone = marksOf(old).filter((one) => one.mark !== 'timeout' && isGone(one));
  const isNeedless = ({ shortId }: { shortId: string }) => now.needless.includes(shortId);
  const date = context.now().toISOString();
  const declined = [
    ...(old.declined ?? []).filter(isGone),
    ...gone
      .filter((one) => !isNeedless(one))
      .map(({ shortId, mark }) => ({ shortId, was: mark, date, commit: now.previous ?? old.head })),
  ];
  const needless = [
    ...(old.needless ?? []).filter((shortId) => isGone({ shortId })),
    ...gone.filter(isNeedless).map(({ shortId }) => shortId),
  ];
  const counted = new Set([
    ...marksOf(old).flatMap(({ mark, shortId }) => (mark === 'timeout' ? [] : shortId)),
    ...Object.values(takenOut(old)).flat(),
  ]);
  const added = branch.shortIds.filter((shortId) => !counted.has(shortId));
  return {
    ...{ run: old.run, recipe: old.recipe, impact: old.impact, head },
    attempted: old.attempted === undefined ? undefined : old.attempted + added.length,
    costUsd: old.costUsd === null || costUsd === null ? null : old.costUsd + costUsd,
    followUps: costUsd ? [...(old.followUps ?? []), { at: date, costUsd }] : old.followUps,
    declined: declined.length > 0 ? declined : undefined,
    needless: needless.length > 0 ? needless : undefined,
  };
}

function takenOut({ declined = [], needless = [] }: Pick<Marker, 'declined' | 'needless'>) {
  return { declined: declined.map(({ shortId }) => shortId), needless };
}

function marksOf({ issues }: Marker): { mark: Mark; shortId: string }[] {
  return MARKS.flatMap((mark) => (issues[mark] ?? []).map((shortId) => ({ mark, shortId })));
}

function namesIn({ ids = {} }: Marker) {
  return Object.entries(ids).map(([shortId, id]) => ({ shortId, id }));
}

function hasSameIssues(old: Marker, { shortIds, deferred }: PullBranch): boolean {
  const before = marksOf(old).filter(({ mark }) => mark !== 'timeout');
  return isDeepStrictEqual(
    new Map(before.map(({ shortId, mark }) => [shortId, mark === 'deferred'])),
    new Map(shortIds.map((shortId) => [shortId, deferred.includes(shortId)])),
  );
}

function titleOf({ fixes, deferred }: PullBranch, results: IssueResult<NotedVerdict>[]) {
  if (results.length === 0) return undefined;
  const [only, ...others] = fixes;
  if (!only || others.length + deferred.length > 0) return pullRequestTitle(results);
  return fixCommitMessage(results, only.subject).split('\n', 1).join();
}
