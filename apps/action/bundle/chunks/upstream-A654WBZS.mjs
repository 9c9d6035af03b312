import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  ProxyRefusal
} from "./chunk-S6ZZ5GZQ.mjs";
import {
  proxiedDispatcher
} from "./chunk-YS7RVBWP.mjs";
import "./chunk-IZVIPZRQ.mjs";
import {
  BugbotError,
  codeOf,
  messageOf
} from "./chunk-BE2NIHE6.mjs";
import "./chunk-QH6HPN5H.mjs";
import "./chunk-DJN5XJEQ.mjs";

// packages/sandbox/src/proxy/upstream.ts
import { setTimeout as sleep } from "node:timers/promises";
var RETRY_FOR_MS = 3e3;
var RETRY_EVERY_MS = 500;
var SILENCE_TIMEOUT_MS = 6e5;
var Upstream = class {
  #provider;
  #base;
  #sign;
  #dispatcher;
  #closing = new AbortController();
  constructor(provider, base, sign, env) {
    this.#provider = provider;
    this.#base = base;
    this.#sign = sign;
    this.#dispatcher = proxiedDispatcher(this.#base, env);
  }
  /** Retries a failed connection for a few seconds, then throws a `ProxyRefusal`. Follows no redirect. */
  async send(request) {
    let deadline;
    for (; ; ) {
      try {
        return await this.#sendOnce(request);
      } catch (error) {
        if (error instanceof ProxyRefusal) throw error;
        deadline ??= AbortSignal.timeout(RETRY_FOR_MS);
        if (deadline.aborted) {
          const cause = messageOf(error) || String(codeOf(error));
          throw new ProxyRefusal(
            this.#provider.unreachableStatus,
            `bugbot cannot reach the model API at ${this.#base.origin} (${cause}). Check model-url, HTTPS_PROXY and the network.`
          );
        }
        await sleep(RETRY_EVERY_MS, void 0, { signal: this.#closing.signal });
      }
    }
  }
  /** Ends the requests in flight. */
  async close() {
    this.#closing.abort();
    await this.#dispatcher.destroy();
  }
  async #sendOnce({ target, headers, body }) {
    const { origin, pathname, search } = this.#base;
    const endpoint = new URL(target, origin);
    const query = [search, endpoint.search].flatMap((part) => part.slice(1) || []).join("&");
    const path = pathname.replace(/\/$/, "") + endpoint.pathname + (query && `?${query}`);
    return this.#dispatcher.request({
      origin,
      path,
      method: "POST",
      headers: await this.#sign({
        url: new URL(origin + path),
        headers: { ...headers, "content-type": "application/json", "accept-encoding": "identity" },
        body
      }),
      body,
      headersTimeout: SILENCE_TIMEOUT_MS,
      bodyTimeout: SILENCE_TIMEOUT_MS
    });
  }
};
function parseBase(text) {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  throw new BugbotError(
    "setup",
    "model-url is not an http or https address, or has a user name or password in it. Give one such as https://gateway.example.com/v1."
  );
}
export {
  Upstream,
  parseBase
};
