import { setTimeout as sleep } from 'node:timers/promises';
import { BugbotError, messageOf } from '@bugbot/core/internal';
import { totalTokens } from './budget.js';
import { repeat } from './repeat.js';
import type { AttemptEnd, Claim, Execute, RunStore } from './run-store.js';
import { NOT_STARTED } from './stored-run.js';

/** Others take a run back after this many missed heartbeats. Its worker gives up after half. */
export const LEASE_BEATS = 30;

const FINISH_TRIES = 10;

interface RunAttemptParts {
  store: RunStore;
  execute: Execute;
  heartbeatMs: number;
  /** Aborts the run, which goes back to the queue. */
  shutDown: AbortSignal;
  onError: (error: unknown) => void;
}

/** Executes a claimed run, holds the claim meanwhile, and stores how it ended. */
export async function attemptRun(parts: RunAttemptParts, claim: Claim): Promise<AttemptEnd> {
  const { store, execute, heartbeatMs, shutDown, onError } = parts;
  let live = NOT_STARTED;
  const interrupt = new AbortController();
  const abort = (why: string) => interrupt.abort(new BugbotError('interrupted', why));
  const onShutDown = () => abort('bugbot is shutting down.');
  shutDown.addEventListener('abort', onShutDown);
  const lease = setTimeout(
    () => abort('The database has not answered, so another worker may take this run.'),
    (heartbeatMs * LEASE_BEATS) / 2,
  );
  const finished = new AbortController();
  const beating = repeat({ everyMs: heartbeatMs, until: finished.signal, onError }, async () => {
    const standing = await store.heartbeat(claim, live);
    lease.refresh();
    if (standing === 'cancelled') abort('The run was cancelled.');
    if (standing === 'lost') abort('Another worker has taken this run.');
  });

  let end: AttemptEnd;
  try {
    shutDown.throwIfAborted();
    const { usage, ...result } = await execute({
      ...claim.work,
      signal: interrupt.signal,
      onUpdate: (update) => (live = { ...live, ...update }),
    });
    // A run that was cut off may report less than it was seen to spend.
    if (totalTokens(usage) >= totalTokens(live.usage)) live = { ...live, usage };
    end = result;
  } catch (error) {
    const errorKind = error instanceof BugbotError ? error.kind : 'bug';
    end = {
      state: 'failed',
      errorKind,
      summary: messageOf(error),
      report: null,
      isModelDown: false,
    };
  }
  if (end.state === 'failed') {
    if (shutDown.aborted) end.cutOff = 'stopped';
    else if (interrupt.signal.aborted) end.cutOff = 'lost';
  }

  // A result that is not stored means that the run is paid for twice.
  for (let tries = 1; ; tries += 1) {
    try {
      await store.finish(claim, live, end);
      break;
    } catch (error) {
      onError(error);
      if (tries === FINISH_TRIES || shutDown.aborted) break;
      await sleep(heartbeatMs);
    }
  }
  finished.abort();
  await beating;
  clearTimeout(lease);
  shutDown.removeEventListener('abort', onShutDown);
  return end;
}
