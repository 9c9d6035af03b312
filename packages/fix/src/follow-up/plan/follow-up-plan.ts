import type { OutFolder } from '@bugbot/core';
import * as v from 'valibot';
import { CommitSchema, PlanSchema } from '../../plan/plan.js';
import { missingStageFile, readStageFile } from '../../stages/stage-files.js';
import { NoticeSchema, PushedTaskSchema, TaskSchema } from '../task.js';

export const FOLLOW_UP_PLAN_FILE = 'follow-up-plan.json';

const link = { number: v.pipe(v.number(), v.integer()), url: v.pipe(v.string(), v.url()) };

/** A pull request with tasks, pushed tasks or a stale body. */
export const PullPlanSchema = v.object({
  ...link,
  branch: v.string(),
  head: CommitSchema,
  baseBranch: v.string(),
  baseTip: CommitSchema,
  /** `readMarker` finds a marker in it. */
  body: v.string(),
  /** The body describes another commit than `head`. */
  isBodyStale: v.boolean(),
  /** In the order of work: rebase, drop, allow, revise, repair. */
  tasks: v.array(TaskSchema),
  /** A run pushed these and ended before it answered. They need no more work. */
  pushed: v.array(PushedTaskSchema),
  /**
   * The marker's issues, briefed and shaped. The issues of one commit are one group. Its base is
   * `baseTip` where there is a rebase task, and else the commit that the branch last took from there.
   */
  plan: PlanSchema,
});

/** Every pull request that was looked at. */
const SeenPullSchema = v.object({
  ...link,
  /** Of its head when the run began. `unknown` where there are none, or some cannot be read. */
  checks: v.picklist(['passed', 'failed', 'running', 'awaiting-approval', 'unknown']),
  notices: v.array(NoticeSchema),
  /** Why it could not be planned. Nothing is answered, so the next run tries again. */
  failure: v.nullable(v.string()),
});

export const FollowUpPlanSchema = v.object({
  version: v.literal(1),
  startedAt: v.pipe(v.string(), v.isoTimestamp()),
  /** The commit whose config file the run obeys. */
  configCommit: CommitSchema,
  seen: v.array(SeenPullSchema),
  pulls: v.array(PullPlanSchema),
});

export type PullPlan = v.InferOutput<typeof PullPlanSchema>;
export type SeenPull = v.InferOutput<typeof SeenPullSchema>;
export type FollowUpPlan = v.InferOutput<typeof FollowUpPlanSchema>;

export async function readFollowUpPlan(out: OutFolder): Promise<FollowUpPlan> {
  const plan = await readStageFile(out, FOLLOW_UP_PLAN_FILE, FollowUpPlanSchema);
  if (!plan) throw missingStageFile(out, FOLLOW_UP_PLAN_FILE, 'plan');
  return plan;
}
