import { sendsPack } from '../host/git-server.js';
import type { Request } from '../stand-in.js';
import { records } from './route.js';

/** Whether a request could change the repository or a pull request. */
export function isWrite(request: Request): boolean {
  const { method, json } = request;
  const { pathname } = request.url;
  if (method === 'GET') return false;
  if (pathname === '/api/graphql') return /^\s*mutation/.test(String(records([json])[0]?.query));
  return sendsPack(request) || pathname.includes('/repos/');
}
