/** @import { Freshness, Overview } from '../src/overview.js' */
/** @typedef {NonNullable<Overview['totals']>} Totals */
/** @typedef {Totals['attempted']} Sum */
import { byId, html } from './dashboard-dom.js';
import { figures, scopeOf, shareBar } from './dashboard-figures.js';
import { counted, dollars, moment, timeSpan } from './dashboard-format.js';
import { setChildren, setText } from './dashboard-update.js';

/** A rare crash has a fraction of an event a day, which must not read as 0. */
const amount = new Intl.NumberFormat('en-US', {
  maximumFractionDigits: 0,
  maximumSignificantDigits: 2,
  roundingPriority: 'morePrecision',
}).format;

/** @type {(sum: Sum, format?: (value: number) => string) => string} */
function sumInWords({ value, isPartial }, format = amount) {
  if (value === null || (isPartial && value === 0)) return 'unknown';
  return isPartial ? `at least ${format(value)}` : format(value);
}

/** @type {(sum: Sum, unconfirmed: number) => string} */
function doubt({ value }, unconfirmed) {
  if (unconfirmed === 0) return '';
  return unconfirmed === value ? 'unconfirmed' : `${amount(unconfirmed)} unconfirmed`;
}

/** @param {Totals} totals */
function stages({ attempted, proposed, proved, merged, held, recurred }) {
  const cameBack = recurred > 0 ? `; ${recurred} came back` : '';
  /** @type {[string, Sum, string, string][]} */
  const all = [
    ['Attempted', attempted, 'muted', 'issues worked on'],
    ['Proved', proved, 'accent', `by a test, of ${proposed} proposed`],
    ['Merged', { value: merged, isPartial: false }, 'local', 'accepted by a person'],
    ['Held', held, 'good', `released and quiet${cameBack}`],
  ];
  const most = Math.max(...all.map(([, { value }]) => value ?? 0));
  const rows = all.map(([name, sum, tone, meaning]) =>
    html(
      'li.stack',
      html(
        'p.line',
        html('strong', name),
        html('span.muted.grow', meaning),
        html('strong', sumInWords(sum)),
      ),
      shareBar(tone, sum.value ?? 0, most),
    ),
  );
  return html('ol.stages', rows);
}

/** @param {Totals} totals */
function worth(totals) {
  const { merged, eventsPerDayRemoved, usersSpared, medianMergeMs, costPerMergedUsd } = totals;
  const { eventsPerDay, users } = totals.unconfirmed;
  const missing = merged > 0 ? 'unknown' : 'none merged';
  return figures([
    [
      'Events a day removed',
      sumInWords(eventsPerDayRemoved),
      doubt(eventsPerDayRemoved, eventsPerDay),
    ],
    ['Users spared', sumInWords(usersSpared), doubt(usersSpared, users)],
    ['Median time to merge', medianMergeMs === null ? missing : timeSpan(medianMergeMs)],
    [
      'Cost for each merged fix',
      costPerMergedUsd ? sumInWords(costPerMergedUsd, dollars) : missing,
    ],
  ]);
}

/** @param {Freshness} freshness */
function caveats({ readAt, unread, unhosted, failures }) {
  /** @param {number} count */
  const repositories = (count) => counted(count, 'repository', 'repositories');
  return [
    readAt !== null && html('p.muted', `As of ${moment(readAt)}.`),
    readAt !== null &&
      unread > 0 &&
      html('p.warn', `This leaves out ${repositories(unread)}, not checked yet.`),
    readAt !== null &&
      unhosted > 0 &&
      html('p.muted', `This leaves out ${repositories(unhosted)} with no host.`),
    failures.count > 0 &&
      html('p.warn', `The last check failed for ${repositories(failures.count)}.`),
  ];
}

/** @param {Freshness} freshness */
function whyNoTotals({ unread, unhosted }) {
  if (unread > 0) return 'The figures are unknown until the fixes have been checked.';
  return unhosted > 0
    ? 'The figures come from pull requests, and a repository with no host has none.'
    : 'No fix job is set up.';
}

/** @param {Overview} overview */
export function showFixes(overview) {
  const { totals, freshness } = overview;
  setText(byId('fixes-scope'), scopeOf(overview));
  setChildren(byId('fixes'), [
    ...(totals ? [stages(totals), worth(totals)] : [html('p.if-empty', whyNoTotals(freshness))]),
    ...caveats(freshness),
  ]);
}
