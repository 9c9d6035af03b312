import { describeUsage } from '@bugbot/core/internal';
import type { FollowUpReport } from '@bugbot/fix/internal';
import type { TableCell, Terminal } from '../job/job.js';
import { pullReference } from '../job/wording.js';

type ReportedPull = FollowUpReport['pullRequests'][number];

const COLOURS = { done: 'green', declined: 'yellow', failed: 'red' } as const;
const CHECKS: Record<ReportedPull['checks'], string> = {
  passed: 'Its checks have passed.',
  failed: 'A check is red, and bugbot has said why it leaves it.',
  running: 'Its checks are running.',
  'awaiting-approval': 'Its CI awaits approval, so it is not green yet.',
  unknown: 'It has no checks, or some cannot be read.',
};

export function followUpText(report: FollowUpReport, { table }: Terminal): string {
  const { pullRequests, error, dryRun, out } = report;
  if (pullRequests.length === 0) return error ? '' : 'There is no open pull request to look after.';
  return [
    '',
    table(['Pull request', 'Outcome', 'Why'], pullRequests.flatMap(rowsOf)),
    '',
    ...(dryRun ? ['This was a dry run: nothing was published.'] : []),
    `Model usage: ${describeUsage(report.usage)}`,
    `Report, patches and transcripts: ${String(out)}`,
  ].join('\n');
}

function rowsOf({ number, url, actions, waiting, failure, checks }: ReportedPull): TableCell[][] {
  const rows: TableCell[][] = [
    ...actions.map(({ kind, outcome, reason }) => [
      { text: `${kind} ${outcome}`, colour: COLOURS[outcome] },
      reason,
    ]),
    ...waiting.map((kind) => [`${kind} waiting`, 'A later stage or run does it.']),
  ];
  if (failure) rows.push([{ text: 'failed', colour: 'red' }, failure]);
  if (rows.length === 0) rows.push([{ text: 'no task', colour: 'dim' }, CHECKS[checks]]);
  return rows.map((row) => [pullReference({ number, url }), ...row]);
}
