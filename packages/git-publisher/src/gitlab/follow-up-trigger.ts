import * as v from 'valibot';

const NumberedSchema = v.object({ iid: v.number() });

const MergeRequestHookSchema = v.object({
  object_kind: v.literal('merge_request'),
  object_attributes: NumberedSchema,
});
const OtherHookSchema = v.object({
  object_kind: v.string(),
  merge_request: v.nullish(NumberedSchema),
});

/** Who wrote a note does not matter: the run reads all of them, and asks GitLab for each role. */
export function gitlabFollowUpTrigger(payload: unknown): number[] | null | string {
  if (v.is(MergeRequestHookSchema, payload)) return [payload.object_attributes.iid];
  if (!v.is(OtherHookSchema, payload)) return 'The event is not one that GitLab sends.';
  if (payload.merge_request) return [payload.merge_request.iid];
  // A branch's pipeline names no merge request, and a push to a base can give any a conflict.
  const mayBeAboutAny = ['pipeline', 'push'].includes(payload.object_kind);
  return mayBeAboutAny ? null : 'The event is not about a merge request.';
}
