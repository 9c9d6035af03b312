import { mergesCleanly } from '../host/read-git.js';
import type { StoredPull } from '../host/stored-pull.js';
import type { GitLabState } from './gitlab-state.js';
import { pipelineJson } from './pipeline-routes.js';
import { diffRefs } from './positions.js';
import { basicUser } from './route.js';

export function stateOf({ state, mergeCommit }: StoredPull): string {
  if (state === 'open') return 'opened';
  return mergeCommit ? 'merged' : 'closed';
}

/** As a listing gives it, which does not check anew whether it merges. */
export function listedJson(gitlab: GitLabState, pull: StoredPull, tips = gitlab.branchTips()) {
  const { number, mergeCommit, merged } = pull;
  const method = mergeCommit ? (merged?.method ?? 'merge') : undefined;
  const closedAt = pull.closedAt?.toISOString() ?? null;
  return {
    ...{ id: 9000 + number, iid: number, project_id: gitlab.projectId, web_url: pull.url },
    title: pull.draft ? `Draft: ${pull.title}` : pull.title,
    description: pull.body || null,
    ...{ state: stateOf(pull), draft: pull.draft, work_in_progress: pull.draft },
    author: basicUser(gitlab, pull.author),
    assignees: [],
    reviewers: pull.reviewers.map((name) => basicUser(gitlab, name)),
    labels: pull.labels,
    ...{ source_branch: pull.branch, target_branch: pull.base },
    source_project_id: pull.fork === 'deleted' ? null : gitlab.projectId + (pull.fork ? 1 : 0),
    target_project_id: gitlab.projectId,
    sha: gitlab.headOf(pull, tips),
    merge_commit_sha: method === 'merge' ? mergeCommit : null,
    squash_commit_sha: method === 'squash' ? mergeCommit : null,
    squash: method === 'squash',
    ...{ created_at: pull.createdAt.toISOString(), updated_at: pull.updatedAt.toISOString() },
    ...{ merged_at: method ? closedAt : null, closed_at: method ? null : closedAt },
    user_notes_count: pull.remarks.filter(({ isSystem }) => !isSystem).length,
    references: {
      short: `!${number}`,
      relative: `!${number}`,
      full: `${gitlab.fullName}!${number}`,
    },
    ...{ merge_status: 'unchecked', has_conflicts: false, discussion_locked: null },
    detailed_merge_status: pull.state === 'open' ? 'unchecked' : 'not_open',
  };
}

export function detailedJson(gitlab: GitLabState, pull: StoredPull) {
  const refs = diffRefs(gitlab, pull);
  const [pipeline] = gitlab.pipelinesOf(pull);
  const isPrepared = gitlab.unpreparedDiffs === 0;
  if (!isPrepared) gitlab.unpreparedDiffs--;
  return {
    ...listedJson(gitlab, pull),
    ...(pull.state === 'open' && mergeability(gitlab, pull, refs.start_sha, refs.head_sha)),
    diff_refs: isPrepared ? refs : null,
    head_pipeline: pipeline ? pipelineJson(gitlab, pipeline) : null,
  };
}

function mergeability(gitlab: GitLabState, pull: StoredPull, base: string, head: string) {
  if (gitlab.unknownMergeability > 0) {
    gitlab.unknownMergeability--;
    return { merge_status: 'checking', detailed_merge_status: 'checking' };
  }
  const isClean = mergesCleanly(gitlab.remote, base, head);
  const detail = isClean ? 'mergeable' : 'conflict';
  return {
    merge_status: isClean ? 'can_be_merged' : 'cannot_be_merged',
    // It names only the first check that fails, so a draft's conflict does not show here.
    detailed_merge_status: pull.draft ? 'draft_status' : detail,
    has_conflicts: !isClean,
  };
}
