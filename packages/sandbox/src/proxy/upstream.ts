import { setTimeout as sleep } from 'node:timers/promises';
import { BugbotError, codeOf, messageOf, type Environment } from '@bugbot/core/internal';
import type { Dispatcher } from 'undici';
import type { ModelProvider, Signer } from '../providers/model-provider.js';
import type { ModelRequest } from './model-request.js';
import { proxiedDispatcher } from './proxied-dispatcher.js';
import { ProxyRefusal } from './proxy-refusal.js';

const RETRY_FOR_MS = 3000;
const RETRY_EVERY_MS = 500;
/** As long as Claude Code itself waits. */
const SILENCE_TIMEOUT_MS = 600_000;

export type UpstreamResponse = Dispatcher.ResponseData;

/** The one server that requests go to, and the only place where the credential is added. */
export class Upstream {
  readonly #provider: ModelProvider;
  readonly #base: URL;
  readonly #sign: Signer;
  readonly #dispatcher: Dispatcher;
  readonly #closing = new AbortController();

  constructor(provider: ModelProvider, base: URL, sign: Signer, env: Environment) {
    this.#provider = provider;
    this.#base = base;
    this.#sign = sign;
    this.#dispatcher = proxiedDispatcher(this.#base, env);
  }

  /** Retries a failed connection for a few seconds, then throws a `ProxyRefusal`. Follows no redirect. */
  async send(request: ModelRequest): Promise<UpstreamResponse> {
    let deadline: AbortSignal | undefined;
    for (;;) {
      try {
        return await this.#sendOnce(request);
      } catch (error) {
        if (error instanceof ProxyRefusal) throw error;
        deadline ??= AbortSignal.timeout(RETRY_FOR_MS);
        if (deadline.aborted) {
          const cause = messageOf(error) || String(codeOf(error));
          throw new ProxyRefusal(
            this.#provider.unreachableStatus,
            `bugbot cannot reach the model API at ${this.#base.origin} (${cause}). Check model-url, HTTPS_PROXY and the network.`,
          );
        }
        await sleep(RETRY_EVERY_MS, undefined, { signal: this.#closing.signal });
      }
    }
  }

  /** Ends the requests in flight. */
  async close(): Promise<void> {
    this.#closing.abort();
    await this.#dispatcher.destroy();
  }

  async #sendOnce({ target, headers, body }: ModelRequest): Promise<UpstreamResponse> {
    const { origin, pathname, search } = this.#base;
    const endpoint = new URL(target, origin);
    const query = [search, endpoint.search].flatMap((part) => part.slice(1) || []).join('&');
    const path = pathname.replace(/\/$/, '') + endpoint.pathname + (query && `?${query}`);
    return this.#dispatcher.request({
      origin,
      path,
      method: 'POST',
      headers: await this.#sign({
        url: new URL(origin + path),
        headers: { ...headers, 'content-type': 'application/json', 'accept-encoding': 'identity' },
        body,
      }),
      body,
      headersTimeout: SILENCE_TIMEOUT_MS,
      bodyTimeout: SILENCE_TIMEOUT_MS,
    });
  }
}

export function parseBase(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  throw new BugbotError(
    'setup',
    'model-url is not an http or https address, or has a user name or password in it. Give one such as https://gateway.example.com/v1.',
  );
}
