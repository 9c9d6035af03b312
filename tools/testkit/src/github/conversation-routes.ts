import type { Answer } from '../stand-in.js';
import type { GitHubState } from './github-state.js';
import { NOT_FOUND, page, userJson, type Call, type Route } from './route.js';
import type { StoredPull, StoredRemark } from '../host/stored-pull.js';

const REPOSITORY = '/repos/{owner}/{repo}';

export function conversationRoutes(github: GitHubState): Route[] {
  const listing = (path: string, kind: StoredRemark['kind']): Route => ({
    operation: `GET ${REPOSITORY}${path}`,
    needs: 'pull-requests: read',
    answer: onPull(github, ({ remarks }, call) =>
      page(call, remarks.filter((remark) => remark.kind === kind).map(remarkJson)),
    ),
  });
  return [
    listing('/issues/{issue_number}/comments', 'comment'),
    listing('/pulls/{pull_number}/reviews', 'review'),
    listing('/pulls/{pull_number}/comments', 'review-comment'),
    {
      operation: `POST ${REPOSITORY}/issues/{issue_number}/labels`,
      needs: 'pull-requests: write',
      answer: onPull(github, (pull, { body }) => {
        pull.labels = [...new Set([...pull.labels, ...names(body.labels)])];
        return { status: 200, body: pull.labels.map((name) => ({ name })) };
      }),
    },
    {
      operation: `POST ${REPOSITORY}/pulls/{pull_number}/requested_reviewers`,
      needs: 'pull-requests: write',
      answer: onPull(github, (pull, call) => requestReviewers(github, pull, call)),
    },
    {
      operation: `GET ${REPOSITORY}/collaborators/{username}/permission`,
      needs: 'metadata: read',
      answer: ({ params: { username = '' } }) => {
        const granted = github.collaborators.includes(username) ? 'write' : 'read';
        return { status: 200, body: { permission: username === github.owner ? 'admin' : granted } };
      },
    },
  ];
}

export function onPull(github: GitHubState, answer: (pull: StoredPull, call: Call) => Answer) {
  return (call: Call): Answer => {
    const wanted = Number(call.params.pull_number ?? call.params.issue_number);
    const pull = github.pulls.find(({ number }) => number === wanted);
    return pull ? answer(pull, call) : NOT_FOUND;
  };
}

function requestReviewers(github: GitHubState, pull: StoredPull, { body }: Call): Answer {
  const teams = names(body.team_reviewers).map((slug) => `${github.owner}/${slug}`);
  const asked = [...names(body.reviewers), ...teams];
  if (asked.some((name) => !github.collaborators.includes(name))) {
    return { status: 422, body: { message: 'Reviews may only be requested from collaborators.' } };
  }
  pull.reviewers = [...new Set([...pull.reviewers, ...asked])];
  return { status: 201, body: { number: pull.number } };
}

export function remarkJson(remark: StoredRemark) {
  const { id, kind, author, association, text, date, commit, path, line, replyTo } = remark;
  const { state = 'COMMENTED' } = remark;
  const at = date.toISOString();
  return {
    id,
    commit_id: commit,
    original_commit_id: kind === 'review-comment' ? commit : undefined,
    path,
    line: remark.isOutdated ? null : line,
    original_line: line,
    diff_hunk: remark.diffHunk,
    pull_request_review_id: remark.reviewId,
    in_reply_to_id: replyTo,
    node_id: `REMARK_${id}`,
    html_url: `https://github.invalid/remarks/${id}`,
    user: userJson(author),
    author_association: association,
    body: text,
    ...(kind === 'review'
      ? { state, submitted_at: state === 'PENDING' ? undefined : at }
      : { created_at: at }),
  };
}

function names(list: unknown): string[] {
  return Array.isArray(list) ? list.map(String) : [];
}
