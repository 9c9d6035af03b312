import type { CodeMapping, CrashEvent, Issue, Patch } from '@bugbot/core/internal';

/** A past crash with the team's own fix. */
export interface ReplayCase {
  /** The team's fix. */
  commit: string;
  /** Its first parent, which still has the crash. */
  parent: string;
  /** For people only: it tells the fix. */
  subject: string;
  origin: 'sentry' | 'message' | 'history' | 'named';
  /** Its `id` is null where the event was made from a test's throw. */
  issue: Issue;
  /** As an `IssueSource` gives it: its frames are not mapped yet. */
  event: CrashEvent;
  codeMappings?: CodeMapping[];
  /** All that the commit changed, tests included. */
  teamPatch: Patch;
  /** The files of `teamPatch` to run as tests. A fix of a Sentry issue may have none. */
  testFiles: string[];
}

/** A commit or an issue that was looked at and gave no case. */
export interface PassedOver {
  /** Null for an issue whose fix is not in this repository. */
  commit: string | null;
  subject: string;
  reason: string;
}
