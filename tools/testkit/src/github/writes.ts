import type { Request } from '../stand-in.js';
import { records } from './route.js';

/** Whether a request could change the repository or a pull request. */
export function isWrite({ method, url: { pathname }, json, bytes }: Request): boolean {
  if (method === 'GET') return false;
  if (pathname === '/api/graphql') return /^\s*mutation/.test(String(records([json])[0]?.query));
  // Before a large push, git probes with an empty packet.
  if (pathname.endsWith('/git-receive-pack')) return bytes.length > '0000'.length;
  return pathname.includes('/repos/');
}
