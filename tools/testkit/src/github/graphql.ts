import type { Answer, Request } from '../stand-in.js';
import type { GitHubState } from './github-state.js';
import { allRemarks, react } from './reaction-routes.js';
import { permits, records, tokenOf } from './route.js';

const PAGE_SIZE = 100;

/** Tells the operations that it knows by their field names. It checks no query against the schema. */
export function answerGraphql(github: GitHubState, request: Request, held: string[]): Answer {
  const [{ query, variables } = {}] = records([request.json]);
  const [given = {}] = records([variables]);
  const asks = (field: string) => String(query).includes(field);
  const denied = failure('Resource not accessible by integration');

  if (asks('viewer')) return success({ viewer: { login: github.loginOf(tokenOf(request)) } });
  if (asks('reviewThreads')) {
    return permits(held, 'pull-requests: read') ? listThreads(github, given) : denied;
  }
  if (asks('resolveReviewThread')) {
    if (!permits(held, 'contents: write')) return denied;
    github.resolveThread(Number(String(given.id).replace('PRRT_', '')));
    return success({ resolveReviewThread: { thread: { id: given.id } } });
  }
  if (asks('convertPullRequestToDraft') || asks('markPullRequestReadyForReview')) {
    // Users report that these need both.
    const mayChange = permits(held, 'contents: write') && permits(held, 'pull-requests: write');
    return mayChange ? setDraft(github, given.id, asks('convertPullRequestToDraft')) : denied;
  }
  if (asks('addReaction')) {
    if (!permits(held, 'pull-requests: write')) return denied;
    const remark = allRemarks(github).find(({ id }) => `REMARK_${id}` === given.id);
    if (!remark) return failure('Could not resolve to a node');
    react(remark, /content: (\w+)/.exec(String(query))?.[1]?.toLowerCase());
    return success({ addReaction: { clientMutationId: null } });
  }
  github.faults.push(`GraphQL: no such operation: ${String(query)}`);
  return failure('Unknown operation');
}

function listThreads(github: GitHubState, given: Record<string, unknown>): Answer {
  const pull = github.pulls.find(({ number }) => number === given.number);
  if (!pull || given.owner !== github.owner || given.repo !== github.name) {
    return failure('Could not resolve to a PullRequest');
  }
  const starts = pull.remarks.filter(({ kind, replyTo }) => kind === 'review-comment' && !replyTo);
  const end = Number(given.after ?? 0) + PAGE_SIZE;
  const nodes = starts
    .slice(end - PAGE_SIZE, end)
    .map(({ id, isResolved = false, resolvedBy }) => ({
      id: `PRRT_${id}`,
      isResolved,
      resolvedBy: isResolved ? { login: resolvedBy ?? github.owner } : null,
      comments: { nodes: [{ fullDatabaseId: String(id) }] },
    }));
  const pageInfo = { hasNextPage: end < starts.length, endCursor: String(end) };
  return success({ repository: { pullRequest: { reviewThreads: { nodes, pageInfo } } } });
}

function setDraft(github: GitHubState, id: unknown, draft: boolean): Answer {
  const pull = github.pulls.find(({ number }) => `PULL_${number}` === id);
  if (!pull) return failure('Could not resolve to a node');
  if (draft && !github.allowDrafts) return failure('Draft pull requests are not supported');
  pull.draft = draft;
  const field = draft ? 'convertPullRequestToDraft' : 'markPullRequestReadyForReview';
  return success({ [field]: { clientMutationId: null } });
}

function success(data: unknown): Answer {
  return { status: 200, body: { data } };
}

function failure(message: string): Answer {
  return { status: 200, body: { data: null, errors: [{ message }] } };
}
