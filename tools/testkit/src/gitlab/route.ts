import * as v from 'valibot';
import type { StoredPull } from '../host/stored-pull.js';
import type { Answer, Request } from '../stand-in.js';
import type { GitLabState } from './gitlab-state.js';
import type { Role } from './stored.js';

export interface GitLabCall<Given = object> {
  request: Request;
  /** From the path. */
  params: Record<string, string>;
  /** From the query and the body, between which GitLab makes no difference. */
  given: Given;
  username: string;
}

interface Rules<Entries> {
  /** The least role in the project. */
  needs: Role;
  allowsJobToken?: boolean;
  /** The parameters that GitLab declares and the stand-in obeys. Any other is a fault. */
  takes?: Entries;
}

export interface GitLabRoute extends Rules<v.ObjectEntries> {
  /** Such as `GET /projects/{id}/merge_requests`. */
  operation: string;
  /** Throws a `ValiError` for parameters that the route does not take. */
  answer: (call: GitLabCall<unknown>) => Answer;
}

// A query or a form has only text, which GitLab converts.
export const INTEGER = v.pipe(
  v.union([v.number(), v.pipe(v.string(), v.digits())]),
  v.transform(Number),
  v.integer(),
);
export const BOOLEAN = v.pipe(
  v.union([v.boolean(), v.picklist(['true', 'false'])]),
  v.transform((value) => String(value) === 'true'),
);
/** A list, or text with commas. */
export const LIST = v.pipe(
  v.union([v.string(), v.number(), v.array(v.union([v.string(), v.number()]))]),
  v.transform((value) =>
    String(value)
      .split(',')
      .map((one) => one.trim())
      .filter(Boolean),
  ),
);
export const DATE = v.pipe(
  v.string(),
  v.transform((text) => new Date(text)),
  v.date(),
);
export const TEXT = v.optional(v.string());
export const SORT = v.optional(v.picklist(['asc', 'desc']), 'desc');
export const PAGING = { page: v.optional(INTEGER, 1), per_page: v.optional(INTEGER, 20) };

export const PROJECT = '/projects/{id}';
export const MERGE_REQUEST = `${PROJECT}/merge_requests/{iid}`;
export const NOT_ALLOWED = errorAnswer(403, '403 Forbidden');

export function route<Entries extends v.ObjectEntries>(
  operation: string,
  rules: Rules<Entries>,
  answer: (call: GitLabCall<v.InferOutput<v.StrictObjectSchema<Entries, undefined>>>) => Answer,
): GitLabRoute {
  const takes: Entries = Object.assign({}, rules.takes);
  const schema = v.strictObject(takes);
  return {
    ...rules,
    operation,
    answer: (call) => answer({ ...call, given: v.parse(schema, call.given) }),
  };
}

export function onMergeRequest<Given>(
  gitlab: GitLabState,
  answer: (pull: StoredPull, call: GitLabCall<Given>) => Answer,
) {
  return (call: GitLabCall<Given>): Answer => {
    const pull = gitlab.pulls.find(({ number }) => String(number) === call.params.iid);
    return pull ? answer(pull, call) : errorAnswer(404, '404 Not found');
  };
}

export function present(body: unknown, status = 200): Answer {
  return { status, body };
}

export function errorAnswer(status: number, message: unknown): Answer {
  return { status, body: { message } };
}

export function notFound(what: string): Answer {
  return errorAnswer(404, `404 ${what} Not Found`);
}

export function basicUser(gitlab: GitLabState, name: string) {
  const { id, username, state } = gitlab.user(name);
  const page = `${gitlab.serverUrl}/${username}`;
  return { id, username, name: username, state, locked: false, avatar_url: null, web_url: page };
}

/** One page of `items`, with GitLab's headers. It gives no totals past 10,000 items. */
export function paged<Item>(
  { request, given }: GitLabCall<{ page: number; per_page: number }>,
  items: Item[],
  json: (item: Item) => unknown = (item) => item,
): Answer {
  const [current, size] = [Math.max(given.page, 1), Math.min(given.per_page, 100)];
  const last = Math.max(Math.ceil(items.length / size), 1);
  const isCounted = items.length <= 10_000;
  const relations = {
    ...(current > 1 && { prev: current - 1 }),
    ...(current < last && { next: current + 1 }),
    first: 1,
    ...(isCounted && { last }),
  };
  const links = Object.entries(relations).map(([relation, number]) => {
    const url = new URL(request.url);
    url.searchParams.set('page', String(number));
    url.searchParams.set('per_page', String(size));
    return `<${url.href}>; rel="${relation}"`;
  });
  const headers = {
    link: links.join(', '),
    ...{ 'x-page': String(current), 'x-per-page': String(size) },
    ...{ 'x-next-page': String(relations.next ?? ''), 'x-prev-page': String(relations.prev ?? '') },
    ...(isCounted && { 'x-total': String(items.length), 'x-total-pages': String(last) }),
  };
  const shown = items.slice((current - 1) * size, current * size);
  return { status: 200, headers, body: shown.map((item) => json(item)) };
}

export function sentToken({ headers }: Request): string | undefined {
  const bearer = /^bearer (.+)$/i.exec(headers.authorization ?? '')?.[1];
  return headers['private-token']?.toString() ?? bearer;
}
