/** @import { ReviewReport, ScanReport } from '@bugbot/bugbot' */
/** @import { Coverage, Finding } from '@bugbot/core/internal' */
/** @import { Child } from './dashboard-dom.js' */
import { foldedTable, html } from './dashboard-dom.js';
import { badge, dotted } from './dashboard-format.js';
import { fixParts } from './dashboard-report-fix.js';
import { notice, prose, section } from './dashboard-report-parts.js';

const SEVERITIES = ['blocker', 'warning', 'nit'];
/** The coverage table has the others. */
const MAX_UNREAD_ROWS = 50;

const UNREAD = new Map([
  ['failed', 'Reading it failed.'],
  ['partial', 'Only a part of it was read.'],
  ['deferred', 'It was left for a later run.'],
]);

/** @param {Finding} finding */
function findingRow({ severity, state, title, path, line, category, checked, body, suggestion }) {
  return html(
    'li.stack',
    html('p.line', badge(severity), badge(state), html('strong', title)),
    html(
      'p.line.muted',
      html('code', `${path}:${line}`),
      dotted(category, checked && 'upheld by a second opinion'),
    ),
    prose(body),
    suggestion && html('pre', suggestion),
  );
}

/** @param {Coverage[]} coverage */
function unreadParts(coverage) {
  const unread = [...UNREAD.keys()].flatMap((kind) =>
    coverage.filter(({ outcome }) => outcome === kind),
  );
  if (unread.length === 0) return [];
  const due = coverage.filter(({ outcome }) => outcome !== 'excluded').length;
  const rows = unread
    .slice(0, MAX_UNREAD_ROWS)
    .map(({ path, outcome, reason }) =>
      html('li.line', html('code', path), html('span.muted', reason ?? UNREAD.get(outcome))),
    );
  const more = unread.length - rows.length;
  return [
    html('h3', `Not read in full (${unread.length} of ${due})`),
    html('ul.rows', rows),
    more > 0 && html('p.muted', `… and ${more} more, under Coverage.`),
  ];
}

/** @param {Coverage[]} coverage */
function coverageTable(coverage) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { outcome } of coverage) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  const summary = [...counts].map(([outcome, count]) => `${count} ${outcome}`).join(', ');
  return foldedTable(
    `Coverage: ${summary}`,
    ['File', 'Outcome'],
    coverage.map(({ path, outcome }) => [path, outcome]),
  );
}

/**
 * @param {Partial<Omit<ReviewReport, 'job'> & Omit<ScanReport, 'job'>>} report
 * @returns {Child[]}
 */
export function findingParts(report) {
  const { summary, commit, baseline, blocked, fix } = report;
  const { warnings = [], findings = [], coverage = [] } = report;
  /** @param {Finding} finding */
  const rank = ({ severity }) => SEVERITIES.indexOf(severity);
  const scope = baseline ? `the changes since ${baseline.slice(0, 8)}` : 'every file';
  return [
    blocked && notice('bad', 'A finding or an unread file reached fail-on.'),
    ...warnings.map((warning) => notice('warn', warning)),
    prose(summary),
    commit && html('p.muted', `Commit ${commit.slice(0, 8)}. To be read: ${scope}.`),
    ...unreadParts(coverage),
    ...section('Findings', findings.toSorted((a, b) => rank(a) - rank(b)).map(findingRow)),
    coverage.length > 0 && coverageTable(coverage),
    ...(fix ? fixParts(fix) : []),
  ];
}
