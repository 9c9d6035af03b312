import { CrashEventSchema, IssueSchema } from '@bugbot/core/internal';
import * as v from 'valibot';
import { StoredRecipeSchema } from '../environment/stored-recipe.js';
import { VerdictSchema } from '../issues/verdict.js';
import { PlacementSchema } from '../report/run-summary.js';

export const PublishedSchema = v.object({
  version: v.literal(1),
  results: v.array(
    v.object({ issue: IssueSchema, event: v.nullable(CrashEventSchema), verdict: VerdictSchema }),
  ),
  placements: v.array(PlacementSchema),
  recipe: StoredRecipeSchema,
});

export type Published = v.InferOutput<typeof PublishedSchema>;
