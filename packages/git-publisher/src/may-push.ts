import { withTimeout } from './with-timeout.js';

const TIMEOUT_MS = 30_000;

/**
 * Makes the first request of a push, which only lists refs but already needs write access. An API
 * cannot tell: it gives the user's rights, whatever the token is limited to.
 */
export async function mayPush(
  { url, token }: { url: string; token: string },
  signal: AbortSignal | undefined,
): Promise<boolean | null> {
  const response = await fetch(`${url}/info/refs?service=git-receive-pack`, {
    headers: { authorization: `Basic ${btoa(`x-access-token:${token}`)}` },
    redirect: 'manual',
    signal: withTimeout(signal, TIMEOUT_MS),
  }).catch(() => null);
  signal?.throwIfAborted();
  if (!response) return null;
  await response.body?.cancel();
  if ([401, 403].includes(response.status)) return false;
  return response.ok || null;
}
