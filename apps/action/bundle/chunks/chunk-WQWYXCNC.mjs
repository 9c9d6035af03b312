import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  requestToken
} from "./chunk-YSOL4JLT.mjs";
import {
  jsonOrUndefined,
  object,
  safeParse,
  string
} from "./chunk-BE2NIHE6.mjs";

// packages/sandbox/src/providers/actions-id-token.ts
function actionsIdTokens(audience, context) {
  const { ACTIONS_ID_TOKEN_REQUEST_URL: address, ACTIONS_ID_TOKEN_REQUEST_TOKEN: bearer } = context.env;
  if (!address || !bearer) return null;
  return async () => {
    context.addSecret(bearer);
    const url = new URL(address);
    url.searchParams.set("audience", audience);
    const headers = { authorization: `Bearer ${bearer}` };
    const { status, text } = await requestToken({ url, method: "GET", headers, body: "" }, context);
    const answer = safeParse(object({ value: string() }), jsonOrUndefined(text));
    if (answer.success) return answer.output.value;
    throw new Error(`GitHub Actions gave no ID token (${status}); the job needs id-token: write`);
  };
}

export {
  actionsIdTokens
};
