import { BugbotError, oneLine, type Environment } from '@bugbot/core/internal';
import * as v from 'valibot';
import type { ReviewTrigger } from '../pull-request-review.js';
import { TOKEN_USER } from './accounts.js';

const text = v.nullish(v.string());
const number = v.nullish(v.number());
const flag = v.nullish(v.boolean());

/** What a review reads of a merge request's or a note's webhook. */
export const MergeRequestEventSchema = v.object({
  object_kind: v.string(),
  user: v.nullish(v.object({ username: v.string() })),
  object_attributes: v.optional(
    v.object({
      ...{ action: text, iid: number, source_project_id: number, target_project_id: number },
      /** Only an update that brings commits has it. */
      oldrev: text,
      ...{ note: text, system: flag },
    }),
  ),
  changes: v.nullish(v.object({ draft: v.nullish(v.object({ previous: flag, current: flag })) })),
  /** Only a note has it. */
  merge_request: v.nullish(v.object({ iid: v.number() })),
});

/** The trigger in a webhook's payload, or why there is none. */
export function gitlabReviewTrigger(payload: unknown): ReviewTrigger | string {
  const parsed = v.safeParse(MergeRequestEventSchema, payload);
  if (!parsed.success) return 'The event is not one that GitLab sends.';
  const { object_kind: kind, object_attributes: about, changes, user } = parsed.output;
  const actor = user?.username ?? '';
  const noted = parsed.output.merge_request;
  if (kind === 'note' && noted && about) {
    const comment = about.note ?? '';
    const isOurs = TOKEN_USER.test(actor) || comment.startsWith('<!-- bugbot');
    // Older servers send no action, and only new notes.
    if ((about.action ?? 'create') !== 'create' || about.system || isOurs) {
      return 'Only a new comment by a person starts a review.';
    }
    return { number: noted.iid, actor, comment };
  }
  if (kind !== 'merge_request' || !about?.iid) return 'The event is not about a merge request.';
  const isReady = changes?.draft?.previous === true && changes.draft.current === false;
  const hasNewCode =
    about.action === 'update'
      ? Boolean(about.oldrev) || isReady
      : about.action === 'open' || about.action === 'reopen';
  if (!hasNewCode) return 'The merge request has no new code.';
  const isOwn = !!about.source_project_id && about.source_project_id === about.target_project_id;
  return { number: about.iid, actor: isOwn ? null : actor, comment: null };
}

/** Only a merge request's pipeline names one. Its checkout is on no branch. */
export function reviewInPipeline(
  env: Environment,
  path: string,
): ReviewTrigger | string | undefined {
  const { CI_MERGE_REQUEST_IID: iid, CI_MERGE_REQUEST_PROJECT_PATH: target } = env;
  if (!iid) return undefined;
  if (!/^[1-9]\d{0,8}$/.test(iid)) {
    throw new BugbotError(
      'setup',
      `CI_MERGE_REQUEST_IID is "${oneLine(iid, 40)}", which is no merge request's number. Leave that variable to GitLab.`,
    );
  }
  // A fork's pipeline runs in the fork, where the same number is another merge request's.
  if (target && target.toLowerCase() !== path.toLowerCase()) {
    return `Merge request !${iid} is one of ${oneLine(target, 200)}, and this pipeline runs in ${path}. A member can run the pipeline in the parent project.`;
  }
  const source = env.CI_MERGE_REQUEST_SOURCE_PROJECT_ID;
  const isOwn = !!source && source === env.CI_MERGE_REQUEST_PROJECT_ID;
  return {
    number: Number(iid),
    actor: isOwn ? null : (env.GITLAB_USER_LOGIN ?? ''),
    comment: null,
  };
}
