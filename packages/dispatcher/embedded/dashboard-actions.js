/** @import { Queued } from './dashboard-api.js' */
/** @typedef {{ id: string, repository: string, job: string }} NamedRun */
import { api, messageOf } from './dashboard-api.js';
import { html } from './dashboard-dom.js';
import { runName } from './dashboard-format.js';

/** Good news is soon out of date. An error stays until the next action. */
const GOOD_NEWS_MS = 8000;

/**
 * Says in `answer`, a live region, what came of an action.
 * @param {HTMLElement} answer
 * @param {Promise<string>} outcome
 */
export async function tell(answer, outcome) {
  answer.textContent = '';
  try {
    const news = new Text(await outcome);
    answer.replaceChildren(news);
    answer.classList.remove('bad');
    setTimeout(() => news.remove(), GOOD_NEWS_MS);
  } catch (error) {
    answer.textContent = messageOf(error);
    answer.classList.add('bad');
  }
}

/**
 * @param {Omit<NamedRun, 'id'>} run
 * @param {Promise<Queued>} asked
 */
export async function queuedWords(run, asked) {
  const { result } = await asked;
  return result === 'queued' ? `Queued ${runName(run)}.` : `${runName(run)} is queued already.`;
}

/**
 * The second click of a double click could start a second run, or land on another row.
 * @param {MouseEvent} event
 */
export const isSecondClick = (event) => event.detail > 1;

/**
 * @param {{ text: string, label: string }} names
 * @param {() => void} act
 */
function actionButton({ text, label }, act) {
  const button = html('button', text);
  button.ariaLabel = label;
  button.onclick = (event) => {
    if (!isSecondClick(event)) act();
  };
  return button;
}

/** @type {(run: NamedRun, answer: HTMLElement) => HTMLElement} */
export const runAgainButton = (run, answer) =>
  actionButton({ text: 'Run again', label: `Run again: ${runName(run)}` }, () =>
    tell(answer, queuedWords(run, api.runAgain(run.id))),
  );

/**
 * Ends a back-off.
 * @type {(run: NamedRun, answer: HTMLElement) => HTMLElement}
 */
export const tryNowButton = (run, answer) =>
  actionButton({ text: 'Try now', label: `Try now: ${runName(run)}` }, () => {
    const words = api.tryNow(run.id).then(() => `${runName(run)} no longer backs off.`);
    tell(answer, words);
  });

/** @type {(run: NamedRun, answer: HTMLElement) => HTMLElement} */
export const cancelButton = (run, answer) =>
  actionButton({ text: 'Cancel', label: `Cancel ${runName(run)}` }, () => {
    const words = api.cancel(run.id).then(() => `Cancelled ${runName(run)}.`);
    tell(answer, words);
  });
