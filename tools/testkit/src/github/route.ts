import type { Answer, Request } from '../stand-in.js';

export type Permission =
  | `${'metadata' | 'administration'}: read`
  | `${'actions' | 'checks' | 'contents' | 'pull-requests' | 'statuses'}: ${'read' | 'write'}`;

/** A request that the OpenAPI spec allows, so the types of its fields are known. */
export interface Call {
  request: Request;
  params: Record<string, string>;
  query: URLSearchParams;
  body: Record<string, unknown>;
}

export interface Route {
  /** As the OpenAPI spec spells it, such as `GET /repos/{owner}/{repo}/pulls`. */
  operation: string;
  /** `app` is a JWT signed by the App, in place of a token. */
  needs: Permission | 'app';
  answer: (call: Call) => Answer;
}

export const NOT_FOUND: Answer = { status: 404, body: { message: 'Not Found' } };

export function validationFailed(error: { message: string } | { field: string }): Answer {
  const code = 'field' in error ? 'invalid' : 'custom';
  return { status: 422, body: { message: 'Validation Failed', errors: [{ code, ...error }] } };
}

/** The objects in a JSON list. */
export function records(list: unknown): Record<string, unknown>[] {
  const items: unknown[] = Array.isArray(list) ? list : [];
  return items.flatMap((item) => (typeof item === 'object' && item ? [{ ...item }] : []));
}

export function userJson(login: string) {
  return { login, type: login.endsWith('[bot]') ? 'Bot' : 'User' };
}

/** One page of `items`, with GitHub's Link header. */
export function page({ request, query }: Call, items: unknown[]): Answer {
  const size = Math.min(Number(query.get('per_page') ?? 30), 100);
  const current = Number(query.get('page') ?? 1);
  const last = Math.ceil(items.length / size);
  const relations = {
    ...(current < last && { next: current + 1, last }),
    ...(current > 1 && { prev: current - 1, first: 1 }),
  };
  const links = Object.entries(relations).map(([relation, number]) => {
    const url = new URL(request.url);
    url.searchParams.set('page', String(number));
    return `<${url.href}>; rel="${relation}"`;
  });
  return {
    status: 200,
    body: items.slice((current - 1) * size, current * size),
    headers: links.length > 0 ? { link: links.join(', ') } : {},
  };
}

/** Writing includes reading. */
export function permits(held: string[] | undefined, needed: string): boolean {
  return (
    needed === 'metadata: read' ||
    (held ?? []).some((one) => one === needed || one.replace('write', 'read') === needed)
  );
}

export function tokenOf({ headers }: Request): string {
  return /^(?:bearer|token) (.+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';
}
