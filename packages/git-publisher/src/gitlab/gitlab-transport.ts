import { setTimeout as sleep } from 'node:timers/promises';
import { withTimeout } from '../with-timeout.js';
import type { GitLabOptions } from './gitlab-options.js';

const REQUEST_TIMEOUT_MS = 30_000;
const RETRY_PAUSES_MS = [500, 2000, 4500];
const MAX_RATE_LIMIT_WAIT_S = 300;
const MAX_RATE_LIMIT_RETRIES = 2;
// GitLab's limits count by the minute, and not each of them sends Retry-After.
const RATE_LIMIT_WAIT_S = 60;
const MAX_REDIRECTS = 3;

export interface ApiRequest {
  /** Below the API's URL, encoded, with its query. */
  path: string;
  method: string;
  /** JSON. */
  body?: string;
  timeoutMs?: number;
}

/** GitLab's answer, whatever its status. A redirect that was not followed is an answer too. */
export async function sendToGitLab(options: GitLabOptions, request: ApiRequest): Promise<Response> {
  const { signal, onProgress } = options;
  // A POST that got no good answer may have been carried out.
  const pauses = request.method === 'POST' ? [] : [...RETRY_PAUSES_MS];
  for (let waits = 0; ;) {
    const response = await fetchWithinApi(options, request).catch((error: unknown) => {
      if (signal?.aborted || pauses.length === 0) throw error;
      return null;
    });
    let pause = !response || response.status >= 500 ? pauses.shift() : undefined;
    if (response?.status === 429) {
      const seconds = Number(
        /^\d+$/.exec(response.headers.get('retry-after') ?? '')?.[0] ?? RATE_LIMIT_WAIT_S,
      );
      if (seconds > MAX_RATE_LIMIT_WAIT_S || waits++ >= MAX_RATE_LIMIT_RETRIES) return response;
      onProgress?.({ type: 'info', message: `Waiting ${seconds} s for GitLab's rate limit.` });
      pause = seconds * 1000;
    }
    if (response && pause === undefined) return response;
    await response?.body?.cancel();
    await sleep(pause, undefined, { signal });
  }
}

/** Fetch would take PRIVATE-TOKEN along to any host, and would turn a redirected POST into a GET. */
async function fetchWithinApi(
  { location, token, signal }: GitLabOptions,
  { path, method, body, timeoutMs = REQUEST_TIMEOUT_MS }: ApiRequest,
): Promise<Response> {
  const headers = {
    'private-token': token,
    'user-agent': 'bugbot',
    ...(body !== undefined && { 'content-type': 'application/json' }),
  };
  const init = { method, body, headers, signal: withTimeout(signal, timeoutMs) };
  let url = `${location.apiUrl}/${path}`;
  for (let redirects = 0; ; redirects++) {
    const response = await fetch(url, { ...init, redirect: 'manual' });
    const target =
      response.status >= 300 && response.status < 400 && response.headers.get('location');
    const next = target && URL.canParse(target, url) ? new URL(target, url).href : '';
    const isFollowed = method === 'GET' && next.startsWith(`${location.apiUrl}/`);
    if (!isFollowed || redirects === MAX_REDIRECTS) return response;
    await response.body?.cancel();
    url = next;
  }
}
