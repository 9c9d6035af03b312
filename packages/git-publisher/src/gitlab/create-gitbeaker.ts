import { jsonOrUndefined } from '@bugbot/core/internal';
import type { Gitlab } from '@gitbeaker/rest';
import * as v from 'valibot';
import type { ApiRequest } from './gitlab-transport.js';

export type Gitbeaker = Gitlab;

const RequestSchema = v.object({
  /** Some resources keep the start of their path here, such as `/api/v4/projects`. */
  prefixUrl: v.string(),
  method: v.string(),
  searchParams: v.optional(v.string()),
  body: v.optional(v.string()),
});

/**
 * Gitbeaker builds the requests, and `send` sends them. Its own sender repeats a POST after a 502,
 * takes the token along on any redirect, and cannot be aborted.
 */
export async function createGitbeaker(
  send: (request: ApiRequest) => Promise<Response>,
): Promise<Gitbeaker> {
  const [{ Gitlab }, { createRequesterFn }] = await Promise.all([
    import('@gitbeaker/rest'),
    import('@gitbeaker/requester-utils'),
  ]);
  const requesterFn = createRequesterFn(
    (_, request) => Promise.resolve(request),
    async (endpoint, request) => {
      const { prefixUrl, method, searchParams, body } = v.parse(RequestSchema, request);
      const route = `${prefixUrl}/${endpoint}`.replace(/^\/api\/v4\/+/, '');
      const path = searchParams ? `${route}?${searchParams}` : route;
      const response = await send({ path, method, body });
      // Given `link`, Gitbeaker would fetch all pages at once.
      const headers = { ...Object.fromEntries(response.headers), link: '' };
      const answer = jsonOrUndefined(await response.text());
      return { status: response.status, headers, body: v.is(JsonSchema, answer) ? answer : null };
    },
  );
  return new Gitlab({ host: '', requesterFn, rateLimits: {}, queryTimeout: null });
}

const JsonSchema = v.custom<Record<string, unknown>>((value) => typeof value === 'object');
