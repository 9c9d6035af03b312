/** @import { Dispatch, Run } from '../src/dispatch.js' */
import { cancelButton, tryNowButton } from './dashboard-actions.js';
import { byId, html, linkedText } from './dashboard-dom.js';
import { dotted, duration, modelLine, moment, runName, subjectLinks } from './dashboard-format.js';
import { setText, syncRows } from './dashboard-update.js';

const MOST_SUBJECTS = 5;

/**
 * @param {Run} run
 * @param {string | null} when
 */
function heading(run, when) {
  return html(
    'p.line',
    html('strong', runName(run)),
    subjectLinks(run, MOST_SUBJECTS),
    html('span.muted', dotted(`from ${run.source}`, when)),
  );
}

/** @param {NonNullable<Run['progress']>} progress */
function progressLine({ read, total }) {
  const bar = Object.assign(html('progress.grow'), { max: total, value: read });
  bar.ariaLabel = 'Files read';
  return html('p.line', bar, html('span', `${read} of ${total} files read`));
}

/** @param {Run} run */
function runningRow(run) {
  const tasks = run.tasks.map(({ task, title, phase }) =>
    html(
      'p.task.line',
      html('strong', task),
      html('span.grow', title),
      phase && html('span.badge.accent', phase),
    ),
  );
  return html(
    'li.run',
    heading(run, duration(run)),
    cancelButton(run, byId('running-answer')),
    modelLine(run),
    run.progress && run.progress.total > 0 && progressLine(run.progress),
    tasks,
  );
}

/** @param {NonNullable<Run['waitsFor']>} wait */
function waitLine({ reason, text, until }) {
  const isTrouble = reason === 'back-off' || reason === 'no-worker';
  return html(
    isTrouble ? 'p.warn' : 'p.muted',
    linkedText(text),
    until && ` It waits until ${moment(until)}.`,
  );
}

/** @param {Run} run */
function queuedRow(run) {
  return html(
    'li.run',
    heading(run, moment(run.queuedAt)),
    cancelButton(run, byId('queue-answer')),
    run.waitsFor && waitLine(run.waitsFor),
    run.waitsFor?.reason === 'back-off' && html('p', tryNowButton(run, byId('queue-answer'))),
  );
}

/** @param {Awaited<ReturnType<Dispatch['status']>>} status */
export function showStatus({ running, queued, queueLength }) {
  syncRows(byId('running'), running, runningRow);
  syncRows(byId('queue'), queued, queuedRow);
  setText(byId('no-running'), 'Nothing is running.');
  setText(byId('no-queue'), 'Nothing is waiting.');
  const shown = queueLength > queued.length ? `, the first ${queued.length} shown` : '';
  setText(byId('queue-length'), queueLength ? `${queueLength} waiting${shown}` : '');
}
