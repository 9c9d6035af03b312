import { codeOf, jsonOrUndefined, messageOf, readUpTo } from '@bugbot/core/internal';
import { proxiedDispatcher } from '../proxy/proxied-dispatcher.js';
import type { HeaderValues, SignerContext } from './model-provider.js';

const TIMEOUT_MS = 20_000;
const MAX_ANSWER_BYTES = 2 ** 20;

/** In OAuth's forms and answers, in Google's credential files, and `value` for an Actions ID token. */
const SECRET_FIELD =
  /^(access_?token|assertion|authorization|client_assertion|client_secret|id_token|private_key|refresh_token|subject_token|value)$/i;

interface TokenRequest {
  url: URL;
  method: string;
  headers: HeaderValues;
  body: string;
}

/**
 * Sends a request of a cloud's credential library through the job's proxy, and hides each secret
 * that goes out or comes back. It follows no redirect, which would take the secrets along.
 */
export async function requestToken(
  { url, method, headers, body }: TokenRequest,
  { env, signal, addSecret }: SignerContext,
): Promise<{ status: number; headers: HeaderValues; text: string }> {
  secretsIn(Object.fromEntries(new URLSearchParams(body))).forEach(addSecret);
  const dispatcher = proxiedDispatcher(url, env);
  try {
    const answer = await dispatcher.request({
      ...{ origin: url.origin, path: url.pathname + url.search, method, body: body || null },
      headers: { ...headers, 'accept-encoding': 'identity' },
      signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]),
    });
    const text = (await readUpTo(answer.body, MAX_ANSWER_BYTES)).toString();
    const json = jsonOrUndefined(text);
    secretsIn(json).forEach(addSecret);
    // Such an answer is not the token service's own, and the libraries do not tell its status.
    const { statusCode } = answer;
    if (statusCode >= 300 && statusCode < 500 && json === undefined) {
      throw new Error(`status ${statusCode}`);
    }
    const received = Object.entries(answer.headers).map(
      ([name, value]) => [name, String(value)] as const,
    );
    return { status: statusCode, headers: Object.fromEntries(received), text };
  } catch (error) {
    const cause = messageOf(error) || String(codeOf(error));
    throw new Error(`${url.origin} gave no token (${cause})`, { cause: error });
  } finally {
    await dispatcher.destroy();
  }
}

/** The secret values at any depth of a form, an answer or a credential file. */
export function secretsIn(json: unknown): string[] {
  if (typeof json !== 'object' || json === null) return [];
  return Object.entries(json).flatMap(([name, value]: [string, unknown]) => {
    if (typeof value !== 'string') return secretsIn(value);
    return SECRET_FIELD.test(name) ? [value.replace(/^Bearer /i, '').trim()] : [];
  });
}
