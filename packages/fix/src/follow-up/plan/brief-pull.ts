import { groupBy, NoEventLeft, type CrashEvent, type Issue } from '@bugbot/core/internal';
import type { CodeHost } from '@bugbot/git-publisher/internal';
import { parseNote } from '@bugbot/notes-store/internal';
import pLimit from 'p-limit';
import { describedEvent, isFinding } from '../../issues/finding-source.js';
import type { IssueSource } from '../../issues/issue-source.js';
import { Briefer } from '../../plan/briefer.js';
import type { BriefedIssue, Group } from '../../plan/plan.js';
import { EVENTS_AT_ONCE } from '../../plan/plan-stage.js';
import { shapePlan } from '../../plan/shape-plan.js';
import { issuesNamedBy } from '../../publish/commit-message.js';
import type { FixContext } from '../../stages/fix-context.js';
import { issuesIn } from './asked-tasks.js';
import type { PullPlan } from './follow-up-plan.js';
import type { PullSurvey } from './look-at-pull.js';
import { readsBrief } from './reads-brief.js';

export interface BriefingParts {
  host: CodeHost;
  /** Called only for a pull request that has work, so a run with none needs no Sentry token. */
  source: () => IssueSource;
}

/** Fetches a pull request that has work, and briefs its issues as the fix job does. */
export async function briefPull(
  context: FixContext,
  parts: BriefingParts,
  { state, marker, commits, tasks, pushed, isBodyStale }: Omit<PullSurvey, 'checks' | 'notices'>,
  { startedAt, baseTip }: { startedAt: string; baseTip: string },
): Promise<PullPlan> {
  const { repository, settings, secrets, signal, onProgress } = context;
  const { host } = parts;
  const { number, url, branch, headCommit: head, baseBranch, body } = state;
  const rebases = tasks.some(({ kind }) => kind === 'rebase');
  for (const commit of [head, baseTip]) await repository.ensureCommit(commit, host.remote());
  const forkPoint = await repository.forkPoint(baseTip, head, host.remote());
  const base = rebases ? baseTip : (forkPoint ?? baseTip);
  await repository.ensureCommit(base, host.remote());
  // This fetches the history that the later stages read.
  await repository.log(baseTip, head, host.remote());

  const events = new Map<string, CrashEvent>();
  const source: IssueSource = {
    issues: () => [],
    event: async (issue) => events.get(issue.shortId) ?? parts.source().event(issue),
    codeMappings: async (issue) =>
      (events.has(issue.shortId) ? null : await parts.source().codeMappings?.(issue)) ?? [],
  };
  const shared = {
    repository,
    commit: base,
    remote: host.remote(),
    secrets,
    signal,
    onProgress,
    ...settings,
  };
  const bare = new Briefer({ ...shared, source, isBare: true });
  let full: Briefer | undefined;
  const brieferOf = (shortId: string) =>
    !events.has(shortId) && tasks.some((task) => readsBrief(task, shortId, state.hasConflict))
      ? (full ??= new Briefer({ ...shared, source: parts.source() }))
      : bare;
  const brief = async (shortId: string): Promise<BriefedIssue[]> => {
    const isTracked = !isFinding({ shortId }) && !/^EVENT-[0-9A-F]{8}$/.test(shortId);
    const found = isTracked ? await parts.source().find?.(shortId, marker.ids?.[shortId]) : null;
    const noted = await notedIssue(context, head, shortId);
    if (!found && noted) events.set(shortId, noted.event);
    // The branch knows an issue by the short id and the count that it had then.
    const issue = found
      ? { ...found, shortId, events: noted?.issue.events ?? found.events }
      : noted?.issue;
    if (!issue) return [];
    const event = await brieferOf(shortId)
      .event(issue)
      .catch((error: unknown) => {
        if (!(error instanceof NoEventLeft)) throw error;
        const message = `No event of ${shortId} is left, so pull request ${number} is worked on without one.`;
        context.onProgress({ type: 'warning', message });
        if (!noted) return null;
        events.set(shortId, noted.event);
        return brieferOf(shortId).event(issue);
      });
    return event ? [await brieferOf(shortId).brief(issue, event)] : [];
  };
  const briefed = (await pLimit(EVENTS_AT_ONCE).map(issuesIn(marker), brief)).flat();

  const plan = await shapePlan(context, {
    version: 1,
    startedAt,
    base: { commit: base, branch: baseBranch },
    publish: 'pr',
    issues: briefed.map(({ issue }) => issue),
    groups: groupByCommit(
      briefed,
      commits.map(({ message }) => issuesNamedBy(message)),
    ),
    ...{ verdicts: [], orphans: [], backLinks: [], trackRecord: null },
    recipe: marker.recipe,
  });
  return { number, url, branch, head, baseBranch, baseTip, body, isBodyStale, tasks, pushed, plan };
}

function groupByCommit(briefed: BriefedIssue[], commits: string[][]): Group[] {
  const groups = groupBy(briefed, ({ issue: { shortId } }) =>
    String(commits.find((named) => named.includes(shortId)) ?? shortId),
  );
  return [...groups.values()].flatMap((issues) =>
    issues[0] ? { id: issues[0].issue.shortId, issues } : [],
  );
}

/** What its note says of an issue. That is all there is of a scan's finding, or of an issue with no event. */
async function notedIssue(
  { repository }: FixContext,
  head: string,
  shortId: string,
): Promise<{ issue: Issue; event: CrashEvent } | null> {
  const files = await repository.files(head);
  const path = files.find((file) => file.startsWith('.bugbot/') && file.endsWith(`/${shortId}.md`));
  const text = path && (await repository.readText(head, path));
  if (!path || !text) return null;
  const { record, findings } = parseNote(text, path);
  const { title = '', url = null, events = null } = record ?? {};
  const unknown = { id: null, users: null, firstSeen: null, lastSeen: null };
  const issue = { ...unknown, shortId, project: path.split('/')[1] ?? '', title, url, events };
  const places = Object.keys(record?.files ?? {}).map((file) => ({ path: file, line: null }));
  return { issue, event: describedEvent({ title, message: findings, level: null, places }) };
}
