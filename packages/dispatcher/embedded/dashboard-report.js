/** @import { FixReport, FollowUpReport, ReviewReport, ScanReport } from '@bugbot/bugbot' */
/** @import { Run } from '../src/dispatch.js' */
import { runAgainButton } from './dashboard-actions.js';
import { address, forgetRun } from './dashboard-address.js';
import { api, messageOf } from './dashboard-api.js';
import { byId, control, html } from './dashboard-dom.js';
import {
  dotted,
  duration,
  modelLine,
  moment,
  outcomeBadge,
  runName,
  subjectLinks,
} from './dashboard-format.js';
import { findingParts } from './dashboard-report-findings.js';
import { fixParts } from './dashboard-report-fix.js';
import { followUpParts } from './dashboard-report-follow-up.js';
import { notice, prose } from './dashboard-report-parts.js';

/**
 * A run that was cut short may have a report with only an error.
 * @typedef {Partial<Omit<FixReport, 'job'> & Omit<ReviewReport, 'job'> & Omit<ScanReport, 'job'>>} JobReport
 */
/**
 * A run with several steps or attempts has several `reports`.
 * @typedef {(JobReport & { job?: 'fix' | 'review' | 'scan' }) | FollowUpReport} AnyReport
 * @typedef {AnyReport & { reports?: AnyReport[], omitted?: string }} StoredReport
 */

const WATCH_MS = 2000;

/** @type {Record<string, string>} */
const SUMMARY_TONES = {
  failed: 'bad',
  'timed-out': 'bad',
  partial: 'warn',
  'over-budget': 'warn',
  cancelled: 'warn',
};

let nextLook = 0;

/** @param {AnyReport} report */
function partsOf(report) {
  if (report.job === 'follow-up') return followUpParts(report);
  return report.issues ? fixParts(report) : findingParts(report);
}

/**
 * The summary, then each error that it does not hold whole. Only the summary is sure to know why a
 * run was interrupted.
 * @param {Run} run
 * @param {AnyReport[]} reports
 */
function reasons({ summary, outcome, state }, reports) {
  /** @param {string} text */
  const flat = (text) => text.replace(/\s+/g, ' ').trim();
  const said = flat(summary ?? '');
  const errors = reports.flatMap(({ error }) =>
    !error || (said && error.kind === 'interrupted') || said.includes(flat(error.message))
      ? []
      : error.message,
  );
  const isCutError = errors.some((message) => flat(message).startsWith(said.slice(0, -1)));
  const tone = SUMMARY_TONES[outcome ?? state];
  return [
    !isCutError && (tone ? notice(tone, summary) : prose(summary)),
    ...[...new Set(errors)].map((message) => notice('bad', message)),
  ];
}

/** @param {Run} run */
function againLine(run) {
  const answer = Object.assign(html('span.muted'), { role: 'status' });
  return html('p.line', runAgainButton(run, answer), answer);
}

/** @param {{ run: Run, report: StoredReport | null }} found */
function reportParts({ run, report }) {
  const reports = report?.reports ?? (report ? [report] : []);
  const facts = dotted(`from ${run.source}`, moment(run.startedAt ?? run.queuedAt), duration(run));
  const listsSubjects = reports.some(
    (one) => (one.job === 'follow-up' ? one.pullRequests : one.issues)?.length,
  );
  return [
    html(
      'p.line',
      outcomeBadge(run),
      !listsSubjects && subjectLinks(run),
      html('span.muted', facts),
    ),
    modelLine(run),
    ...reasons(run, reports),
    run.outcome
      ? againLine(run)
      : html('p.muted', 'The run has not ended. Its report will appear here.'),
    report?.omitted &&
      notice('warn', `${report.omitted} All of it is in the state folder, under runs/${run.id}.`),
    ...reports.flatMap(partsOf),
  ].flatMap((part) => part || []);
}

/**
 * Redraws the report of a run that has not ended, each time that its state changes.
 * @param {Run} run
 */
function watch(run) {
  clearTimeout(nextLook);
  if (run.outcome) return;
  nextLook = setTimeout(async () => {
    // The page's own notice tells of an outage.
    const found = await api.run(run.id).catch(() => null);
    if (run.id !== address().run) return;
    if (found && found.run.state !== run.state) {
      byId('report-body').replaceChildren(...reportParts(found));
    }
    watch(found?.run ?? run);
  }, WATCH_MS);
}

/** Shows the report that the address names, as in `#run=ID`. */
export async function showLinkedReport() {
  const id = address().run;
  const dialog = control('report', HTMLDialogElement);
  if (!id) {
    forgetRun();
    return dialog.close();
  }
  const { run, parts } = await api
    .run(id)
    .then((found) => ({ run: found.run, parts: reportParts(found) }))
    .catch((error) => ({ run: null, parts: [html('p.notice.bad', messageOf(error))] }));
  if (id !== address().run) return;
  byId('report-title').textContent = run ? runName(run) : 'No report';
  byId('report-body').replaceChildren(...parts);
  dialog.onclose = () => dialog.open || forgetRun();
  dialog.showModal();
  dialog.scrollTop = 0;
  if (run) watch(run);
}
