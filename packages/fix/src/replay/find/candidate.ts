import type { Issue } from '@bugbot/core';
import { ecosystemOf, isTestSide } from '@bugbot/test-environment/internal';
import type { Commit } from '@bugbot/workspace/internal';
import type { ReplayCase } from '../replay-case.js';

/** A commit that may have fixed a crash. */
export interface CandidateCommit {
  commit: Commit;
  origin: ReplayCase['origin'];
  /** The tracker's issue that it is said to fix. */
  issue: Issue | null;
}

export function subjectOf({ message }: Commit): string {
  return message.split('\n', 1).join();
}

export function isProductCode(file: string): boolean {
  return ecosystemOf(file) !== undefined && !isTestSide(file);
}

export function isTestCode(file: string): boolean {
  return ecosystemOf(file) !== undefined && isTestSide(file);
}

/** Whether its language keeps tests inside the product's files. */
export function mayHoldTests(file: string): boolean {
  return ecosystemOf(file)?.splitTests !== undefined;
}
