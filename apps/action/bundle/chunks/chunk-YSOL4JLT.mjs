import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  proxiedDispatcher
} from "./chunk-YS7RVBWP.mjs";
import {
  codeOf,
  jsonOrUndefined,
  messageOf,
  readUpTo
} from "./chunk-BE2NIHE6.mjs";

// packages/sandbox/src/providers/request-token.ts
var TIMEOUT_MS = 2e4;
var MAX_ANSWER_BYTES = 2 ** 20;
var SECRET_FIELD = /^(access_?token|assertion|authorization|client_assertion|client_secret|id_token|private_key|refresh_token|subject_token|value)$/i;
async function requestToken({ url, method, headers, body }, { env, signal, addSecret }) {
  secretsIn(Object.fromEntries(new URLSearchParams(body))).forEach(addSecret);
  const dispatcher = proxiedDispatcher(url, env);
  try {
    const answer = await dispatcher.request({
      ...{ origin: url.origin, path: url.pathname + url.search, method, body: body || null },
      headers: { ...headers, "accept-encoding": "identity" },
      signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)])
    });
    const text = (await readUpTo(answer.body, MAX_ANSWER_BYTES)).toString();
    const json = jsonOrUndefined(text);
    secretsIn(json).forEach(addSecret);
    const { statusCode } = answer;
    if (statusCode >= 300 && statusCode < 500 && json === void 0) {
      throw new Error(`status ${statusCode}`);
    }
    const received = Object.entries(answer.headers).map(
      ([name, value]) => [name, String(value)]
    );
    return { status: statusCode, headers: Object.fromEntries(received), text };
  } catch (error) {
    const cause = messageOf(error) || String(codeOf(error));
    throw new Error(`${url.origin} gave no token (${cause})`, { cause: error });
  } finally {
    await dispatcher.destroy();
  }
}
function secretsIn(json) {
  if (typeof json !== "object" || json === null) return [];
  return Object.entries(json).flatMap(([name, value]) => {
    if (typeof value !== "string") return secretsIn(value);
    return SECRET_FIELD.test(name) ? [value.replace(/^Bearer /i, "").trim()] : [];
  });
}

export {
  requestToken,
  secretsIn
};
