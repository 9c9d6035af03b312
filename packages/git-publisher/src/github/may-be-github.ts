import { withTimeout } from '../with-timeout.js';

const TIMEOUT_MS = 10_000;
const GONE = 410;

/**
 * Asks without a token. GitLab, whose URLs look the same, answers 410 below /api/v3. A server that
 * cannot be reached passes, so that the request that follows says why.
 */
export async function mayBeGitHub(apiUrl: string, signal?: AbortSignal): Promise<boolean> {
  try {
    const { status, body } = await fetch(`${apiUrl}/meta`, {
      signal: withTimeout(signal, TIMEOUT_MS),
    });
    await body?.cancel();
    return status !== GONE;
  } catch {
    signal?.throwIfAborted();
    return true;
  }
}
