import { CrashEventSchema, IssueSchema, PatchSchema } from '@bugbot/core/internal';
import * as v from 'valibot';

export const ReplayCaseSchema = v.object({
  /** The team's fix. */
  commit: v.string(),
  /** Its first parent, which still has the crash. */
  parent: v.string(),
  /** For people only: it tells the fix. */
  subject: v.string(),
  origin: v.picklist(['sentry', 'message', 'history', 'named']),
  /** Its `id` is null where the event was made from a test's throw. */
  issue: IssueSchema,
  /** As an `IssueSource` gives it: its frames are not mapped yet. */
  event: CrashEventSchema,
  codeMappings: v.optional(
    v.array(
      v.object({
        stackRoot: v.string(),
        sourceRoot: v.string(),
        repository: v.nullable(v.string()),
      }),
    ),
  ),
  /** All that the commit changed, tests included. */
  teamPatch: PatchSchema,
  /** The files of `teamPatch` to run as tests. A fix of a Sentry issue may have none. */
  testFiles: v.array(v.string()),
});

/** A past crash with the team's own fix. */
export type ReplayCase = v.InferOutput<typeof ReplayCaseSchema>;

/** A commit or an issue that was looked at and gave no case. */
export interface PassedOver {
  /** Null for an issue whose fix is not in this repository. */
  commit: string | null;
  subject: string;
  reason: string;
}
