import { PatchSchema, ShortIdSchema } from '@bugbot/core/internal';
import * as v from 'valibot';

const shortIds = v.pipe(v.array(ShortIdSchema), v.nonEmpty());

/** One call of a `PullBranch` method. */
const BranchEditSchema = v.variant('kind', [
  v.object({
    kind: v.literal('with'),
    shortIds,
    patch: PatchSchema,
    subject: v.nullable(v.string()),
  }),
  v.object({ kind: v.literal('without'), shortIds }),
  v.object({ kind: v.literal('deferral'), shortId: ShortIdSchema }),
  v.object({ kind: v.literal('rebased') }),
]);

/**
 * What was done to a branch, in order. The stage that pushes does it again on its own reading of
 * the branch, so nothing that it is handed can make it rewrite a person's commit.
 */
export const BranchEditsSchema = v.array(BranchEditSchema);

export type BranchEdit = v.InferOutput<typeof BranchEditSchema>;
