/** @import { Dispatch, Run } from '../src/dispatch.js' */
import { api, messageOf } from './dashboard-api.js';
import { byId, control, html, setChild, setText, syncRows } from './dashboard-dom.js';
import { dotted, duration, modelLine, moment, runName } from './dashboard-format.js';

/** @param {Promise<string>} outcome */
async function tell(outcome) {
  const answer = byId('answer');
  answer.textContent = '';
  try {
    answer.textContent = await outcome;
    answer.className = 'muted';
  } catch (error) {
    answer.textContent = messageOf(error);
    answer.className = 'bad';
  }
}

/** @param {Run} run */
function cancellableRow(run) {
  const button = html('button', 'Cancel');
  button.ariaLabel = `Cancel ${runName(run)}`;
  button.onclick = () => tell(api.cancel(run.id).then(() => `Cancelled ${runName(run)}.`));
  return html('li.run', html('div'), button);
}

/**
 * @param {Run} run
 * @param {string | null} when
 */
function heading(run, when) {
  return html(
    'p.line',
    html('strong', runName(run)),
    html('span.muted', dotted(`from ${run.source}`, when)),
  );
}

/** @param {Run} run */
function describeRunning(run) {
  const tasks = run.tasks.map(({ task, title, phase }) =>
    html(
      'p.task.line',
      html('strong', task),
      html('span.grow', title),
      phase && html('span.badge.accent', phase),
    ),
  );
  return html('div', heading(run, duration(run)), modelLine(run), tasks);
}

/** @param {Run} run */
function describeQueued(run) {
  if (!run.notBefore) return heading(run, moment(run.queuedAt));
  const when = `backing off until ${moment(run.notBefore)}`;
  return html('div', heading(run, when), html('p.summary.warn', run.summary));
}

/** @param {Awaited<ReturnType<Dispatch['status']>>} status */
export function showStatus({ running, queued, queueLength }) {
  /** @type {(id: string, runs: Run[], describe: (run: Run) => Node) => void} */
  const show = (id, runs, describe) =>
    syncRows(byId(id), runs, cancellableRow, (row, run) =>
      setChild(row.firstElementChild, describe(run)),
    );
  show('running', running, describeRunning);
  show('queue', queued, describeQueued);
  const shown = queueLength > queued.length ? `, the first ${queued.length} shown` : '';
  setText(byId('queue-length'), queueLength ? `${queueLength} waiting${shown}` : '');
}

/** @param {{ name: string, runNow: string[] }[]} repositories */
export function offerRunNow(repositories) {
  const form = byId('run-now');
  const repository = control('repository', HTMLInputElement);
  const job = control('job', HTMLSelectElement);
  const jobsOf = new Map(repositories.map(({ name, runNow }) => [name, runNow]));
  form.hidden = ![...jobsOf.values()].some((jobs) => jobs.length > 0);
  const offerJobs = () => {
    const jobs = jobsOf.get(repository.value.trim()) ?? [];
    repository.setCustomValidity(
      jobs.length ? '' : 'Pick a repository with a fix, follow-up or scan job.',
    );
    if (!jobs.length) return;
    const chosen = job.value;
    job.replaceChildren(...jobs.map((kind) => new Option(kind, kind, false, kind === chosen)));
  };
  const [first, second] = repositories;
  if (first && !second) repository.value = first.name;
  repository.oninput = offerJobs;
  offerJobs();
  form.onsubmit = (event) => {
    event.preventDefault();
    const run = { repository: repository.value.trim(), job: job.value };
    const said = {
      queued: `Queued ${runName(run)}.`,
      folded: `${runName(run)} is queued already.`,
    };
    tell(api.runNow(run).then(({ result }) => said[result]));
  };
}
