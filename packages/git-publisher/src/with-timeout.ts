/** Aborts with `signal`, or after `ms`. */
export function withTimeout(signal: AbortSignal | undefined, ms: number): AbortSignal {
  const timeout = AbortSignal.timeout(ms);
  // Node 20 garbage-collects a time-out that only `any` refers to, unless it has a listener.
  timeout.addEventListener('abort', () => undefined);
  return AbortSignal.any(signal ? [signal, timeout] : [timeout]);
}
