// Which webhooks may give one of bugbot's pull requests a task. The follow-up workflow has the same rules.
import * as v from 'valibot';
import { BRANCH_PREFIX } from '../branch-prefix.js';

const FAILED = ['failure', 'timed_out', 'startup_failure', 'error'];

const text = v.nullish(v.string(), '');
const ownBranch = v.pipe(v.string(), v.startsWith(BRANCH_PREFIX));
const person = v.object({ type: v.optional(v.pipe(v.string(), v.notValue('Bot'))) });
const ownPull = v.object({ number: v.number(), head: v.object({ ref: ownBranch }) });
const failure = v.picklist(FAILED);
const pulls = v.nullish(v.array(v.nullable(v.object({ number: v.number() }))), []);
const hasCommand = (body: string) => body.toLowerCase().includes('/bugbot');
/** With a person's token, bugbot's answers are that person's comments. */
const remark = v.pipe(text, v.excludes('<!-- bugbot'));

const CommentSchema = v.object({
  action: v.literal('created'),
  sender: person,
  issue: v.object({
    number: v.number(),
    pull_request: v.object({}),
    state: v.literal('open'),
    // This payload names no branch.
    body: v.pipe(v.string(), v.includes('<!-- bugbot {')),
  }),
  comment: v.object({ body: v.pipe(remark, v.check(hasCommand)) }),
});
const InlineCommentSchema = v.object({
  action: v.literal('created'),
  sender: person,
  pull_request: ownPull,
  comment: v.object({ body: remark }),
});
const ReviewSchema = v.object({
  action: v.literal('submitted'),
  sender: person,
  pull_request: ownPull,
  review: v.pipe(
    v.object({ state: v.string(), body: text }),
    v.check(({ state, body }) => state === 'changes_requested' || hasCommand(body)),
  ),
});
const RunSchema = v.object({ head_branch: ownBranch, conclusion: failure, pull_requests: pulls });
const RedCheckSchema = v.union([
  v.object({ action: v.literal('completed'), workflow_run: RunSchema }),
  v.object({ action: v.literal('completed'), check_suite: RunSchema }),
]);
const RedStatusSchema = v.object({
  state: failure,
  branches: v.pipe(
    v.array(v.object({ name: v.string() })),
    v.someItem(({ name }) => v.is(ownBranch, name)),
  ),
});

/** The pull requests that a payload concerns. Null stands for one that it does not name. */
export function pullsWithFeedback(payload: unknown): (number | null)[] {
  if (v.is(CommentSchema, payload)) return [payload.issue.number];
  if (v.is(InlineCommentSchema, payload) || v.is(ReviewSchema, payload)) {
    return [payload.pull_request.number];
  }
  const { success, output } = v.safeParse(RedCheckSchema, payload);
  if (!success) return v.is(RedStatusSchema, payload) ? [null] : [];
  const run = 'workflow_run' in output ? output.workflow_run : output.check_suite;
  return [run.pull_requests[0]?.number ?? null];
}
