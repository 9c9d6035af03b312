/** @import { Dispatch, Run } from '../src/dispatch.js' */
/** @import { Attention, Overview } from '../src/overview.js' */
/** @import { StoredReport } from './dashboard-report.js' */

/**
 * `runNow` has the jobs that start with nothing named, and `takes` what each job can be given.
 * @typedef {{ name: string, jobs: string[], runNow: string[], takes: Record<string, 'issues' | 'pull-request'> }} Repository
 * @typedef {{ repository: string, job: string, issues?: string[], pullRequest?: string }} AskedRun
 * @typedef {{ result: 'queued' | 'folded' }} Queued
 */

const TIMEOUT_MS = 10_000;

/**
 * @template Answer
 * @param {string} path
 * @param {RequestInit} [init]
 * @returns {Promise<Answer>}
 */
async function request(path, init) {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(`/api/${path}`, { ...init, signal }).catch((cause) => {
    throw new Error('The server is unreachable. Check that bugbot serve is running.', { cause });
  });
  if (response.status === 401) location.assign(`/login${location.hash}`);
  if (response.ok) return response.json();
  /** @type {{ error?: string }} */
  const { error } = await response.json().catch(() => ({}));
  throw new Error(error ?? `The server answered ${response.status}. Its log may say why.`);
}

/** @param {object} body */
function posting(body) {
  const headers = { 'content-type': 'application/json' };
  return { method: 'POST', headers, body: JSON.stringify(body) };
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

export const api = {
  /** @type {() => Promise<Repository[]>} */
  repositories: () => request('repositories'),
  /** @type {(repository: string) => ReturnType<Dispatch['status']>} */
  status: (repository) => request(`status?${new URLSearchParams({ repository })}`),
  /** @type {(repository: string) => Promise<Attention>} */
  attention: (repository) =>
    request(repository ? `attention?${new URLSearchParams({ repository })}` : 'attention'),
  /** @type {(repository: string, days: number) => Promise<Overview>} */
  overview(repository, days) {
    const path = repository ? `repositories/${encodeURIComponent(repository)}` : 'overview';
    return request(`${path}?days=${days}`);
  },
  /** @type {Dispatch['history']} */
  history: ({ repository = '', before = '', limit }) =>
    request(`runs?${new URLSearchParams({ repository, before, limit: String(limit) })}`),
  /** @type {(id: string) => Promise<{ run: Run, report: StoredReport | null }>} */
  run: (id) => request(`runs/${encodeURIComponent(id)}`),
  /** @type {(run: AskedRun) => Promise<Queued>} */
  runNow: (run) => request('runs', posting(run)),
  /** @type {(id: string) => Promise<Queued>} */
  runAgain: (id) => request(`runs/${encodeURIComponent(id)}/again`, posting({})),
  /** @type {(id: string) => Promise<unknown>} */
  tryNow: (id) => request(`runs/${encodeURIComponent(id)}/try-now`, posting({})),
  /** @type {(id: string) => Promise<unknown>} */
  cancel: (id) => request(`runs/${encodeURIComponent(id)}/cancel`, posting({})),
};
