import type { Issue } from '@bugbot/core';
import type { CodeHost, HostHistory } from '@bugbot/git-publisher/internal';
import type { Remote } from '@bugbot/workspace/internal';
import pLimit from 'p-limit';
import type { FixContext } from '../stages/fix-context.js';
import { PullRequestHistory } from '../history/pull-request-history.js';
import type { IssueSource } from '../issues/issue-source.js';
import { issueResults } from '../issues/issue-result.js';
import type { Verdict } from '../issues/verdict.js';
import type { RunSummary } from '../report/run-summary.js';
import type { Stage } from '../stages/stage.js';
import { recentRecord, STATUS_PERIOD_MS } from '../status/track-record.js';
import { Briefer } from './briefer.js';
import { groupIssues } from './group-issues.js';
import { PLAN_FILE } from './load-plan.js';
import { PlanSchema, type BriefedIssue, type Plan } from './plan.js';
import { recurrencesOf } from './recurrences.js';
import { selectIssues, sourceFailure, type IssueSelection } from './select-issues.js';
import { shapePlan } from './shape-plan.js';

/** Sentry allows 15 event requests a second. */
export const EVENTS_AT_ONCE = 4;

export interface PlanParts extends Pick<Plan, 'base' | 'publish'> {
  source: IssueSource;
  /** Null where the run cannot read the host. Then only notes are remembered. */
  history: HostHistory | null;
  /** With it, an issue that a person names is tried again in its open pull request. */
  host?: CodeHost | null;
  /** With it, a brief can tell of commits that the checkout lacks. */
  remote?: Remote | null;
}

/** Selects the issues, groups them and briefs each. Runs no repository code and asks no model. */
export const planStage: Stage<null, Plan, PlanParts> = {
  load: () => Promise.resolve(null),
  schema: PlanSchema,
  fileOf: () => PLAN_FILE,
  async run(context, parts, _input, save) {
    const plan = await makePlan(context, parts);
    await save(plan);
    return planSummary(plan);
  },
};

export function planSummary(plan: Plan): Partial<RunSummary> {
  return { plan, results: issueResults(plan, []) };
}

export async function makePlan(context: FixContext, parts: PlanParts): Promise<Plan> {
  const { repository, settings, secrets, signal, onProgress } = context;
  const { source, history, base, publish } = parts;
  const started = context.now();
  // Long enough to still find a declined pull request when its issue comes up again.
  const remembered = Math.max(STATUS_PERIOD_MS, 3 * settings.revisitAfterMs);
  const pullRequests = await PullRequestHistory.read(
    history,
    new Date(started.getTime() - remembered),
  );
  const known = { pullRequests, history, source };
  const selection = await selectIssues(context, {
    ...known,
    base: base.commit,
    baseBranch: base.branch,
    publish,
    mayGoBack: Boolean(parts.host),
  });
  const briefer = new Briefer({
    remote: parts.remote,
    repository,
    commit: base.commit,
    source,
    secrets,
    signal,
    onProgress,
    ...settings,
  });

  const withSafeIssue = async <T extends { issue: Issue }>(item: T) => ({
    ...item,
    issue: await briefer.safeIssue(item.issue),
  });
  const brief = async ({
    issue,
    ...selected
  }: IssueSelection['issues'][number]): Promise<
    BriefedIssue | { issue: Issue; verdict?: Verdict }
  > => {
    signal.throwIfAborted();
    if ('verdict' in selected) return withSafeIssue({ issue, verdict: selected.verdict });
    if ('isRetried' in selected) return withSafeIssue({ issue });
    try {
      return await briefer.brief(issue, await briefer.event(issue), await selected.past());
    } catch (error) {
      return withSafeIssue({ issue, verdict: await sourceFailure(context, issue, error) });
    }
  };
  const [results, record] = await Promise.all([
    pLimit(EVENTS_AT_ONCE).map(selection.issues, brief),
    history && recentRecord(context, { ...known, history }),
  ]);
  const briefed = results.filter((result) => 'brief' in result);

  return shapePlan(context, {
    version: 1,
    startedAt: started.toISOString(),
    base,
    publish,
    issues: results.map(({ issue }) => issue),
    period: settings.period,
    groups: groupIssues(briefed),
    verdicts: results.flatMap((result) => ('verdict' in result ? (result.verdict ?? []) : [])),
    orphans: await Promise.all(
      selection.orphans.map(async (orphan) => ({
        ...orphan,
        entries: await Promise.all(orphan.entries.map(withSafeIssue)),
      })),
    ),
    inEarlierPulls: selection.inEarlierPulls,
    backLinks: await Promise.all(selection.backLinks.map(withSafeIssue)),
    recipe: pullRequests.recipe,
    trackRecord: record?.states ?? null,
    totals: record?.totals,
    recurrences: recurrencesOf(record?.fixes ?? [], briefed, pullRequests),
  });
}
