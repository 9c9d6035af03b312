import { withTimeout } from '../with-timeout.js';

const TIMEOUT_MS = 10_000;
const NO_SUCH_API = [404, 410];

/**
 * Asks without a token. An Enterprise Server answers with JSON, or 401 in private mode. GitLab, whose
 * URLs look the same, answers 410, and a server with GitLab under a prefix 404 or a page of its own.
 * A server that cannot be reached passes, so that the request that follows says why.
 */
export async function mayBeGitHub(apiUrl: string, signal?: AbortSignal): Promise<boolean> {
  try {
    const { ok, status, headers, body } = await fetch(`${apiUrl}/meta`, {
      signal: withTimeout(signal, TIMEOUT_MS),
    });
    await body?.cancel();
    const isJson = headers.get('content-type')?.includes('json') ?? false;
    return ok ? isJson : !NO_SUCH_API.includes(status);
  } catch {
    signal?.throwIfAborted();
    return true;
  }
}
