import { BugbotError, isLocalUrl, type Environment } from '@bugbot/core/internal';
import { EnvHttpProxyAgent, request, type Dispatcher } from 'undici';
import type { Endpoint } from './endpoint.js';

const CONNECT_TIMEOUT_MS = 5000;
const MAX_ANSWER_BYTES = 16_000_000;

/**
 * The client library's `fetch`. Node's own gives up after 300 s without headers, which a local
 * model can spend thinking. This one follows no redirect, and sends none of the library's headers,
 * which would include the process's OPENAI_CUSTOM_HEADERS.
 */
export function openTransport({ url, key }: Endpoint, env: Environment) {
  const dispatcher = dispatcherFor(url, env);
  const headers = {
    accept: 'application/json',
    'content-type': 'application/json',
    'user-agent': 'bugbot',
    ...(key && authorization(url, key)),
  };
  /** `onLost` is called where a request is given up while under way, or its answer breaks off. */
  const fetcher =
    (onLost?: () => void): typeof globalThis.fetch =>
    async (target, { method, body, signal } = {}) => {
      let status: number | undefined;
      try {
        const answer = await request(target instanceof Request ? target.url : target, {
          ...{ dispatcher, headers, signal, method },
          body: typeof body === 'string' ? body : null,
        });
        status = answer.statusCode;
        const pairs = Object.entries(answer.headers).map(([name, value]) => [name, String(value)]);
        return new Response((await answer.body.text()) || null, { status, headers: pairs });
      } catch (error) {
        if (status === 200 || signal?.aborted) onLost?.();
        throw error;
      }
    };
  return { fetcher, close: () => dispatcher.destroy() };
}

/** Azure's deployment URLs read a key from `api-key`, and take a bearer token for an Entra one. */
function authorization(url: string, key: string): Record<string, string> {
  const isAzureKey = url.includes('/openai/deployments/') && !key.startsWith('eyJ');
  return isAzureKey ? { 'api-key': key } : { authorization: `Bearer ${key}` };
}

function dispatcherFor(url: string, env: Environment): Dispatcher {
  const setting = (name: string) => env[name.toLowerCase()] ?? env[name] ?? '';
  const variable = /^https/i.test(url) ? 'HTTPS_PROXY' : 'HTTP_PROXY';
  const proxy = isLocalUrl(url) ? '' : setting(variable);
  if (proxy && !/^https?:\/\/./i.test(proxy)) {
    throw new BugbotError('setup', `${variable} is no http or https URL. Correct it, or unset it.`);
  }
  return new EnvHttpProxyAgent({
    ...{ httpProxy: proxy, httpsProxy: proxy, noProxy: setting('NO_PROXY') },
    ...{ headersTimeout: 0, bodyTimeout: 0, maxResponseSize: MAX_ANSWER_BYTES },
    connect: { timeout: CONNECT_TIMEOUT_MS },
  });
}
