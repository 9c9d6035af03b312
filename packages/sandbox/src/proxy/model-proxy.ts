import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import http, { type IncomingMessage, type ServerResponse } from 'node:http';
import {
  BugbotError,
  hideSecrets,
  isLocalUrl,
  messageOf,
  type Environment,
} from '@bugbot/core/internal';
import pLimit from 'p-limit';
import type { Budget } from '../budget/budget.js';
import type { Credential, ModelProvider } from '../providers/model-provider.js';
import { providerNamed } from '../providers/model-providers.js';
import { checkBody, checkHead, type ModelRequest, type RequestHead } from './model-request.js';
import { openSigner } from './open-signer.js';
import { ProxyRefusal } from './proxy-refusal.js';
import { relayAnswer, relayError } from './relay-response.js';
import { TokenMeter } from './token-meter.js';

/** Each holds its body in memory. */
const MAX_IN_FLIGHT = 8;
const MAX_CONNECTIONS = 512;
/** How long a request whose agent has gone keeps others waiting. Its answer may never come. */
const ABANDONED_AFTER_MS = 30_000;

export interface ModelProxyOptions {
  /** The name of one of `MODEL_PROVIDERS`. */
  provider: string;
  /** The API's base URL; a path and query are kept. Default: the provider's. */
  upstream?: string;
  /** Null has the provider sign with its cloud's own identity, or not at all. */
  credential: Credential | null;
  budget: Budget;
  /** For the provider's variables, HTTPS_PROXY, HTTP_PROXY and NO_PROXY. */
  env: Environment;
  /** Told each secret that the provider obtains, such as a token that it renews. */
  onSecret?: (secret: string) => void;
  /** Stops the wait for a credential. */
  signal?: AbortSignal;
}

export interface ModelProxy {
  /** For the agent: an address on 127.0.0.1, and a random placeholder for the credential. */
  access: { provider: string; url: string; credential: Credential };
  /** Why the credential last failed: the provider's words at a 401 or 403, or a renewal's fault. */
  lastRefusal: () => string | undefined;
  /** Ends the requests in flight. Once it resolves, the budget has all that was seen of them. */
  close(): Promise<void>;
}

/** Starts a server that holds the model's credential for an agent, and counts what it spends. */
export async function startModelProxy(options: ModelProxyOptions): Promise<ModelProxy> {
  const { budget, env } = options;
  const provider = providerNamed(options.provider);
  const credential = checkCredential(provider, options.credential);
  // Its HTTP client is large, and a run with nothing to do never needs it.
  const { parseBase, Upstream } = await import('./upstream.js');
  const given = parseBase(options.upstream ?? provider.defaultUrl(env));
  const url = provider.baseOf?.(given) ?? given;
  const { streamDecoder } = provider;
  const reader = {
    ...provider,
    streamDecoder: 'load' in streamDecoder ? await streamDecoder.load() : streamDecoder,
  };
  const secrets = credential ? [credential.value] : [];
  const addSecret = (secret: string) => {
    if (!secret || secrets.includes(secret)) return;
    secrets.push(secret);
    options.onSecret?.(secret);
  };
  const closing = new AbortController();
  const signal = AbortSignal.any([closing.signal, ...(options.signal ? [options.signal] : [])]);
  const sign = await openSigner(provider, credential, { url, env, secrets, addSecret, signal });
  const isLocal = provider.isFreeLocally && isLocalUrl(url.href);
  // A company's proxy could not reach a server on the local network.
  const upstream = new Upstream(provider, url, sign, isLocal ? {} : env);
  const placeholder = `bugbot-placeholder-${randomBytes(24).toString('hex')}`;
  const limitInFlight = pLimit(MAX_IN_FLIGHT);
  const exchanges = new Set<Promise<void>>();
  let lastRefusal: string | undefined;
  const noteFailure = (status: number, message: string) => {
    if (message && (status === 401 || status === 403)) lastRefusal = message;
  };

  async function forward(head: RequestHead, incoming: IncomingMessage, response: ServerResponse) {
    if (incoming.socket.destroyed) return;
    const gone = new AbortController();
    response.once('close', () => gone.abort());
    const request = { ...(await checkBody(incoming, provider, head)), isLocal };
    if (!request.isBilled && !budget.exhausted) return relay(request, response);
    const release = await budget.reserve(request, gone.signal).catch((error: unknown) => {
      // The agents' adapters wait out a 429, and take a 401 or 403 for a refused key.
      throw new ProxyRefusal(400, messageOf(error));
    });
    gone.signal.onabort = () => setTimeout(release, ABANDONED_AFTER_MS).unref();
    await relay(request, response).finally(() => {
      gone.signal.onabort = null;
      release();
    });
  }

  async function relay(request: ModelRequest, response: ServerResponse) {
    const answer = await upstream.send(request).catch((error: unknown) => {
      if (error instanceof ProxyRefusal) noteFailure(error.status, error.message);
      throw error;
    });
    const filter = { secrets, headers: provider.responseHeaders };
    if (answer.statusCode >= 300) {
      noteFailure(answer.statusCode, await relayError(answer, response, filter));
      return;
    }
    const contentType = String(answer.headers['content-type']);
    const meter = request.isBilled ? new TokenMeter(reader, budget, request, contentType) : null;
    await relayAnswer(answer, response, filter, meter);
  }

  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      // A request that waits is not read, so a flood takes little memory.
      await limitInFlight(
        forward,
        checkHead(incoming, provider, placeholder, env),
        incoming,
        response,
      );
    } catch (error) {
      refuse(response, error, provider, secrets);
    }
  }

  // With no listener for it, Node closes the connection of a CONNECT.
  const server = http.createServer((incoming, response) => {
    const exchange = serve(incoming, response).finally(() => exchanges.delete(exchange));
    exchanges.add(exchange);
  });
  server.maxConnections = MAX_CONNECTIONS;
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    access: {
      provider: provider.name,
      url: originOf(server) + provider.basePath,
      credential: { type: credential?.type ?? 'api-key', value: placeholder },
    },
    lastRefusal: () => lastRefusal,
    async close() {
      closing.abort();
      server.close().closeAllConnections();
      await upstream.close();
      await Promise.all(exchanges);
    },
  };
}

function checkCredential(
  provider: ModelProvider,
  credential: Credential | null,
): Credential | null {
  if (!credential) {
    if (provider.keyless) return null;
    throw new BugbotError(
      'setup',
      `The provider ${provider.name} needs a key. ${provider.credentialAdvice}`,
    );
  }
  const { type, value } = credential;
  if (/^[ -~]+$/.test(value.trim())) return { type, value: value.trim() };
  throw new BugbotError(
    'setup',
    "The model's credential is empty, or has a line break or a character that no key has. Copy it again.",
  );
}

function refuse(
  response: ServerResponse,
  error: unknown,
  provider: ModelProvider,
  secrets: string[],
): void {
  // An answer that broke off must not look complete.
  if (response.headersSent) {
    response.destroy();
    return;
  }
  const isRefusal = error instanceof ProxyRefusal;
  const failure = `bugbot's model proxy failed: ${hideSecrets(messageOf(error), secrets)}`;
  const { status, message } = isRefusal ? error : { status: 502, message: failure };
  response.writeHead(status, {
    'content-type': 'application/json',
    'x-should-retry': String(!isRefusal),
  });
  response.end(JSON.stringify(provider.errorBody(status, message)));
}

function originOf(server: http.Server): string {
  const address = server.address();
  if (typeof address === 'object' && address) return `http://127.0.0.1:${address.port}`;
  throw new BugbotError('bug', 'The model proxy is not listening on a port.');
}
