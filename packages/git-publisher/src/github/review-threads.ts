import * as v from 'valibot';
import type { GitHubApi } from './github-api.js';

const LIST = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes { id isResolved resolvedBy { login } comments(first: 1) { nodes { fullDatabaseId } } }
      }
    }
  }
}`;
const RESOLVE = `mutation ($id: ID!) {
  resolveReviewThread(input: { threadId: $id }) { thread { id } }
}`;

const ThreadSchema = v.object({
  id: v.string(),
  isResolved: v.boolean(),
  resolvedBy: v.nullish(v.object({ login: v.string() }), null),
  comments: v.object({
    nodes: v.array(v.nullable(v.object({ fullDatabaseId: v.nullish(v.string()) }))),
  }),
});
const PageSchema = v.object({
  pageInfo: v.object({ hasNextPage: v.boolean(), endCursor: v.nullish(v.string(), null) }),
  nodes: v.array(v.nullable(ThreadSchema)),
});
const ListSchema = v.object({
  repository: v.object({ pullRequest: v.object({ reviewThreads: PageSchema }) }),
});

/** `commentId` is the REST id of a thread's first comment. */
export async function listThreads(api: GitHubApi, number: number) {
  const purpose = { action: 'read review threads', permission: 'pull-requests: read' };
  const threads = [];
  let after: string | null = null;
  do {
    const variables: Record<string, unknown> = { ...api.repository, number, after };
    const { repository } = await api.graphql(purpose, ListSchema, LIST, variables);
    const { nodes, pageInfo } = repository.pullRequest.reviewThreads;
    for (const { comments, ...thread } of nodes.filter((node) => node !== null)) {
      const first = comments.nodes[0]?.fullDatabaseId;
      if (first) threads.push({ ...thread, commentId: Number(first) });
    }
    after = pageInfo.hasNextPage ? pageInfo.endCursor : null;
  } while (after !== null);
  return threads;
}

export async function resolveThread(api: GitHubApi, id: string): Promise<void> {
  // Users report that `pull-requests: write` is not enough for this.
  const purpose = { action: 'resolve a review thread', permission: 'contents: write' };
  await api.graphql(purpose, v.unknown(), RESOLVE, { id });
}
