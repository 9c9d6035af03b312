/** @import { FixReport, FollowUpReport, ReviewReport, ScanReport } from '@bugbot/bugbot' */
/** @import { Coverage, Finding } from '@bugbot/core/internal' */
/** @import { Run } from '../src/dispatch.js' */
/** @import { Child } from './dashboard-dom.js' */
import { api, messageOf } from './dashboard-api.js';
import { byId, control, foldedTable, html, outsideLink } from './dashboard-dom.js';
import { badge, dotted, duration, modelLine, moment, runName } from './dashboard-format.js';

/**
 * A run that was cut short has a report with only an error.
 * @typedef {Partial<Omit<FixReport, 'job'> & Omit<ReviewReport, 'job'> & Omit<ScanReport, 'job'>>} JobReport
 */
/**
 * Triggers that were folded into one run can give it several `reports`.
 * @typedef {(JobReport & { job?: 'fix' | 'review' | 'scan' }) | FollowUpReport} AnyReport
 * @typedef {AnyReport & { reports?: AnyReport[], omitted?: string }} StoredReport
 */

const SEVERITIES = ['blocker', 'warning', 'nit'];

/** @param {FixReport['pullRequests'][number]} pull */
const pullLink = ({ number, url }) =>
  outsideLink(
    url,
    /\/merge_requests\/\d+$/.test(url) ? `Merge request !${number}` : `Pull request #${number}`,
  );

/**
 * @param {string} title
 * @param {HTMLElement[]} rows
 */
function section(title, rows) {
  return rows.length ? [html('h3', `${title} (${rows.length})`), html('ul.rows', rows)] : [];
}

/** @param {FixReport['issues'][number]} issue */
function issueRow({ shortId, title, outcome, evidence, reason, commit, pullRequest }) {
  return html(
    'li.stack',
    html('p.line', html('strong', shortId), badge(outcome), evidence && badge(evidence)),
    html('p', title),
    html('p.prose.muted', reason),
    (pullRequest || commit) &&
      html(
        'p.line',
        pullRequest && pullLink(pullRequest),
        commit && html('code.muted', commit.slice(0, 8)),
      ),
  );
}

/**
 * @param {JobReport} report
 * @returns {Child[]}
 */
function fixParts({ issues = [], dryRun, branch, trackRecord }) {
  return [
    dryRun && html('p.notice.warn', 'This was a dry run: nothing was published.'),
    branch && html('p.muted', 'Branch ', html('code', branch)),
    ...section('Issues', issues.map(issueRow)),
    trackRecord && html('p.muted', `Track record: ${trackRecord}`),
  ];
}

/** @param {FollowUpReport['pullRequests'][number]} pull */
function followedUpRow(pull) {
  const { actions, failure, checks } = pull;
  return html(
    'li.stack',
    html('p.line', pullLink(pull), html('span.muted', `checks: ${checks}`)),
    ...actions.flatMap(({ kind, outcome, reason }) => [
      html('p.line', html('strong', kind), badge(outcome)),
      html('p.prose.muted', reason),
    ]),
    failure && html('p.notice.bad', failure),
  );
}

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
    html('p.prose', body),
    suggestion && html('pre', suggestion),
  );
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
 * @param {JobReport} report
 * @returns {Child[]}
 */
function findingParts({
  summary,
  commit,
  baseline,
  blocked,
  warnings = [],
  findings = [],
  coverage = [],
  fix,
}) {
  /** @param {Finding} finding */
  const rank = ({ severity }) => SEVERITIES.indexOf(severity);
  const scope = baseline ? `changes since ${baseline.slice(0, 8)}` : 'the whole tree';
  return [
    blocked && html('p.notice.bad', 'A finding reached fail-on.'),
    ...warnings.map((warning) => html('p.notice.warn', warning)),
    summary && html('p.prose', summary),
    commit && html('p.muted', `Commit ${commit.slice(0, 8)}, ${scope}.`),
    ...section('Findings', findings.toSorted((a, b) => rank(a) - rank(b)).map(findingRow)),
    coverage.length > 0 && coverageTable(coverage),
    ...(fix ? fixParts(fix) : []),
  ];
}

/** @param {AnyReport} report */
function partsOf(report) {
  if (report.job === 'follow-up') {
    return section('Pull requests', report.pullRequests.map(followedUpRow));
  }
  return report.issues ? fixParts(report) : findingParts(report);
}

/** @param {{ run: Run, report: StoredReport | null }} found */
function reportParts({ run, report }) {
  const facts = dotted(`from ${run.source}`, moment(run.startedAt ?? run.queuedAt), duration(run));
  return [
    html('p.line', badge(run.state), html('span.muted', facts)),
    modelLine(run),
    report?.error
      ? html('p.notice.bad', report.error.message)
      : html(run.state === 'failed' ? 'p.notice.bad' : 'p.prose', run.summary),
    report?.omitted &&
      html('p.notice.warn', `${report.omitted} It is in the state folder, under runs/${run.id}.`),
    ...(report?.reports ?? [report ?? {}]).flatMap(partsOf),
  ].flatMap((part) => part || []);
}

/** Shows the report that the address names, as in `#run=ID`. */
export async function showLinkedReport() {
  const { hash } = location;
  const id = new URLSearchParams(hash.slice(1)).get('run');
  const dialog = control('report', HTMLDialogElement);
  const forget = () => history.replaceState(null, '', location.pathname);
  if (!id) {
    // After a wrong token, the login page hands on its #wrong.
    if (hash) forget();
    return dialog.close();
  }
  const { title, parts } = await api
    .run(id)
    .then((found) => ({ title: runName(found.run), parts: reportParts(found) }))
    .catch((error) => ({ title: 'No report', parts: [html('p.notice.bad', messageOf(error))] }));
  if (hash !== location.hash) return;
  byId('report-title').textContent = title;
  byId('report-body').replaceChildren(...parts);
  dialog.onclose = () => dialog.open || forget();
  dialog.showModal();
}
