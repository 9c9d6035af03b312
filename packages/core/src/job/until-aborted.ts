import { once, setMaxListeners } from 'node:events';

/** Stops waiting for `work` at an abort. For work that cannot be cancelled. */
export async function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  // Any number of requests may wait on one signal, and Node warns of more than ten.
  setMaxListeners(0, signal);
  const done = new AbortController();
  try {
    await Promise.race([work, signal.aborted || once(signal, 'abort', { signal: done.signal })]);
    signal.throwIfAborted();
    return await work;
  } finally {
    done.abort();
  }
}
