import { setTimeout as sleep } from 'node:timers/promises';
import ky, { isHTTPError, isTimeoutError } from 'ky';
import { count } from '../json/loose-json.js';

const ANSWER_TIMEOUT_MS = 30_000;
/** Covers the retries and the body too, which ky's own time-out does not. */
const TOTAL_TIMEOUT_MS = 300_000;
const PATIENT = { retries: 5, maxWaitMs: 60_000 };
const BRIEF = { retries: 2, maxWaitMs: 3000 };
const FAILURE_RETRIES = 2;

export interface Sender {
  token: string;
  now: () => Date;
  signal?: AbortSignal | undefined;
  /** Gives up sooner on a rate limit. */
  isBrief?: boolean | undefined;
}

export type SentryResponse = Pick<Response, 'status' | 'headers' | 'body'>;

/**
 * GETs `url`, or POSTs `json` to it, and returns the last response whatever its status. Follows no
 * redirect. A POST is repeated only after a 429, since any other failure may have taken effect.
 */
export async function send(url: URL, json: unknown, sender: Sender): Promise<SentryResponse> {
  const timeout = AbortSignal.timeout(TOTAL_TIMEOUT_MS);
  // Node 20 garbage-collects a time-out that only `any` refers to, unless it has a listener.
  timeout.addEventListener('abort', () => undefined);
  const signal = sender.signal ? AbortSignal.any([sender.signal, timeout]) : timeout;
  const { status, headers, body } = await sendWithRetries(url, json, { ...sender, signal });
  // Once ky's copies of the request are garbage-collected, its signal no longer reaches the body.
  return { status, headers, body: body && body.pipeThrough(new TransformStream(), { signal }) };
}

async function sendWithRetries(url: URL, json: unknown, sender: Sender & { signal: AbortSignal }) {
  const { signal } = sender;
  const isRead = json === undefined;
  const { retries, maxWaitMs } = sender.isBrief ? BRIEF : PATIENT;
  try {
    return await ky(url, {
      method: isRead ? 'get' : 'post',
      json,
      headers: { authorization: `Bearer ${sender.token}`, accept: 'application/json' },
      redirect: 'manual',
      signal,
      timeout: ANSWER_TIMEOUT_MS,
      throwHttpErrors: (status) => status === 429 || status >= 500,
      retry: {
        limit: retries,
        methods: ['get', 'post'],
        backoffLimit: 1000,
        shouldRetry({ error, retryCount }) {
          const wait = rateLimitWait(error, sender.now);
          if (wait !== null) return wait <= maxWaitMs;
          return (
            isRead && retryCount <= FAILURE_RETRIES && !isTimeoutError(error) && !signal.aborted
          );
        },
      },
      hooks: {
        beforeRetry: [
          async ({ error }) => {
            if (isHTTPError(error)) await error.response.body?.cancel();
            await sleep(rateLimitWait(error, sender.now) ?? 0, undefined, { signal });
          },
        ],
      },
    });
  } catch (error) {
    if (isHTTPError(error)) return error.response;
    throw error;
  }
}

/** Null unless `error` is a 429. Sentry sends the time of the reset; a proxy may send Retry-After. */
function rateLimitWait(error: unknown, now: () => Date): number | null {
  if (!isHTTPError(error) || error.response.status !== 429) return null;
  const { headers } = error.response;
  const reset = Number(headers.get('x-sentry-rate-limit-reset'));
  if (!reset) return (count(headers.get('retry-after')) ?? 0) * 1000;
  // The reset is on the server's clock, which may differ from ours.
  const serverTime = Date.parse(headers.get('date') ?? '') || now().getTime();
  return Math.max(0, reset * 1000 - serverTime);
}
