import type { CaseResult } from '../case-result.js';

/** Why a crash has no result yet. The next run takes it again. */
export interface Unfinished {
  cause: 'budget' | 'outage' | 'environment' | 'stopped';
  reason: string;
}

interface Trouble {
  /** The budget's sentence, once it is used up. */
  exhausted: string | null;
  outage: string | null;
}

/** Null where the result is the model's own, to be counted and saved. */
export function cutShort(result: CaseResult, { exhausted, outage }: Trouble): Unfinished | null {
  const { outcome, cause, challenge, reason, usage } = result;
  const lacksAnswer = cause === 'budget' || challenge === 'not-run' || outcome === 'failed';
  if (lacksAnswer && exhausted) return { cause: 'budget', reason: exhausted };
  if (outage) return { cause: 'outage', reason: outage };
  // An agent's CLI can wait for a provider that is down until its own time is up.
  if (cause === 'timeout' && usage.outputTokens === 0) {
    return { cause: 'outage', reason: 'The model gave no answer within issue-timeout.' };
  }
  const isOwnFailure = cause === 'timeout' || cause === 'agent';
  const couldNotTry = outcome === 'skipped' || (outcome === 'failed' && !isOwnFailure);
  return couldNotTry ? { cause: 'environment', reason } : null;
}
