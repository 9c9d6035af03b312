import { isLoopback } from '@bugbot/core/internal';

/** Null where there is no URL, or it names another machine. */
export function loopbackPort(url: string | null | undefined): number | null {
  if (!url || !URL.canParse(url)) return null;
  const { hostname, port, protocol } = new URL(url);
  if (!isLoopback(hostname)) return null;
  return Number(port || (protocol === 'https:' ? 443 : 80));
}
