import { describeUsage, type Evidence, type Report } from '@bugbot/core/internal';
import { isFinding } from '../issues/finding-source.js';
import { groupIds } from '../plan/plan.js';
import { issueDetails, type IssueDetails } from './issue-details.js';
import { renderReport } from './markdown.js';
import type { RunSummary } from './run-summary.js';
import { isNoted } from '../issues/issue-result.js';
import type { FixContext } from '../stages/fix-context.js';
import { pullRequestBody, pullRequestTitle } from '../publish/pull-request-text.js';
import type { PullRequestLink } from '../publish/publisher.js';
import { totalsRows } from '../status/totals-rows.js';
import { describeStates } from '../status/track-record.js';
import type { Verdict } from '../issues/verdict.js';

/** A job summary holds 1 MiB. */
const MAX_LEFT = 500;

interface IssueReport {
  shortId: string;
  title: string;
  /** Its page in Sentry. Null where it has none, as for a finding or an event from a file. */
  url: string | null;
  outcome: Verdict['outcome'];
  evidence: Evidence | null;
  /** A word for programs. Null for a fixed issue. */
  cause: string | null;
  /** A sentence for people. */
  reason: string;
  commit: string | null;
  /** The path of its diff. */
  patch: string | null;
  pullRequest: PullRequestLink | null;
  /** Null for a skipped issue, and once the details of those before it fill 400 kB. */
  details: IssueDetails | null;
}

export interface FixReport extends Report<'fix'> {
  /** The folder with this report and the run's other files. Null where the run ended before it had one. */
  out: string | null;
  dryRun: boolean;
  branch: string | null;
  pullRequests: PullRequestLink[];
  /** The plan's groups, each of which `group` can name. */
  groups: string[];
  issues: IssueReport[];
  /** What became of the latest earlier fixes, in a few words. */
  trackRecord: string | null;
}

/** Writes `report.json` and `report.md`. */
export async function writeFixReport(
  context: FixContext,
  summary: RunSummary,
  error: FixReport['error'],
): Promise<FixReport> {
  const { out, settings, budget } = context;
  const { plan, results, placements } = summary;
  const details = await issueDetails(context, results);
  const placed = new Map(placements.map((placement) => [placement.shortId, placement]));
  const pulls = placements.flatMap(({ pullRequest }) => pullRequest ?? []);
  const report: FixReport = {
    version: 1,
    job: 'fix',
    error,
    usage: budget.usage,
    out: out.dir,
    dryRun: settings.dryRun,
    branch: placements[0]?.branch ?? null,
    pullRequests: [...new Map(pulls.map((pull) => [pull.number, pull])).values()],
    groups: plan ? groupIds(plan) : [],
    trackRecord: plan?.trackRecord ? describeStates(plan.trackRecord) : null,
    issues: results.map(({ issue: { shortId, title, url }, verdict }) => ({
      shortId,
      title,
      url,
      outcome: verdict.outcome,
      evidence: 'proof' in verdict ? verdict.proof.evidence : null,
      cause: 'cause' in verdict ? verdict.cause : null,
      reason: reasonOf(verdict),
      commit: placed.get(shortId)?.commit ?? null,
      patch: 'patchFile' in verdict && verdict.patchFile ? out.path(verdict.patchFile) : null,
      pullRequest: placed.get(shortId)?.pullRequest ?? null,
      details: details.get(shortId) ?? null,
    })),
  };
  await out.writeJson('report.json', report);
  await out.write('report.md', `${reportMarkdown(report, summary)}\n`);
  return report;
}

function reasonOf(verdict: Verdict): string {
  const isUnproven = isFinding(verdict) && verdict.outcome === 'deferred';
  return isUnproven ? `It could not be reproduced. ${verdict.reason}` : verdict.reason;
}

function idleHeading({ groups, issues, error }: FixReport): string {
  const isPlanned = groups.some((id) => !issues.some(({ shortId }) => shortId === id));
  return isPlanned && !error
    ? `bugbot has planned ${groups.length} group(s) of issues`
    : 'bugbot has nothing to publish';
}

function reportMarkdown(report: FixReport, { plan, results, recipe }: RunSummary): string {
  const left = results.filter((result) => !isNoted(result));
  const hasWork = results.some(isNoted);
  return renderReport({
    ...report,
    heading: hasWork ? pullRequestTitle(results) : idleHeading(report),
    body: hasWork ? pullRequestBody(results, '', recipe) : null,
    left: left.slice(0, MAX_LEFT).map(({ verdict }) => ({ ...verdict, reason: reasonOf(verdict) })),
    moreLeft: Math.max(0, left.length - MAX_LEFT),
    totals: plan?.totals ? totalsRows(plan.totals) : null,
    usage: describeUsage(report.usage),
  });
}
