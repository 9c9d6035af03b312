import { afterEach } from '@jest/globals';
import { startWeb } from '../src/web/start-web.js';
import { logIn } from './browser.js';
import { memoryLogins } from './memory-logins.js';

export const TOKEN = 'a-dashboard-token';
export const HOSTILE = '<img src=x onerror="document.title=1"><b>bold</b>';

const DAY_MS = 86_400_000;
const logins = memoryLogins();
let web;

export const daysAgo = (days) => new Date(Date.now() - days * DAY_MS).toISOString();
export const listed = (...items) => ({ count: items.length, items });
export const nextMidnight = () => `${daysAgo(-1).slice(0, 10)}T00:00:00.000Z`;

export function aRun(id, state, rest = {}) {
  const time = new Date(Date.now() - 240_000).toISOString();
  const isOpen = state === 'queued' || state === 'running';
  const forWorker = { reason: 'worker', text: 'Waits for a free worker.', until: null };
  return {
    ...{ id, state, repository: 'shop', job: 'fix', source: 'sentry', tasks: [], summary: null },
    ...{ outcome: isOpen ? null : state, errorKind: null, spentBudget: null, progress: null },
    ...{ subjects: [], moreSubjects: 0, waitsFor: state === 'queued' ? forWorker : null },
    ...{ queuedAt: time, notBefore: null, startedAt: time, endedAt: null },
    ...{ model: 'sonnet', isLocalModel: false },
    usage: { inputTokens: 84_000, outputTokens: 3100, costUsd: 0.42 },
    ...rest,
  };
}

function spendingOver(length) {
  const days = Array.from({ length }, (_, index) => ({
    day: daysAgo(length - 1 - index).slice(0, 10),
    costUsd: (index * index) % 11,
    ...{ cloudTokens: 200_000, localTokens: 500_000, unpricedRuns: 0 },
  }));
  const totalUsd = days.reduce((sum, { costUsd }) => sum + costUsd, 0);
  return { days, totalUsd, runningUsd: 0.42, dailyBudgetUsd: 12, renewsAt: nextMidnight() };
}

/** A `Dispatch` over `runs`, for states that a real server would take long to reach. */
export function dispatchOf(runs, given = {}) {
  const { reports = {}, names = ['shop', 'api'], attention = {}, totals = null } = given;
  const runsOf = (repository) => runs.filter((run) => !repository || run.repository === repository);
  const having = (state, repository) => runsOf(repository).filter((run) => run.state === state);
  const find = (id) => runs.find((run) => run.id === id);
  const freshness = { readAt: totals && daysAgo(0), unread: 0, unhosted: 0, failures: listed() };
  return {
    repositories: names.map((name) => ({
      ...{ name, cloneUrl: '', hosted: null, branch: null, jobs: ['fix', 'review', 'scan'] },
      ownsSentryProject: async () => false,
    })),
    logins,
    async trigger({ repository, job, source }) {
      runs.push(aRun(`new-${runs.length}`, 'queued', { repository, job, source }));
      return 'queued';
    },
    cancel: async (id) =>
      Boolean(Object.assign(find(id), { state: 'cancelled', outcome: 'cancelled' })),
    async status(repository) {
      const queued = having('queued', repository);
      return { running: having('running', repository), queued, queueLength: queued.length };
    },
    async history({ repository, before, limit }) {
      const ended = runsOf(repository).filter(({ outcome }) => outcome);
      return ended.slice(ended.findIndex(({ id }) => id === before) + 1).slice(0, limit);
    },
    async run(id) {
      const run = find(id);
      return run ? { run, report: reports[id] ?? null } : null;
    },
    attention: async () => ({
      ...{ brokenSetUps: listed(), spentBudgets: listed(), recurrences: listed() },
      ...{ pullRequests: listed(), freshness, ...attention },
    }),
    overview: async (repository, days) => ({
      ...{ repository, days, totals, freshness },
      spending: spendingOver(days),
    }),
  };
}

/** Call it after `useBrowser`, so that the tab is closed before its server stops. */
export function useSampleServer() {
  afterEach(stopServing);
}

/** Starts the real web side on `dispatch`, and gives its URL. */
export async function serve(dispatch, port = 0) {
  const settings = { host: '127.0.0.1', port, dashboardToken: TOKEN, webhooks: {} };
  web = await startWeb(dispatch, settings, { now: () => new Date(), onProgress: () => undefined });
  return web.url;
}

export async function stopServing() {
  await web?.close();
  web = undefined;
}

export async function showDashboard(dispatch) {
  await logIn(await serve(dispatch), TOKEN);
}
