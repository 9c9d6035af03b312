import { address } from './dashboard-address.js';
import { api, messageOf } from './dashboard-api.js';
import { showAttention } from './dashboard-attention.js';
import { byId } from './dashboard-dom.js';
import { showFixes } from './dashboard-fixes.js';
import { loadHistory } from './dashboard-history.js';
import { offerRepositories, showPicked } from './dashboard-picker.js';
import { showStatus } from './dashboard-queue.js';
import { showLinkedReport } from './dashboard-report.js';
import { offerRunNow, presetRepository } from './dashboard-run-now.js';
import { showSpending } from './dashboard-spending.js';
import { setText } from './dashboard-update.js';

const POLL_MS = 1000;

/** A short run can start and end between two polls, so the other panels are also reloaded on a timer. */
const PAST_MS = 10_000;

/**
 * The configured repositories. Null until the server answers, and after an outage: a restart may
 * have changed its config.
 * @type {string[] | null}
 */
let names = null;
let past = { key: '', loadedAt: 0 };

/** It is replaced when another repository or period is picked, and late answers for it are dropped. */
let view = address();

/** @param {unknown} error */
function showOutage(error) {
  setText(byId('outage'), `${messageOf(error)} This page may be out of date, and keeps trying.`);
  names = null;
  past.loadedAt = 0;
}

async function connect() {
  const repositories = await api.repositories();
  const configured = repositories.map(({ name }) => name);
  byId('no-jobs').hidden = repositories.some(({ jobs }) => jobs.length > 0);
  offerRepositories(configured);
  offerRunNow(repositories, view.repository);
  return configured;
}

/**
 * A repository that has left the config keeps only its history.
 * @param {string | null} name
 */
function showMissing(name) {
  const words = `The config has no repository named "${name}". Pick another above.`;
  setText(byId('missing'), name ? words : '');
  byId('board').classList.toggle('history-only', name !== null);
}

async function loadOverview() {
  const asked = view;
  const [attention, overview] = await Promise.all([
    api.attention(asked.repository),
    api.overview(asked.repository, asked.days),
  ]);
  if (asked !== view) return;
  showAttention(attention);
  showFixes(overview);
  showSpending(overview);
}

async function refresh() {
  const configured = (names ??= await connect());
  const asked = view;
  const { repository, days } = asked;
  const isServed = !repository || configured.includes(repository);
  const status = await api.status(repository);
  if (asked !== view) return;
  showMissing(isServed ? null : repository);
  showStatus(status);
  // Over all repositories some cost changes each second, which is too often to add up all the figures.
  const key = JSON.stringify([
    repository,
    days,
    status.running.map(({ id, usage }) => [id, repository && usage.costUsd]),
    status.queued.map(({ id }) => id),
  ]);
  if (key !== past.key || Date.now() - past.loadedAt > PAST_MS) {
    await Promise.all([loadHistory(repository, showOutage), isServed && loadOverview()]);
    if (asked !== view) return;
    past = { key, loadedAt: Date.now() };
  }
  setText(byId('outage'), '');
}

async function poll() {
  if (!document.hidden) await refresh().catch(showOutage);
  setTimeout(poll, POLL_MS);
}

function followAddress() {
  const next = address();
  showLinkedReport();
  if (next.repository === view.repository && next.days === view.days) return;
  if (next.repository !== view.repository) presetRepository(next.repository);
  view = next;
  past.loadedAt = 0;
  showPicked();
  refresh().catch(showOutage);
}

addEventListener('hashchange', followAddress);
showPicked();
showLinkedReport();
poll();
