/** @import { FixReport } from '@bugbot/bugbot' */
/** @import { Child } from './dashboard-dom.js' */
import { html, outsideLink } from './dashboard-dom.js';
import { badge, pullLink } from './dashboard-format.js';
import { diffView } from './dashboard-report-diff.js';
import { folded, notice, prose, section, topic } from './dashboard-report-parts.js';
import { proofTopics } from './dashboard-report-proof.js';

/**
 * An older report's issues have no `url` and no `details`.
 * @typedef {FixReport['issues'][number]} Issue
 * @typedef {NonNullable<Issue['details']>} Details
 */

/** The details of later issues start folded. */
const MAX_OPEN_ISSUES = 3;

/** @type {(issue: Issue, details: Details) => Child[]} */
function fixTopics({ reason }, { analysis, proof, diff, sharedWith }) {
  return [
    topic('Root cause', prose(reason), prose(analysis?.findings)),
    topic('The change', prose(analysis?.proposedSolution)),
    ...(proof ? proofTopics(proof) : []),
    topic(
      'The diff',
      sharedWith.length > 0 && html('p', `It also fixes ${sharedWith.join(', ')}.`),
      diff ? diffView(diff) : html('p.muted', 'The report does not hold it. See the commit.'),
    ),
  ];
}

/** @param {Details} details */
function deferralTopics({ analysis, diff }) {
  return [
    topic('Findings', prose(analysis?.findings)),
    topic('Proposed solution', prose(analysis?.proposedSolution)),
    topic('The patch, which is not applied', diff && diffView(diff)),
  ];
}

/** @type {(issue: Issue, details: Details, isOpen: boolean) => Child} */
function detailsView(issue, details, isOpen) {
  const { crash, analysis } = details;
  const inSentry = issue.url && html('p', outsideLink(issue.url, 'Open in Sentry'));
  const topics = [
    crash && topic('The crash', html('pre', crash), inSentry),
    ...(issue.outcome === 'fixed' ? fixTopics(issue, details) : deferralTopics(details)),
    analysis && topic(`Risks (${analysis.risk})`, prose(analysis.risks)),
  ];
  const summary = [`Details of ${issue.shortId}`];
  return topics.some(Boolean) && folded(isOpen, summary, html('div.topics', topics));
}

/** @type {(issue: Issue, isOpen: boolean) => HTMLElement} */
function issueRow(issue, isOpen) {
  const { shortId, title, url, outcome, evidence, reason, commit, pullRequest, details } = issue;
  const isFixed = outcome === 'fixed';
  return html(
    'li.stack',
    html(
      'p.line',
      html('strong', url ? outsideLink(url, shortId) : shortId),
      badge(outcome),
      evidence && badge(evidence),
      isFixed && !pullRequest && html('span.badge.warn', 'in no pull request'),
      pullRequest && pullLink(pullRequest),
      commit && html('code.muted', commit.slice(0, 8)),
    ),
    html('p', title),
    !(isFixed && details) && html('div.muted', prose(reason)),
    details && detailsView(issue, details, isOpen),
    details === null &&
      outcome !== 'skipped' &&
      html('p.muted', 'Its details did not fit in the report.'),
  );
}

/**
 * @param {Partial<Omit<FixReport, 'job'>>} report
 * @returns {Child[]}
 */
export function fixParts({ issues = [], dryRun, branch, trackRecord }) {
  /** @param {Issue[]} some */
  const rows = (some) => some.map((issue, index) => issueRow(issue, index < MAX_OPEN_ISSUES));
  return [
    dryRun && notice('warn', 'This was a dry run: nothing was published.'),
    ...section('Issues', rows(issues.filter(({ outcome }) => outcome !== 'skipped'))),
    ...section('Skipped', rows(issues.filter(({ outcome }) => outcome === 'skipped'))),
    branch && html('p.muted', 'Branch ', html('code', branch)),
    trackRecord && html('p.muted', `Track record: ${trackRecord}`),
  ];
}
