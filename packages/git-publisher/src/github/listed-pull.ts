import * as v from 'valibot';
import type { PastPullRequest } from '../host-history.js';
import { AuthoredSchema } from './write-access.js';

const RepoSchema = v.nullish(v.object({ full_name: v.string() }));

export const ListedPullSchema = v.object({
  ...AuthoredSchema.entries,
  number: v.number(),
  html_url: v.string(),
  state: v.string(),
  title: v.nullish(v.string(), ''),
  body: v.nullish(v.string(), ''),
  head: v.object({ ref: v.string(), sha: v.string(), repo: RepoSchema }),
  base: v.object({ ref: v.string(), repo: RepoSchema }),
  created_at: v.string(),
  updated_at: v.nullish(v.string()),
  closed_at: v.nullish(v.string(), null),
  merged_at: v.nullish(v.string(), null),
  merge_commit_sha: v.nullish(v.string(), null),
});

type ListedPull = v.InferOutput<typeof ListedPullSchema>;

/** The base has the repository's present name, also after a move. A deleted fork is null. */
export function isFromOwnBranch({ head, base }: ListedPull): boolean {
  return Boolean(head.repo) && head.repo?.full_name === base.repo?.full_name;
}

export function toPastPullRequest(pull: ListedPull): PastPullRequest {
  const closedAs = pull.merged_at === null ? 'declined' : 'merged';
  const state = pull.state === 'open' ? 'open' : closedAs;
  return {
    number: pull.number,
    url: pull.html_url,
    branch: pull.head.ref,
    baseBranch: pull.base.ref,
    headCommit: pull.head.sha,
    body: pull.body,
    state,
    createdAt: pull.created_at,
    closedAt: pull.merged_at ?? pull.closed_at,
    // Before a merge, this field names GitHub's trial merge.
    mergeCommit: state === 'merged' ? pull.merge_commit_sha : null,
  };
}
