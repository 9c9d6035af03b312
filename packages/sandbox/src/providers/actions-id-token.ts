import { jsonOrUndefined } from '@bugbot/core/internal';
import * as v from 'valibot';
import type { SignerContext } from './model-provider.js';
import { requestToken } from './request-token.js';

/** Asks GitHub Actions for a new ID token at each call, as one lasts minutes. Null where the job cannot ask. */
export function actionsIdTokens(
  audience: string,
  context: SignerContext,
): (() => Promise<string>) | null {
  const { ACTIONS_ID_TOKEN_REQUEST_URL: address, ACTIONS_ID_TOKEN_REQUEST_TOKEN: bearer } =
    context.env;
  if (!address || !bearer) return null;
  return async () => {
    context.addSecret(bearer);
    const url = new URL(address);
    url.searchParams.set('audience', audience);
    const headers = { authorization: `Bearer ${bearer}` };
    const { status, text } = await requestToken({ url, method: 'GET', headers, body: '' }, context);
    const answer = v.safeParse(v.object({ value: v.string() }), jsonOrUndefined(text));
    if (answer.success) return answer.output.value;
    throw new Error(`GitHub Actions gave no ID token (${status}); the job needs id-token: write`);
  };
}
