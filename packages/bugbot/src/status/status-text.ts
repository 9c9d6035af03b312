import { totalsRows, type StatusReport } from '@bugbot/fix/internal';
import type { Terminal } from '../job/job.js';

const COLOURS = {
  open: 'yellow',
  declined: 'dim',
  'awaiting-deploy': 'yellow',
  held: 'green',
  recurred: 'red',
  unknown: 'dim',
} as const;

export function statusText({ fixes, totals, summary }: StatusReport, { table }: Terminal): string {
  if (!summary || !totals) return '';
  if (fixes.length === 0) return 'No pull request of the last 90 days holds a fix.';
  const { mergedShare, heldByEvidence, costPerHeldUsd, states } = summary;
  const rows = fixes.map(({ shortId, state, evidence, pullRequest }) => [
    shortId,
    { text: state, colour: COLOURS[state] },
    evidence ?? '',
    pullRequest.url,
  ]);
  const cost = costPerHeldUsd === null ? 'unknown' : `$${costPerHeldUsd.toFixed(2)}`;
  return [
    table(['Issue', 'State', 'Evidence', 'Pull request'], rows),
    '',
    'Of the pull requests opened in the last 90 days. Runs that opened none are not counted.',
    table(
      ['Figure', 'Total'],
      totalsRows(totals).map(({ figure, value }) => [figure, value]),
    ),
    '',
    ...(mergedShare === null ? [] : [`Merged: ${percent(mergedShare)} of those decided on`]),
    ...heldByEvidence.map(
      ({ evidence, held, recurred, share }) =>
        `Held, ${evidence ?? 'evidence unknown'}: ${percent(share)} (${held} of ${held + recurred})`,
    ),
    ...(states.held ? [`Cost for each fix that held: ${cost}`] : []),
    ...(states.unknown
      ? ["unknown: Sentry's releases name no commit of this repository, or the issue is gone."]
      : []),
  ].join('\n');
}

function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
