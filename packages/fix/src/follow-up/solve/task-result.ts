import type { Verdict } from '../../issues/verdict.js';
import type { NotReworked, Reworked } from '../branch/rework.js';

/** Its verdicts may be of deferrals too. */
type Done = Omit<Reworked, 'verdicts'> & { verdicts: Verdict[] };

/** What became of a task. Its texts are not redacted yet. */
export type TaskResult = (Done | NotReworked) & {
  /** The issues that it concerned. */
  shortIds?: string[];
  /** The agent's words for the thread. */
  answer?: string | null;
  /** A task that is done in one fix may have been refused in another. */
  failure?: string | null;
  houseRule?: string | null;
};

export function doneTask(reason: string, branch: Done['branch'], verdicts: Verdict[] = []): Done {
  return { outcome: 'done', reason, branch, verdicts, declined: [], needless: [] };
}

export function declinedTask(reason: string): NotReworked {
  return { outcome: 'declined', reason, failure: null };
}

export function failedTask(reason: string): NotReworked {
  return { outcome: 'failed', reason, failure: null };
}

export function postponedTask(reason: string): NotReworked {
  return { outcome: 'postponed', reason, failure: null };
}

export function overBudgetTask(reason: string): NotReworked {
  return { ...postponedTask(reason), isOverBudget: true };
}
