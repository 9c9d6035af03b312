import { ShortIdSchema, UsageSchema, type OutFolder } from '@bugbot/core/internal';
import * as v from 'valibot';
import { VerdictSchema } from '../../issues/verdict.js';
import { CommitSchema } from '../../plan/plan.js';
import { readStageFile } from '../../stages/stage-files.js';
import { BranchEditsSchema } from '../branch/branch-edit.js';
import type { PullAction } from '../follow-up-stage.js';
import type { PullPlan } from '../plan/follow-up-plan.js';
import { ActionKindSchema, ActionOutcomeSchema, TaskIdSchema } from '../task.js';

const NamedTaskSchema = v.object({
  taskIds: v.array(TaskIdSchema),
  kind: ActionKindSchema,
  /** bugbot's own words, on one line. */
  reason: v.string(),
});

/** A task that is left unanswered, so that the next run takes it again. */
const PostponedSchema = v.object({
  ...NamedTaskSchema.entries,
  isOverBudget: v.optional(v.boolean()),
});

/** What became of a task. Its texts are redacted, and have yet to be escaped. */
const ActionSchema = v.object({
  ...NamedTaskSchema.entries,
  outcome: ActionOutcomeSchema,
  /** The issues that it concerned. */
  shortIds: v.array(ShortIdSchema),
  /** It changed the branch. */
  isPushed: v.boolean(),
  /** The agent's words for the thread, in Markdown. */
  answer: v.nullable(v.string()),
  /** What a check printed when it refused the change. */
  failure: v.nullable(v.string()),
  /** A line to offer for the project's instructions. */
  houseRule: v.nullable(v.string()),
});

export const RevisionSchema = v.object({
  version: v.literal(1),
  /** The plan's `startedAt`, by which a file of another run is told apart. */
  run: v.string(),
  number: v.pipe(v.number(), v.integer()),
  /** What `edits` start from. */
  head: CommitSchema,
  /** Empty where there is nothing to push. */
  edits: BranchEditsSchema,
  /** Of the issues that were proved again. The others' are in their notes. */
  verdicts: v.array(VerdictSchema),
  /** Taken out at a person's word. */
  declined: v.array(ShortIdSchema),
  /** Taken out and not declined: the base no longer has the fault, or it built on a dropped fix. */
  needless: v.array(ShortIdSchema),
  actions: v.array(ActionSchema),
  postponed: v.array(PostponedSchema),
  /** Spent on this pull request. */
  usage: UsageSchema,
  /** What postponed a task, unless that was the budget. */
  error: v.nullable(
    v.object({ kind: v.picklist(['setup', 'access', 'provider']), message: v.string() }),
  ),
});

export type RevisionAction = v.InferOutput<typeof ActionSchema>;
/** All that the solve stage made of one pull request. */
export type Revision = v.InferOutput<typeof RevisionSchema>;

export function postponedActions({ postponed }: Revision): PullAction[] {
  return postponed.map(({ kind, reason, isOverBudget }) => ({
    ...{ kind, outcome: 'failed' as const, reason },
    ...(isOverBudget && { isOverBudget }),
  }));
}

export function revisionFile(number: number): string {
  return `revisions/${number}.json`;
}

/** Null where the solve stage of this run has left none for this head. */
export async function loadRevision(
  out: OutFolder,
  run: string,
  { number, head }: Pick<PullPlan, 'number' | 'head'>,
): Promise<Revision | null> {
  const found = await readStageFile(out, revisionFile(number), RevisionSchema);
  return found?.run === run && found.number === number && found.head === head ? found : null;
}
