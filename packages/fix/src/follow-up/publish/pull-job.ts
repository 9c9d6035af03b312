import { BugbotError, type Issue } from '@bugbot/core';
import type { CodeHost } from '@bugbot/git-publisher/internal';
import { readMarker, type Marker } from '../../history/marker.js';
import { ChangeSchema } from '@bugbot/prompt-builder/internal';
import * as v from 'valibot';
import { likelyCause } from '../../plan/brief/what-changed.js';
import type { IssueResult } from '../../issues/issue-result.js';
import type { NotedVerdict } from '../../issues/verdict.js';
import type { Group } from '../../plan/plan.js';
import type { FixContext } from '../../stages/fix-context.js';
import type { PullBranch } from '../branch/pull-branch.js';
import type { PullPlan } from '../plan/follow-up-plan.js';

/** What every step of publishing to one pull request is given. */
export interface PullJob {
  context: FixContext;
  host: CodeHost;
  pull: PullPlan;
}

export function markerOf(body: string, { number }: PullPlan): Marker {
  const marker = readMarker(body);
  if (marker) return marker;
  throw new BugbotError(
    'provider',
    `Pull request ${number} has lost the hidden first line of its description. Restore it from the description's edit history.`,
  );
}

export function groupWith({ plan }: PullPlan, shortId: string): Group | undefined {
  return plan.groups.find(({ issues }) => issues.some(({ issue }) => issue.shortId === shortId));
}

/** Each issue of the branch that has a verdict: one of `fresh`, or else that of its note. */
export function resultsOn(
  pull: PullPlan,
  branch: PullBranch,
  fresh: readonly NotedVerdict[] = [],
): IssueResult<NotedVerdict>[] {
  const briefed = pull.plan.groups.flatMap(({ issues }) => issues);
  return branch.shortIds.flatMap((shortId) => {
    const noted = branch.notes.get(shortId);
    const record = noted?.note.record;
    const verdict = fresh.find((one) => one.shortId === shortId) ?? noted?.verdict;
    const planned = pull.plan.issues.find((issue) => issue.shortId === shortId);
    const fromNote: Issue | null | undefined = record && {
      ...{ users: null, firstSeen: null, lastSeen: null },
      shortId,
      project: noted.path.split('/')[1] ?? '',
      id: record.id ?? planned?.id ?? null,
      title: record.title,
      url: record.url,
      events: record.events,
    };
    // The note's words stay, so that a new description differs only in what has changed.
    const issue = fromNote ?? planned;
    const { event = null, background } = briefed.find((one) => one.issue.shortId === shortId) ?? {};
    const guess = v.is(ChangeSchema, record?.guess)
      ? record.guess
      : likelyCause(background?.changes);
    const known = { event, guess, remarks: record?.remarks };
    return issue && verdict ? [{ issue, ...known, verdict }] : [];
  });
}
