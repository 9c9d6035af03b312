import type { ServerResponse } from 'node:http';
import { hideSecrets, jsonOrUndefined, readUpTo } from '@bugbot/core/internal';
import * as v from 'valibot';
import type { HeaderValues } from '../providers/model-provider.js';
import { ProxyRefusal } from './proxy-refusal.js';
import type { TokenMeter } from './token-meter.js';
import type { UpstreamResponse } from './upstream.js';
import { withoutKey } from './without-key.js';

const COMMON_HEADERS =
  /^(content-type|retry-after(-ms)?|x-should-retry|(x-)?request-id|x-ratelimit-.*)$/;
/** A provider may quote both ends of a refused key, with stars between them. */
const MASKED_KEY = /[\w-]{0,32}\*{4,}[\w-]{0,32}/g;
const MAX_ERROR_BYTES = 2 ** 16;
const STALLED_AFTER_MS = 30_000;

const MessageSchema = v.object({ message: v.string() });
const ErrorSchema = v.union([v.object({ error: MessageSchema }), MessageSchema]);

interface ResponseFilter {
  /** Are taken out wherever they appear. */
  secrets: readonly string[];
  /** Matches the provider's own headers that are passed on. */
  headers: RegExp;
}

/**
 * Streams a successful answer to the agent. It is read to its end even if the agent has gone,
 * since the provider bills it and states the totals last.
 */
export async function relayAnswer(
  answer: UpstreamResponse,
  response: ServerResponse,
  filter: ResponseFilter,
  meter: TokenMeter | null,
): Promise<void> {
  try {
    if ((answer.headers['content-encoding'] ?? 'identity') !== 'identity') {
      await answer.body.dump();
      throw new ProxyRefusal(
        400,
        'The model API compressed its answer though asked not to, so bugbot cannot count its tokens. Make the server at model-url honour Accept-Encoding.',
      );
    }
    response.writeHead(answer.statusCode, allowedHeaders(answer, filter)).flushHeaders();
    for await (const chunk of withoutSecrets(answer, filter)) {
      meter?.feed(chunk);
      if (!response.destroyed && !response.write(chunk)) await drained(response);
    }
  } finally {
    meter?.end();
  }
  response.end();
}

/** Passes on a provider's error, without any trace of the key. Returns its message. */
export async function relayError(
  answer: UpstreamResponse,
  response: ServerResponse,
  filter: ResponseFilter,
): Promise<string> {
  const body = await readUpTo(withoutSecrets(answer, filter), MAX_ERROR_BYTES);
  if (answer.statusCode < 400) {
    throw new ProxyRefusal(
      400,
      `The model API answered with a redirect (${answer.statusCode}), which bugbot does not follow. Set model-url to the final address.`,
    );
  }
  const text = hideSecrets(body.toString(), filter.secrets).replace(MASKED_KEY, '[secret]');
  response.writeHead(answer.statusCode, allowedHeaders(answer, filter));
  response.end(text);
  const { success, output } = v.safeParse(ErrorSchema, jsonOrUndefined(text));
  if (!success) return text;
  // JSON's escapes may have hidden a secret until now.
  return hideSecrets(('error' in output ? output.error : output).message, filter.secrets);
}

function withoutSecrets({ body }: UpstreamResponse, { secrets }: ResponseFilter) {
  return secrets.reduce<AsyncIterable<Buffer>>(withoutKey, body);
}

function allowedHeaders(
  answer: UpstreamResponse,
  { secrets, headers }: ResponseFilter,
): HeaderValues {
  return Object.fromEntries(
    Object.entries(answer.headers)
      .filter(([name]) => COMMON_HEADERS.test(name) || headers.test(name))
      .map(([name, value]) => [name, hideSecrets(String(value), secrets)]),
  );
}

/** Drops an agent that stops reading, which could otherwise keep the totals from being seen. */
function drained(response: ServerResponse): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      response.destroy();
      done();
    }, STALLED_AFTER_MS);
    function done(): void {
      clearTimeout(timer);
      response.off('drain', done).off('close', done);
      resolve();
    }
    response.on('drain', done).on('close', done);
  });
}
