import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { jsonOrUndefined, oneLine, type Environment } from '@bugbot/core/internal';
import * as v from 'valibot';
import type { BilledRequest } from '../budget/budget.js';
import type { HeaderValues, ModelProvider, ModelRoute } from '../providers/model-provider.js';
import { ProxyRefusal } from './proxy-refusal.js';

/** The Messages API's own limit. */
const MAX_BODY_MB = 32;
export const BYTES_PER_TOKEN = 3;

export interface RequestHead extends ModelRoute {
  /** The path and query after the provider's `basePath`. */
  target: string;
  headers: HeaderValues;
  priceOf: BilledRequest['priceOf'];
}

/** A request that may be forwarded. */
export interface ModelRequest extends RequestHead {
  model: string | undefined;
  isLocal?: BilledRequest['isLocal'];
  /** An estimate. */
  promptTokens: number;
  maxOutputTokens: number | undefined;
  /** Written anew from what was checked, so the provider's parser cannot read it otherwise. */
  body: Buffer;
}

/** Checks all that is known before the body is read. Throws a `ProxyRefusal`. */
export function checkHead(
  request: IncomingMessage,
  provider: ModelProvider,
  placeholder: string,
  env: Environment,
): RequestHead {
  const { method, url = '', headers } = request;
  const isAuthorized =
    matches(headers['x-api-key'], placeholder) ||
    matches(headers.authorization, `Bearer ${placeholder}`);
  if (!isAuthorized) throw new ProxyRefusal(401, "bugbot's model proxy does not know this key.");

  const target = url.slice(provider.basePath.length);
  const route = url.startsWith(provider.basePath) && provider.route(target, env);
  if (!route || method !== 'POST' || headers.upgrade !== undefined) {
    throw new ProxyRefusal(404, "bugbot's model proxy forwards only a POST to a model endpoint.");
  }
  // Node's parser holds a body to its stated length.
  if (headers['content-length'] === undefined) {
    throw new ProxyRefusal(411, "bugbot's model proxy needs a Content-Length.");
  }
  if (Number(headers['content-length']) > MAX_BODY_MB * 2 ** 20) {
    throw new ProxyRefusal(
      413,
      `bugbot's model proxy takes at most ${MAX_BODY_MB} MB in a request.`,
    );
  }
  const allowed = ['accept', 'user-agent', ...provider.requestHeaders].flatMap((name) => {
    const value = headers[name];
    return typeof value === 'string' ? [[name, value] as const] : [];
  });
  const priceOf: RequestHead['priceOf'] =
    provider.priceOf && ((model, listed) => provider.priceOf?.(model, listed, env));
  return { ...route, target, headers: Object.fromEntries(allowed), priceOf };
}

/** Reads and checks the body. Throws a `ProxyRefusal`. */
export async function checkBody(
  request: IncomingMessage,
  provider: ModelProvider,
  head: RequestHead,
): Promise<ModelRequest> {
  const json = jsonOrUndefined(Buffer.concat(await request.toArray()).toString());
  if (json === undefined) {
    throw new ProxyRefusal(400, "bugbot's model proxy takes only uncompressed JSON, in UTF-8.");
  }
  const result = v.safeParse(provider.requestSchema, json, { abortEarly: true });
  if (!result.success) {
    const [issue] = result.issues;
    const part = oneLine(`${v.getDotPath(issue) ?? 'the body'} (${issue.received})`, 200);
    throw new ProxyRefusal(
      400,
      `bugbot's model proxy does not forward ${part}: it allows only what cannot make the provider fetch, run or charge for anything else.`,
    );
  }
  const { model, maxOutputTokens } = result.output;
  const body = Buffer.from(JSON.stringify(result.output.body));
  const promptTokens = Math.ceil(body.length / BYTES_PER_TOKEN);
  return { ...head, model: head.model ?? model, body, promptTokens, maxOutputTokens };
}

function matches(given: string | string[] | undefined, expected: string): boolean {
  const [left, right] = [Buffer.from(String(given)), Buffer.from(expected)];
  return left.length === right.length && timingSafeEqual(left, right);
}
