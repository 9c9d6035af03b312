// Which webhooks may give one of bugbot's merge requests a task.
import * as v from 'valibot';
import { BRANCH_PREFIX } from '../branch-prefix.js';

const ownBranch = v.pipe(v.string(), v.startsWith(BRANCH_PREFIX));
const ownRequest = v.pipe(
  v.object({
    iid: v.number(),
    state: v.literal('opened'),
    source_branch: ownBranch,
    source_project_id: v.number(),
    target_project_id: v.number(),
  }),
  v.check((request) => request.source_project_id === request.target_project_id),
);

const NoteHookSchema = v.object({
  object_kind: v.literal('note'),
  merge_request: ownRequest,
  object_attributes: v.pipe(
    v.object({
      // Servers that tell of no edits send no action.
      action: v.optional(v.literal('create')),
      system: v.nullish(v.literal(false)),
      internal: v.nullish(v.literal(false)),
      type: v.nullish(v.string()),
      // The payload does not say whether its user is a bot, so bugbot's notes are told by their marker.
      note: v.pipe(v.string(), v.excludes('<!-- bugbot')),
    }),
    v.check(({ type, note }) => type === 'DiffNote' || note.toLowerCase().includes('/bugbot')),
  ),
});
/** GitLab tells of a submitted review from 19.3 on. */
const ChangesRequestedSchema = v.object({
  object_kind: v.literal('merge_request'),
  object_attributes: ownRequest,
  changes: v.object({ reviewers: v.nonNullish(v.unknown()) }),
  reviewers: v.pipe(
    v.array(v.object({ state: v.nullish(v.string()) })),
    v.someItem(({ state }) => state === 'requested_changes'),
  ),
});
const RedPipelineSchema = v.object({
  object_kind: v.literal('pipeline'),
  // For a merge request's pipeline too, `ref` is the source branch.
  object_attributes: v.object({ ref: ownBranch, status: v.literal('failed') }),
  merge_request: v.nullish(ownRequest),
});

/** The merge requests that a payload concerns. Null stands for one that it does not name. */
export function requestsWithFeedback(payload: unknown): (number | null)[] {
  if (v.is(NoteHookSchema, payload)) return [payload.merge_request.iid];
  if (v.is(ChangesRequestedSchema, payload)) return [payload.object_attributes.iid];
  return v.is(RedPipelineSchema, payload) ? [payload.merge_request?.iid ?? null] : [];
}
