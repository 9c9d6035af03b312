import * as v from 'valibot';

const NumberedSchema = v.object({ number: v.number() });

const FollowUpEventSchema = v.object({
  pull_request: v.optional(NumberedSchema),
  issue: v.optional(v.object({ number: v.number(), pull_request: v.nullish(v.object({})) })),
  workflow_run: v.optional(
    v.object({ pull_requests: v.nullish(v.array(v.nullable(NumberedSchema)), []) }),
  ),
});

/**
 * Who wrote a comment does not matter: an event can replace one that was waiting for the same pull
 * request, so its run must do the other's work too.
 */
export function readFollowUpTrigger(payload: unknown): number[] | null | string {
  const parsed = v.safeParse(FollowUpEventSchema, payload);
  if (!parsed.success) return 'The event is not one that GitHub sends.';
  const { pull_request: pull, issue, workflow_run: run } = parsed.output;
  if (pull) return [pull.number];
  if (issue) return issue.pull_request ? [issue.number] : 'The event is not about a pull request.';
  // GitHub can leave the list empty, so such a run may be about any.
  const numbers = run?.pull_requests.flatMap((one) => one?.number ?? []) ?? [];
  return numbers.length > 0 ? numbers : null;
}
