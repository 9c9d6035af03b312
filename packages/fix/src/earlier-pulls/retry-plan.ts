import { groupBy, ShortIdSchema, type OutFolder } from '@bugbot/core/internal';
import * as v from 'valibot';
import { PullBranch } from '../follow-up/branch/pull-branch.js';
import { PullPlanSchema } from '../follow-up/plan/follow-up-plan.js';
import type { Task } from '../follow-up/task.js';
import { VerdictSchema } from '../issues/verdict.js';
import type { Plan } from '../plan/plan.js';
import { sourceFailure } from '../plan/select-issues.js';
import { safeResult } from '../publish/inspect.js';
import type { FixContext } from '../stages/fix-context.js';
import { missingStageFile, readStageFile } from '../stages/stage-files.js';
import type { Stage } from '../stages/stage.js';
import { loadPlan } from '../plan/load-plan.js';
import { openForWork, type EarlierPullParts } from './open-for-work.js';

const RETRY_PLAN_FILE = 'retries.json';

const RetrySchema = v.object({
  /** The first issue's short id, by which `group` names it. */
  id: ShortIdSchema,
  /** It has no task where only its body is out of date. */
  pull: PullPlanSchema,
  /** What its notes say of the issues. */
  before: v.array(VerdictSchema),
});

const RetryPlanSchema = v.object({
  version: v.literal(1),
  run: v.string(),
  retries: v.array(RetrySchema),
  /** For the issues whose pull request could not be read. */
  failures: v.array(VerdictSchema),
});

export type Retry = v.InferOutput<typeof RetrySchema>;
export type RetryPlan = v.InferOutput<typeof RetryPlanSchema>;

/** Fetches and briefs the open pull requests that the plan goes back to. */
export const retryPlanStage: Stage<Plan, RetryPlan, EarlierPullParts> = {
  load: loadPlan,
  schema: RetryPlanSchema,
  fileOf: () => RETRY_PLAN_FILE,
  async run(context, parts, plan, save) {
    const planned: RetryPlan = { version: 1, run: plan.startedAt, retries: [], failures: [] };
    for (const [number, held] of groupBy(plan.inEarlierPulls ?? [], (one) => one.number)) {
      try {
        planned.retries.push(await planRetry(context, parts, plan, { number, held }));
      } catch (error) {
        for (const one of held) planned.failures.push(await sourceFailure(context, one, error));
      }
    }
    await save(planned);
    return {};
  },
};

export async function loadRetryPlan(out: OutFolder, plan: Plan): Promise<RetryPlan> {
  const run = plan.startedAt;
  if (!plan.inEarlierPulls?.length) return { version: 1, run, retries: [], failures: [] };
  const found = await readStageFile(out, RETRY_PLAN_FILE, RetryPlanSchema);
  if (found?.run !== run) throw missingStageFile(out, RETRY_PLAN_FILE, 'plan');
  return found;
}

async function planRetry(
  context: FixContext,
  parts: EarlierPullParts,
  { startedAt, issues }: Plan,
  { number, held }: { number: number; held: NonNullable<Plan['inEarlierPulls']> },
): Promise<Retry> {
  const retried = held.filter(({ isRetried }) => isRetried);
  const tasks =
    retried.length > 0
      ? [
          retryTask(
            retried.map(({ notedAs }) => notedAs),
            startedAt,
          ),
        ]
      : [];
  const pull = await openForWork(context, parts, { number, tasks, startedAt });
  const { notes } = await PullBranch.read(context.repository, pull);
  const before = retried.map(async ({ shortId, notedAs }) => {
    const verdict = notes.get(notedAs)?.verdict;
    const issue = issues.find((one) => one.shortId === shortId);
    // People can edit a note.
    return verdict && issue
      ? [(await safeResult(context, { issue, event: null, verdict })).verdict]
      : [];
  });
  return {
    id: retried[0]?.shortId ?? held[0]?.shortId ?? '',
    pull,
    before: (await Promise.all(before)).flat(),
  };
}

/** Nobody's message stands behind it, so its answer goes to the conversation. */
function retryTask(shortIds: string[], startedAt: string): Task {
  const text = `Try ${shortIds.join(', ')} again: look at the crash afresh, and leave the best fix that you can find.`;
  const message = { kind: 'comment', id: 0, threadId: null } as const;
  return {
    ...{ id: `retry-${Date.parse(startedAt)}`, kind: 'revise', shortIds, place: null, thread: [] },
    isLimited: true,
    origin: { message, author: 'bugbot fix', text },
  };
}
