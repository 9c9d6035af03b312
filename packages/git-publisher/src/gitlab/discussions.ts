import * as v from 'valibot';
import { AccountSchema } from './accounts.js';
import type { GitLabApi } from './gitlab-api.js';

const text = v.nullish(v.string(), '');
const flag = v.nullish(v.boolean(), false);
const line = v.nullish(v.number(), null);

/** A line's code is the file's hash, its old number and its new one, with `_` between. */
const RangeEndSchema = v.nullish(v.object({ line_code: text }), null);

const NoteSchema = v.object({
  id: v.number(),
  body: text,
  author: v.nullish(AccountSchema, null),
  created_at: v.string(),
  /** GitLab's own record of what the author did, such as a push. */
  system: flag,
  /** Only members can read it. */
  internal: flag,
  resolvable: flag,
  resolved: flag,
  resolved_by: v.nullish(AccountSchema, null),
  /** GitLab moves it along with each push, until its line changes. A file's or an image's has no line. */
  position: v.nullish(
    v.object({
      ...{ base_sha: text, head_sha: text, old_path: text, new_path: text },
      ...{ old_line: line, new_line: line },
      line_range: v.nullish(v.object({ start: RangeEndSchema, end: RangeEndSchema }), null),
    }),
    null,
  ),
});

export const DiscussionSchema = v.object({
  id: v.string(),
  /** A comment that is no thread. A reply makes it one. */
  individual_note: flag,
  notes: v.array(NoteSchema),
});

export type DiscussionNote = v.InferOutput<typeof NoteSchema>;
export type Discussion = v.InferOutput<typeof DiscussionSchema>;

/** Every note of a merge request, by thread. Those of a review that is not yet sent are not among them. */
export function listDiscussions(api: GitLabApi, number: number): Promise<Discussion[]> {
  return api.list(
    `read the comments on merge request !${number}`,
    DiscussionSchema,
    (rest, project, paging) => rest.MergeRequestDiscussions.all(project, number, paging),
  );
}
