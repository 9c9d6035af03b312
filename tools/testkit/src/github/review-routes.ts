import type { Answer } from '../stand-in.js';
import { onPull, remarkJson } from './conversation-routes.js';
import type { GitHubState } from './github-state.js';
import { NOT_FOUND, records, tokenOf, validationFailed, type Call, type Route } from './route.js';
import { replyTo, type StoredPull, type StoredRemark } from '../host/stored-pull.js';

type Fields = Record<string, unknown>;

const REPOSITORY = '/repos/{owner}/{repo}';
const MAX_BODY_LENGTH = 65_536;
const OUTSIDE_DIFF: Answer = {
  status: 422,
  body: { message: 'Unprocessable Entity', errors: ['Line could not be resolved'] },
};

export function reviewRoutes(github: GitHubState): Route[] {
  const writing = (operation: string, answer: Route['answer']): Route => ({
    operation: operation.replace(' ', ` ${REPOSITORY}`),
    needs: 'pull-requests: write',
    answer: (call) => refuseBodies(call) ?? answer(call),
  });
  const add = (pull: StoredPull, call: Call, text: unknown, rest: Partial<StoredRemark> = {}) => {
    const author = github.loginOf(tokenOf(call.request));
    return remarkJson(github.comment(pull.number, { author, text: String(text), ...rest }));
  };
  const edit = (kind: StoredRemark['kind']) => (call: Call) => {
    const remark = github.pulls
      .flatMap(({ remarks }) => remarks)
      .find((one) => one.kind === kind && one.id === Number(call.params.comment_id));
    if (!remark) return NOT_FOUND;
    remark.text = String(call.body.body);
    return { status: 200, body: remarkJson(remark) };
  };
  const deleting = (path: string, kind: StoredRemark['kind']): Route => ({
    operation: `DELETE ${REPOSITORY}${path}`,
    needs: 'pull-requests: write',
    answer: ({ params }) => {
      for (const { remarks } of github.pulls) {
        const at = remarks.findIndex(
          (one) => one.kind === kind && one.id === Number(params.comment_id),
        );
        if (at === -1) continue;
        remarks.splice(at, 1);
        return { status: 204 };
      }
      return NOT_FOUND;
    },
  });

  return [
    deleting('/issues/comments/{comment_id}', 'comment'),
    deleting('/pulls/comments/{comment_id}', 'review-comment'),
    {
      operation: 'GET /user',
      needs: 'metadata: read',
      answer: ({ request }) => {
        const login = github.loginOf(tokenOf(request));
        return login.endsWith('[bot]')
          ? { status: 403, body: { message: 'Resource not accessible by integration' } }
          : { status: 200, body: { login, type: 'User' } };
      },
    },
    writing(
      'POST /issues/{issue_number}/comments',
      onPull(github, (pull, call) => ({ status: 201, body: add(pull, call, call.body.body) })),
    ),
    writing('PATCH /issues/comments/{comment_id}', edit('comment')),
    writing('PATCH /pulls/comments/{comment_id}', edit('review-comment')),
    writing(
      'POST /pulls/{pull_number}/comments',
      onPull(github, (pull, call) => {
        const commit = String(call.body.commit_id);
        if (!isInDiff(github, pull, commit, call.body)) return OUTSIDE_DIFF;
        return { status: 201, body: add(pull, call, call.body.body, anchor(commit, call.body)) };
      }),
    ),
    writing(
      'POST /pulls/{pull_number}/comments/{comment_id}/replies',
      onPull(github, (pull, call) => {
        const first = github
          .remarks(pull.number, 'review-comment')
          .find(({ id }) => id === Number(call.params.comment_id));
        if (!first) return NOT_FOUND;
        if (first.replyTo) github.faults.push('Replies to replies are not supported.');
        return { status: 201, body: add(pull, call, call.body.body, replyTo(first)) };
      }),
    ),
    writing(
      'POST /pulls/{pull_number}/reviews',
      onPull(github, (pull, call) => {
        const { body, event } = call.body;
        const [commit, comments] = [String(call.body.commit_id), records(call.body.comments)];
        if (event !== 'COMMENT') return validationFailed({ field: 'event' });
        if (!comments.every((one) => isInDiff(github, pull, commit, one))) return OUTSIDE_DIFF;
        const review = add(pull, call, body, { kind: 'review', commit });
        for (const one of comments) add(pull, call, one.body, anchor(commit, one));
        return { status: 200, body: review };
      }),
    ),
  ];
}

function refuseBodies({ body: fields }: Call): Answer | undefined {
  const isValid = [fields, ...records(fields.comments)].every(
    ({ body }) =>
      typeof body === 'string' && body.trim() && Array.from(body).length <= MAX_BODY_LENGTH,
  );
  return isValid ? undefined : validationFailed({ field: 'body' });
}

function anchor(commit: string, { path, line, start_line: start }: Fields): Partial<StoredRemark> {
  const place = { path: String(path), line: Number(line), startLine: start ? Number(start) : null };
  return { kind: 'review-comment', commit, ...place };
}

/** Whether all of the comment's lines lie on the right side of one hunk. */
function isInDiff(github: GitHubState, pull: StoredPull, commit: string, comment: Fields) {
  const { remote } = github;
  const [path, line] = [String(comment.path), Number(comment.line)];
  const start = Number(comment.start_line ?? line);
  if (comment.side === 'LEFT' || (comment.start_line && start >= line)) return false;

  const diff = ['--literal-pathspecs', 'diff', '--find-renames', `${pull.base}...${commit}`];
  const renames = remote.git(...diff, '--name-status', '--diff-filter=R', '-z').split('\0');
  const oldPath = renames.filter((_, index) => index % 3 === 1 && renames[index + 1] === path);
  const patch = remote.git(...diff, '--', path, ...oldPath);
  return [...patch.matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))?/gm)].some(
    ([, first, count = 1]) => start >= Number(first) && line < Number(first) + Number(count),
  );
}
