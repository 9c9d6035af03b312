import { onPull, remarkJson } from './conversation-routes.js';
import type { GitHubState } from './github-state.js';
import { NOT_FOUND, type Route } from './route.js';
import type { StoredRemark } from '../host/stored-pull.js';

export function reactionRoutes(github: GitHubState): Route[] {
  const reacting = (area: string, kind: StoredRemark['kind']): Route => ({
    operation: `POST /repos/{owner}/{repo}/${area}/comments/{comment_id}/reactions`,
    needs: 'pull-requests: write',
    answer: ({ params, body: { content } }) => {
      const remark = allRemarks(github).find(({ id }) => id === Number(params.comment_id));
      if (remark?.kind !== kind) return NOT_FOUND;
      return { status: react(remark, content) ? 201 : 200, body: { content } };
    },
  });
  return [
    reacting('issues', 'comment'),
    reacting('pulls', 'review-comment'),
    {
      // A review takes reactions only through GraphQL, by the node id that this gives.
      operation: 'GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}',
      needs: 'pull-requests: read',
      answer: onPull(github, ({ remarks }, { params }) => {
        const review = remarks.find(({ id }) => id === Number(params.review_id));
        return review?.kind === 'review' ? { status: 200, body: remarkJson(review) } : NOT_FOUND;
      }),
    },
  ];
}

export function allRemarks(github: GitHubState): StoredRemark[] {
  return github.pulls.flatMap(({ remarks }) => remarks);
}

/** False where it had this reaction. */
export function react(remark: StoredRemark, content: unknown): boolean {
  const before = remark.reactions ?? [];
  remark.reactions = [...new Set([...before, String(content)])];
  return remark.reactions.length > before.length;
}
