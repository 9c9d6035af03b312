import { renderStatus } from '../report/markdown.js';
import type { StatusReport } from './status.js';
import { inFigures, totalsRows } from './totals-rows.js';

/** A job summary holds 1 MiB. */
const MAX_ROWS = 500;

export function statusMarkdown({ fixes, totals }: StatusReport): string {
  const rows = fixes.slice(0, MAX_ROWS).map((fix) => ({
    ...fix,
    title: fix.title ?? '',
    evidence: fix.evidence ?? 'unknown',
    eventsPerDay: inFigures({ value: fix.eventsPerDay, isPartial: false }),
    users: inFigures({ value: fix.users, isPartial: false }),
  }));
  const moreRows = fixes.length - rows.length;
  return renderStatus({ totals: totals && totalsRows(totals), rows, moreRows });
}
