import { ChangedTestSchema } from '@bugbot/proof/internal';
import * as v from 'valibot';

/** What a deferral keeps of a patch that was not accepted. It outlasts `out`, in the note. */
export const RefusedPatchSchema = v.object({
  /** For `git apply`. Null where it is too long, or the patch policy refuses it. */
  diff: v.nullable(v.string()),
  /** The agent's root cause. The verdict's own reason says why the patch was refused. */
  rootCause: v.string(),
  testFiles: v.array(v.string()),
  /** With any, nothing else stands against the patch, and `/bugbot allow` lets it through. */
  changedTests: v.array(ChangedTestSchema),
});

export type RefusedPatch = v.InferOutput<typeof RefusedPatchSchema>;
