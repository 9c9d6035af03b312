import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, isLocalUrl, readUpTo } from '@bugbot/core/internal';

const TIMEOUT_MS = 10_000;
/** Slack takes about one message a second, and answers more with 429 and Retry-After. */
const RATE_LIMIT_TRIES = 3;
const MAX_PAUSE_S = 10;
/** After these, no request was sent. */
const NOT_CONNECTED =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT|^ERR_(TLS|SSL)_|^UNABLE_TO_/;
/** A gateway gave up, and the server behind it may have had the request. */
const GATEWAY_STATUSES = [502, 504];

export const URL_CURE =
  "notify-url, or BUGBOT_NOTIFY_URL, must give the incoming webhook's whole URL.";

/** `cause` completes "The webhook ...", and holds no part of its URL. */
export interface PostFailure {
  cause: string;
  mayHaveArrived: boolean;
}

/** A sentence on why nothing can be sent to `url`, which it does not show. */
export function problemOfUrl(url: string): string | null {
  if (/\s/.test(url) || !/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    return 'notify-url is not an https URL.';
  }
  const { protocol, username, password } = new URL(url);
  if (username || password) return 'notify-url holds a login, which no incoming webhook has.';
  const isExposed = protocol === 'http:' && !isLocalUrl(url);
  return isExposed ? 'notify-url is a secret, so outside a private network it needs https.' : null;
}

/** Null once the webhook has accepted the text. It is sent again only where it was surely refused. */
export async function postMessage(url: string, text: string): Promise<PostFailure | null> {
  for (let tries = 1; ; tries++) {
    let response: Response;
    try {
      response = await fetch(url, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ text, unfurl_links: false, unfurl_media: false }),
        redirect: 'manual',
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
    } catch (error) {
      return connectionFailure(error);
    }
    const { ok, status, headers } = response;
    const word = await errorWord(response);
    if (ok) return null;
    const pause = Number(headers.get('retry-after') ?? 1);
    if (status !== 429 || tries === RATE_LIMIT_TRIES || !(pause <= MAX_PAUSE_S)) {
      const cause = `answered ${status}${word && !url.includes(word) ? ` (${word})` : ''}`;
      return { cause, mayHaveArrived: GATEWAY_STATUSES.includes(status) };
    }
    await sleep(Math.max(pause, 0) * 1000);
  }
}

/** Slack's, such as `channel_is_archived`. Any other body may repeat the URL. */
async function errorWord({ body }: Response): Promise<string> {
  const bytes = await readUpTo(body, 64).catch(() => null);
  return /^[a-z]+(_[a-z]+)+$/.exec(bytes?.toString().trim() ?? '')?.[0] ?? '';
}

function connectionFailure(error: unknown): PostFailure {
  const hasCause = typeof error === 'object' && error !== null && 'cause' in error;
  const code = hasCause ? codeOf(error.cause) : undefined;
  return typeof code === 'string' && NOT_CONNECTED.test(code)
    ? { cause: `cannot be reached (${code})`, mayHaveArrived: false }
    : { cause: 'gave no answer', mayHaveArrived: true };
}
