import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { Octokit } from '@octokit/rest';
import Bottleneck from 'bottleneck';
import type { GitHubOptions } from './github-options.js';
import { withTimeout } from '../with-timeout.js';

// Version 2026-03-10 drops `merge_commit_sha`.
const API_VERSION = '2022-11-28';
const REQUEST_TIMEOUT_MS = 30_000;
const MAX_RATE_LIMIT_WAIT_S = 300;
const MAX_RATE_LIMIT_RETRIES = 2;

// The plugin's own queues space writes by up to three seconds. This one sets no limit, so nothing
// passes between the clients that use it; GitHub's answers slow down the one that goes too fast.
// There is only one because a group's clean-up timer keeps it in memory for good.
const UNPACED = new Bottleneck.Group();

/** For the request of a `createOnce`: Octokit's own retry does not look before it sends again. */
export const NO_RETRY = { request: { retries: 0 } };

const ignore = (): void => undefined;
const SILENT = { debug: ignore, info: ignore, warn: ignore, error: ignore };

/** A client that retries failures of server and network, waits out short rate limits, and logs nothing. */
export function createOctokit({ location, token, signal, onProgress }: GitHubOptions): Octokit {
  // The plugin awaits this, though its types do not say so. Its own wait would not stop on an abort.
  const waitOutLimit: (
    seconds: number,
    request: unknown,
    client: unknown,
    retries: number,
  ) => unknown = async (seconds, _request, _client, retries) => {
    if (seconds > MAX_RATE_LIMIT_WAIT_S || retries >= MAX_RATE_LIMIT_RETRIES) return false;
    onProgress?.({ type: 'info', message: `Waiting ${seconds} s for GitHub's rate limit.` });
    return sleep(seconds * 1000, true, { signal }).catch(() => false);
  };

  const octokit = new (Octokit.plugin(throttling, retry))({
    baseUrl: location.apiUrl,
    auth: token,
    userAgent: 'bugbot',
    log: { ...SILENT },
    request: { log: SILENT, fetch: boundedFetch(signal) },
    retry: { retryAfterBaseValue: 500 },
    throttle: {
      // The plugin's remaining queues are process-wide, with one lane for each id.
      id: randomUUID(),
      write: UNPACED,
      notifications: UNPACED,
      retryAfterBaseValue: 0,
      onRateLimit: waitOutLimit,
      onSecondaryRateLimit: waitOutLimit,
    },
  });
  octokit.hook.before('request', ({ headers }) => {
    headers['x-github-api-version'] = API_VERSION;
  });
  return octokit;
}

function boundedFetch(signal: AbortSignal | undefined) {
  return async (url: string, init: RequestInit): Promise<Response> => {
    try {
      return await fetch(url, { ...init, signal: withTimeout(signal, REQUEST_TIMEOUT_MS) });
    } catch (error) {
      // Octokit retries whatever fetch throws, unless it has this name.
      throw signal?.aborted ? Object.assign(new Error('Aborted'), { name: 'AbortError' }) : error;
    }
  };
}
