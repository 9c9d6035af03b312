import type { Answer, Request } from '../stand-in.js';
import type { StoredIssue } from './stored-issue.js';
import type { StoredRelease } from './stored-release.js';

export type Respond = (request: Request, parameters: Record<string, string>) => Answer;
export type Route = [method: string, template: string, scope: string, respond: Respond];

/** One with no `project` belongs to every project. */
export interface StoredMapping {
  stackRoot: string;
  sourceRoot: string;
  repoName?: string;
  project?: string;
}

/** What the server holds when a request arrives. */
export interface Server {
  isSentry: boolean;
  url: string;
  prefix: string;
  pageSize: number;
  projects: string[];
  renamedProjects: ReadonlyMap<string, string>;
  codeMappings: StoredMapping[];
  issues: StoredIssue[];
  mergedInto: ReadonlyMap<string, string>;
  releases: StoredRelease[];
}

export const ORG = 'acme';
export const IN_ORG = '/organizations/{org}';
export const NOT_FOUND = refusal(404, 'The requested resource does not exist');
export const FORBIDDEN = refusal(403, 'You do not have permission to perform this action.');

export function ok(body: unknown): Answer {
  return { status: 200, body };
}

export function refusal(status: number, detail: unknown): Answer {
  return { status, body: { detail } };
}

/** Both links are always sent; `results` says whether one leads anywhere. */
export function page({ pageSize }: Server, { url }: Request, items: unknown[]): Answer {
  const size = Math.min(pageSize, Number(url.searchParams.get('limit') ?? 100));
  const offset = Number(url.searchParams.get('cursor')?.split(':')[1] ?? 0);
  const link = (rel: string, to: number, results: boolean) => {
    const cursor = `0:${to}:${rel === 'next' ? 0 : 1}`;
    const target = new URL(url);
    target.searchParams.set('cursor', cursor);
    return `<${target.href}>; rel="${rel}"; results="${String(results)}"; cursor="${cursor}"`;
  };
  const links = [
    link('previous', Math.max(0, offset - size), offset > 0),
    link('next', offset + size, offset + size < items.length),
  ];
  return { ...ok(items.slice(offset, offset + size)), headers: { link: links.join(', ') } };
}
