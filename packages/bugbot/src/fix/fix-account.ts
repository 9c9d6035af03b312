import { counted } from '@bugbot/core/internal';
import type { FixReport } from '@bugbot/fix';
import { jointOutcome, pullSubject, type Account, type Subject } from '../job/account.js';
import { pullReference } from '../job/wording.js';

type ReportedIssue = FixReport['issues'][number];

/** The causes of a skip that leave work undone. With any other, the issue needed none. */
const UNDONE: Partial<Record<string, Account['outcome']>> = {
  budget: 'over-budget',
  environment: 'failed',
  conflict: 'deferred',
  'max-open-prs': 'deferred',
};

export function fixAccount(report: FixReport): Account {
  const { issues, pullRequests } = report;
  // An issue that needed no work says least about the run.
  const [worked, idle] = [issues.filter(isWork), issues.filter((issue) => !isWork(issue))];
  return {
    outcome: jointOutcome(issues.map(outcomeOf)),
    summary: summaryOf(report),
    hasResults: issues.some(({ outcome }) => outcome === 'fixed' || outcome === 'deferred'),
    // Where the tests cannot run, its groups have no issue in the report.
    hadWork: report.groups.length + pullRequests.length > 0,
    isCutShort: issues.some(({ cause }) => cause === 'budget'),
    subjects: [...worked, ...idle].map(issueSubject).concat(pullRequests.map(pullSubject)),
    published: pullRequests.map(({ url }) => url),
  };
}

function outcomeOf({ outcome, cause }: ReportedIssue): Account['outcome'] {
  return outcome === 'skipped' ? (UNDONE[cause ?? ''] ?? 'nothing-to-do') : outcome;
}

function isWork(issue: ReportedIssue): boolean {
  return outcomeOf(issue) !== 'nothing-to-do';
}

function issueSubject({ shortId, url }: ReportedIssue): Subject {
  // A report of an older bugbot has no `url`.
  return { kind: 'issue', label: shortId, url: url ?? null };
}

function summaryOf(report: FixReport): string {
  const { issues } = report;
  const having = (wanted: string) => issues.filter(({ outcome }) => outcome === wanted);
  const skipped = having('skipped');
  const attempted = issues.length - skipped.length;
  const others = ['deferred', 'failed', 'skipped'].flatMap((outcome) => {
    const { length } = having(outcome);
    return length > 0 ? `${length} ${outcome}` : [];
  });
  const head =
    attempted > 0
      ? `Fixed ${having('fixed').length} of ${counted(attempted, 'issue')}${placeOf(report)}.`
      : `No issue ${skipped.some(isWork) ? 'was attempted' : 'to fix'}.`;
  // The dispatcher names the budget.
  const held = skipped.find((issue) => isWork(issue) && issue.cause !== 'budget');
  const why = held ?? issues.find(({ cause }) => issues.length === 1 && cause !== 'budget');
  return [
    head,
    others.length > 0 && `${others.join(', ')}.`,
    why && why.outcome !== 'fixed' && `${why.shortId}: ${why.reason}`,
  ]
    .filter(Boolean)
    .join(' ');
}

function placeOf({ pullRequests, dryRun, branch, error, issues }: FixReport): string {
  if (!issues.some(({ outcome }) => outcome === 'fixed')) return '';
  if (pullRequests.length > 0) return ` in ${pullRequests.map(pullReference).join(', ')}`;
  if (dryRun) return ' in a dry run';
  return error && !branch ? ', not published' : '';
}
