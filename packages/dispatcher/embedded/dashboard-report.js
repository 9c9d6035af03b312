/** @import { FixReport, FollowUpReport, ReviewReport, ScanReport } from '@bugbot/bugbot' */
/** @import { Run } from '../src/dispatch.js' */
import { address, forgetRun } from './dashboard-address.js';
import { api, messageOf } from './dashboard-api.js';
import { byId, control, html } from './dashboard-dom.js';
import { badge, dotted, duration, modelLine, moment, runName } from './dashboard-format.js';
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

/** @type {Record<string, string>} */
const SUMMARY_TONES = {
  failed: 'bad',
  'timed-out': 'bad',
  partial: 'warn',
  'over-budget': 'warn',
  cancelled: 'warn',
};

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

/** @param {{ run: Run, report: StoredReport | null }} found */
function reportParts({ run, report }) {
  const reports = report?.reports ?? (report ? [report] : []);
  const facts = dotted(`from ${run.source}`, moment(run.startedAt ?? run.queuedAt), duration(run));
  const isOpen = run.state === 'queued' || run.state === 'running';
  return [
    html('p.line', badge(run.outcome ?? run.state), html('span.muted', facts)),
    modelLine(run),
    ...reasons(run, reports),
    isOpen && html('p.muted', 'The run has not ended. Its report will be here when it has.'),
    report?.omitted &&
      notice('warn', `${report.omitted} It is in the state folder, under runs/${run.id}.`),
    ...reports.flatMap(partsOf),
  ].flatMap((part) => part || []);
}

/** Shows the report that the address names, as in `#run=ID`. */
export async function showLinkedReport() {
  const id = address().run;
  const dialog = control('report', HTMLDialogElement);
  if (!id) {
    forgetRun();
    return dialog.close();
  }
  const { title, parts } = await api
    .run(id)
    .then((found) => ({ title: runName(found.run), parts: reportParts(found) }))
    .catch((error) => ({ title: 'No report', parts: [html('p.notice.bad', messageOf(error))] }));
  if (id !== address().run) return;
  byId('report-title').textContent = title;
  byId('report-body').replaceChildren(...parts);
  dialog.onclose = () => dialog.open || forgetRun();
  dialog.showModal();
}
