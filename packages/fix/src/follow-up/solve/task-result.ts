import type { NotReworked, Reworked } from '../branch/rework.js';

/** What became of a task. Its texts are not redacted yet. */
export type TaskResult = (Reworked | NotReworked) & {
  /** The issues that it concerned. */
  shortIds?: string[];
  /** The agent's words for the thread. */
  answer?: string | null;
  houseRule?: string | null;
};

export function declinedTask(reason: string): NotReworked {
  return { outcome: 'declined', reason, failure: null };
}

export function postponedTask(reason: string): NotReworked {
  return { outcome: 'postponed', reason, failure: null };
}
