import { BugbotError, oneLine } from '@bugbot/core/internal';
import * as v from 'valibot';
import { nullOn } from '../host-refusal.js';
import type { PullDetails } from '../pull-request.js';
import { AccountSchema } from './accounts.js';
import { withAnswerList } from './answer-list.js';
import type { GitLabApi } from './gitlab-api.js';
import { inertTitle } from './inert-text.js';

const MAX_TITLE_LENGTH = 255;
/** A title that starts so makes a draft. The API has no other way to. */
const DRAFT_MARKS = /^(?:\s*(?:\[draft\]|\(draft\)|draft:))+\s*/i;

const text = v.nullish(v.string(), '');
const textOrNull = v.nullish(v.string(), null);

/** What a listing has too. */
export const ListedMergeRequestSchema = v.object({
  iid: v.number(),
  web_url: v.string(),
  title: v.string(),
  description: text,
  /** `opened`, `closed`, `merged`, or `locked` while it is being merged. */
  state: v.string(),
  draft: v.nullish(v.boolean(), false),
  author: v.nullish(AccountSchema, null),
  source_branch: v.string(),
  target_branch: v.string(),
  /** Null once a fork is deleted. */
  source_project_id: v.nullish(v.number(), null),
  target_project_id: v.number(),
  sha: text,
  merge_commit_sha: textOrNull,
  squash_commit_sha: textOrNull,
  created_at: v.string(),
  updated_at: v.string(),
  closed_at: textOrNull,
  merged_at: textOrNull,
  labels: v.nullish(v.array(v.string()), []),
  reviewers: v.nullish(v.array(AccountSchema), []),
  has_conflicts: v.nullish(v.boolean(), false),
  detailed_merge_status: text,
});

const MergeRequestSchema = v.object({
  ...ListedMergeRequestSchema.entries,
  /** Empty until GitLab has worked out the first diff. */
  diff_refs: v.nullish(v.object({ base_sha: text, start_sha: text, head_sha: text }), null),
});

export type ListedMergeRequest = v.InferOutput<typeof ListedMergeRequestSchema>;
export type MergeRequest = v.InferOutput<typeof MergeRequestSchema>;

/** Throws where there is none. */
export async function readMergeRequest(api: GitLabApi, number: number): Promise<MergeRequest> {
  if (!Number.isSafeInteger(number) || number < 1) {
    throw new BugbotError(
      'setup',
      `${number} is not a merge request's number. Give one such as 12.`,
    );
  }
  const found = await api
    .call(`read merge request !${number}`, MergeRequestSchema, (rest, project) =>
      rest.MergeRequests.show(project, number),
    )
    .catch(nullOn(404));
  if (found) return found;
  // A hidden project is a 404 too, and needs other advice.
  await api.call('read the project', v.unknown(), (rest, project) => rest.Projects.show(project));
  throw new BugbotError(
    'setup',
    `${api.location.path} has no merge request !${number}. Check the number: an issue's will not do.`,
  );
}

export function isStillOpen({ state }: ListedMergeRequest): boolean {
  return state === 'opened' || state === 'locked';
}

export function isFromFork(request: ListedMergeRequest): boolean {
  return request.source_project_id !== request.target_project_id;
}

export function detailsOf(request: MergeRequest): PullDetails {
  return {
    number: request.iid,
    url: request.web_url,
    title: request.title.replace(DRAFT_MARKS, ''),
    body: withAnswerList(request.description, []),
    state: isStillOpen(request) ? 'open' : 'closed',
    draft: request.draft,
    baseBranch: request.target_branch,
    headCommit: request.sha,
    baseCommit: request.diff_refs?.start_sha ?? '',
  };
}

/** The title to write: inert, cut to the limit, and marked as a draft's only if `draft`. */
export function titleFor(title: string, draft: boolean): string {
  const bare = inertTitle(oneLine(title, MAX_TITLE_LENGTH).replace(DRAFT_MARKS, ''));
  return oneLine(draft ? `Draft: ${bare}` : bare, MAX_TITLE_LENGTH);
}
