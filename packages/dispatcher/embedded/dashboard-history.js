/** @import { Run } from '../src/dispatch.js' */
import { runAgainButton } from './dashboard-actions.js';
import { api } from './dashboard-api.js';
import { byId, html, linkedText } from './dashboard-dom.js';
import {
  isWorkDone,
  moment,
  outcomeBadge,
  reportLink,
  spend,
  subjectLinks,
} from './dashboard-format.js';
import { setText, syncRows } from './dashboard-update.js';

const PAGE_SIZE = 20;
const MOST_SUBJECTS = 4;

/**
 * `cursors` holds the last run of each newer page.
 * @type {{ repository: string, cursors: string[] }}
 */
let view = { repository: '', cursors: [] };

/** @param {NonNullable<Run['spentBudget']>} budget */
function renewal({ limit, renewsAt }) {
  const verb = Date.parse(renewsAt) > Date.now() ? 'renews' : 'renewed';
  return html('p.muted', `${limit} ${verb} ${moment(renewsAt)}`);
}

/** @param {Run} run */
function endedRow(run) {
  return html(
    'li.ended',
    outcomeBadge(run),
    html(
      'div',
      html('p.line', reportLink(run), subjectLinks(run, MOST_SUBJECTS)),
      html('p.summary', linkedText(run.summary)),
      run.spentBudget && renewal(run.spentBudget),
    ),
    html('div.facts.muted', html('p', moment(run.endedAt ?? run.queuedAt)), html('p', spend(run))),
    !isWorkDone(run) && runAgainButton(run, byId('history-answer')),
  );
}

/**
 * Loads the page that is shown, or the first one of another repository.
 * @param {string} repository Empty for all.
 * @param {(error: unknown) => void} onError For a turn of the page.
 */
export async function loadHistory(repository, onError) {
  if (repository !== view.repository) view = { repository, cursors: [] };
  const asked = view;
  const { cursors } = asked;
  // One run more tells whether there is an older page.
  const runs = await api.history({ repository, before: cursors.at(-1), limit: PAGE_SIZE + 1 });
  if (asked !== view) return;

  /** @type {(id: string, next: string[] | null) => void} */
  const offer = (id, next) => {
    byId(id).ariaDisabled = String(!next);
    byId(id).onclick = () => {
      if (!next) return;
      view = { repository, cursors: next };
      loadHistory(repository, onError).catch(onError);
    };
  };
  const page = runs.slice(0, PAGE_SIZE);
  const last = runs.length > PAGE_SIZE && page.at(-1);
  syncRows(byId('history'), page, endedRow);
  setText(byId('no-history'), `No run${repository ? ` of ${repository}` : ''} has ended yet.`);
  offer('newer', cursors.length > 0 ? cursors.slice(0, -1) : null);
  offer('older', last ? [...cursors, last.id] : null);
  byId('pages').hidden = !last && cursors.length === 0;
}
