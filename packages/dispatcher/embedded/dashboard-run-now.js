/** @import { AskedRun, Repository } from './dashboard-api.js' */
import { isSecondClick, queuedWords, tell } from './dashboard-actions.js';
import { api } from './dashboard-api.js';
import { byId, control } from './dashboard-dom.js';

const form = byId('run-now');
const repository = control('repository', HTMLInputElement);
const job = control('job', HTMLSelectElement);
const issues = control('issues', HTMLInputElement);
const pullRequest = control('pull-request', HTMLInputElement);

/** @type {Map<string, Repository>} */
let startable = new Map();

/** @param {Repository} served */
const jobsOf = ({ jobs, runNow, takes }) =>
  jobs.filter((name) => runNow.includes(name) || name in takes);

/** Shows the field for what the chosen job can be given. */
function offerFields() {
  const served = startable.get(repository.value.trim());
  if (!served) return;
  for (const field of [issues, pullRequest]) {
    field.disabled = served.takes[job.value] !== field.id;
    field.required = !served.runNow.includes(job.value);
    byId(`${field.id}-label`).hidden = field.disabled;
  }
}

function offerJobs() {
  const served = startable.get(repository.value.trim());
  repository.setCustomValidity(served ? '' : 'Pick a repository from the list.');
  if (!served) return;
  const chosen = job.value;
  job.replaceChildren(
    ...jobsOf(served).map((name) => new Option(name, name, false, name === chosen)),
  );
  offerFields();
}

/** @returns {AskedRun} */
function askedRun() {
  /** @param {HTMLInputElement} field */
  const given = (field) => (field.disabled ? '' : field.value.trim());
  const named = given(issues).match(/[^\s,]+/g);
  return {
    repository: repository.value.trim(),
    job: job.value,
    issues: named ?? undefined,
    pullRequest: given(pullRequest) || undefined,
  };
}

/** @param {string} name */
export function presetRepository(name) {
  if (startable.has(name)) repository.value = name;
  offerJobs();
}

/**
 * It is called again after an outage, and keeps what was typed.
 * @param {Repository[]} repositories
 * @param {string} picked
 */
export function offerRunNow(repositories, picked) {
  const withJobs = repositories.filter((served) => jobsOf(served).length > 0);
  startable = new Map(withJobs.map((served) => [served.name, served]));
  byId('repositories').replaceChildren(...withJobs.map(({ name }) => new Option(name)));
  const [first, second] = withJobs;
  form.hidden = !first;
  presetRepository(repository.value || (first && !second ? first.name : picked));
  repository.oninput = offerJobs;
  job.onchange = offerFields;
  byId('run-now-button').onclick = (event) => {
    if (isSecondClick(event)) event.preventDefault();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    const run = askedRun();
    tell(byId('queue-answer'), queuedWords(run, api.runNow(run)));
  };
}
