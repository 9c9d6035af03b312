import { BugbotError } from '@bugbot/core';
import type { Evidence, HiddenWords, OnProgress, OutFolder } from '@bugbot/core/internal';
import type { PatchPolicy } from '@bugbot/proof/internal';
import type { Budget } from '@bugbot/sandbox';
import type { Repository } from '@bugbot/workspace';

export interface FixSettings extends Omit<PatchPolicy, 'secrets'> {
  dryRun: boolean;
  maxIssues: number;
  /** How many of bugbot's pull requests may be open. Without it, any number. */
  maxOpenPrs?: number;
  /** A person named the issues: only a pull request that is not bugbot's keeps one from being taken. */
  namedByPerson: boolean;
  revisitAfterMs: number;
  /** The period that an issue's event count covers, such as `24h`. */
  period: string;
  eventDetail: 'shapes' | 'values';
  additionalInstructions: string | null;
  concurrency: number;
  attempts: number;
  issueTimeoutMs: number;
  testTimeoutMs: number;
  minEvidence: Evidence;
  /** Whether crashes go to the model even where the project has tests that cannot run. */
  goesOnWithoutTests?: boolean;
  challenge: boolean;
  /** Whether test runs would meet in a service, such as a database. */
  sharesServices: boolean;
}

/** What every stage is given. */
export interface FixContext {
  repository: Repository;
  out: OutFolder;
  settings: FixSettings;
  budget: Budget;
  /** The run's own secrets, which nothing that it writes may hold. */
  secrets: readonly string[];
  /** The words of production events that a patch may not hold. */
  refusedWords?: HiddenWords;
  now: () => Date;
  signal: AbortSignal;
  onProgress: OnProgress;
}

/** Whether an error would fail every other issue too. Any other costs only its own issue. */
export function endsTheRun(error: unknown): error is BugbotError & { kind: 'access' | 'setup' } {
  return error instanceof BugbotError && (error.kind === 'access' || error.kind === 'setup');
}
