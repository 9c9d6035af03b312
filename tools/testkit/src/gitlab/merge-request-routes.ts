import * as v from 'valibot';
import { commitsIn } from '../host/read-git.js';
import type { StoredPull } from '../host/stored-pull.js';
import type { Answer } from '../stand-in.js';
import type { GitLabState } from './gitlab-state.js';
import { detailedJson, listedJson, stateOf } from './merge-request-json.js';
import { diffRefs } from './positions.js';
import { runQuickActions } from './quick-actions.js';
import { commitJson, diffsJson } from './repository-routes.js';
import {
  basicUser,
  BOOLEAN,
  DATE,
  errorAnswer,
  INTEGER,
  LIST,
  MERGE_REQUEST,
  onMergeRequest,
  paged,
  PAGING,
  present,
  PROJECT,
  route,
  SORT,
  TEXT,
} from './route.js';
import type { GitLabCall, GitLabRoute } from './route.js';

const DRAFT = /^\s*(?:\[draft\]|\(draft\)|draft:)\s*/i;

const FILTERS = v.object({
  ...PAGING,
  state: v.optional(v.picklist(['opened', 'closed', 'locked', 'merged', 'all']), 'all'),
  order_by: v.optional(v.picklist(['created_at', 'updated_at']), 'created_at'),
  scope: v.optional(v.literal('all')),
  ...{ sort: SORT, source_branch: TEXT, target_branch: TEXT, author_username: TEXT },
  ...{ author_id: v.optional(INTEGER), source_project_id: v.optional(INTEGER) },
  ...{ updated_after: v.optional(DATE), created_after: v.optional(DATE) },
  ...{ iids: v.optional(LIST), labels: v.optional(LIST) },
});
const EDITS = v.object({
  ...{ title: TEXT, description: TEXT, target_branch: TEXT },
  ...{ labels: v.optional(LIST), add_labels: v.optional(LIST), remove_labels: v.optional(LIST) },
  reviewer_ids: v.optional(LIST),
  ...{ remove_source_branch: v.optional(BOOLEAN), squash: v.optional(BOOLEAN) },
});
const NEW = v.object({
  ...EDITS.entries,
  ...{ title: v.string(), source_branch: v.string(), target_branch: v.string() },
});
const UPDATE = { ...EDITS.entries, state_event: v.optional(v.picklist(['close', 'reopen'])) };
type Edits = v.InferOutput<typeof EDITS>;

export function mergeRequestRoutes(gitlab: GitLabState): GitLabRoute[] {
  const listing = (path: string, items: (pull: StoredPull) => unknown[]) =>
    route(
      `GET ${MERGE_REQUEST}/${path}`,
      { needs: 'reporter', takes: PAGING },
      onMergeRequest(gitlab, (pull, call) => paged(call, items(pull))),
    );
  return [
    route(
      `GET ${PROJECT}/merge_requests`,
      { needs: 'reporter', allowsJobToken: true, takes: FILTERS.entries },
      (call) => {
        const tips = gitlab.branchTips();
        return paged(call, find(gitlab, call.given), (pull) => listedJson(gitlab, pull, tips));
      },
    ),
    route(
      `GET ${MERGE_REQUEST}`,
      { needs: 'reporter', allowsJobToken: true },
      onMergeRequest(gitlab, (pull) => present(detailedJson(gitlab, pull))),
    ),
    route(
      `POST ${PROJECT}/merge_requests`,
      { needs: 'developer', takes: NEW.entries },
      (call) => refuseText(call.given) ?? create(gitlab, call),
    ),
    route(
      `PUT ${MERGE_REQUEST}`,
      { needs: 'developer', takes: UPDATE },
      onMergeRequest(gitlab, (pull, { given, username }) => {
        const refused = refuseText(given);
        if (refused) return refused;
        edit(gitlab, pull, given, username);
        if (given.state_event === 'close' && pull.state === 'open') gitlab.closePull(pull.number);
        if (given.state_event === 'reopen' && !pull.mergeCommit) {
          Object.assign(pull, { state: 'open', closedAt: null });
        }
        return present(detailedJson(gitlab, pull));
      }),
    ),
    listing('commits', (pull) => {
      const { start_sha: start, head_sha: head } = diffRefs(gitlab, pull);
      return commitsIn(gitlab.remote, `${start}..${head}`).reverse().map(commitJson);
    }),
    route(
      `GET ${MERGE_REQUEST}/diffs`,
      { needs: 'reporter', takes: PAGING },
      onMergeRequest(gitlab, (pull, call) => {
        // As on GitLab 17.9.
        if (call.given.per_page > 30) return errorAnswer(500, '500 Internal Server Error');
        const { base_sha: base, head_sha: head } = diffRefs(gitlab, pull);
        return paged(call, diffsJson(gitlab, base, head));
      }),
    ),
    listing('reviewers', ({ reviewers }) =>
      reviewers.map((name) => ({ user: basicUser(gitlab, name), state: 'unreviewed' })),
    ),
    listing('resource_label_events', ({ labels, former }) => [
      ...[...labels, ...former.labels].map((name) => ({ action: 'add', label: { name } })),
      ...former.labels.map((name) => ({ action: 'remove', label: { name } })),
    ]),
  ];
}

function find(gitlab: GitLabState, given: v.InferOutput<typeof FILTERS>): StoredPull[] {
  const is = <Value>(wanted: Value | undefined, value: Value) => (wanted ?? value) === value;
  const date = given.order_by === 'updated_at' ? 'updatedAt' : 'createdAt';
  const ascending = gitlab.pulls
    .filter((pull) => given.state === 'all' || given.state === stateOf(pull))
    .filter((pull) => is(given.source_branch, pull.branch) && is(given.target_branch, pull.base))
    .filter((pull) => is(given.source_project_id, gitlab.projectId + (pull.fork ? 1 : 0)))
    .filter(({ author }) => is(given.author_username, author))
    .filter(({ author }) => is(given.author_id, gitlab.user(author).id))
    .filter(({ createdAt }) => createdAt >= (given.created_after ?? createdAt))
    .filter(({ updatedAt }) => updatedAt >= (given.updated_after ?? updatedAt))
    .filter(({ number }) => given.iids?.includes(String(number)) ?? true)
    .filter(({ labels }) => given.labels?.every((label) => labels.includes(label)) ?? true)
    .sort((a, b) => a[date].getTime() - b[date].getTime());
  return given.sort === 'asc' ? ascending : ascending.reverse();
}

function refuseText({ title, description = '' }: Edits): Answer | undefined {
  if (title?.trim() === '') return errorAnswer(400, { title: ["can't be blank"] });
  if (Array.from(title ?? '').length > 255) {
    return errorAnswer(400, { title: ['is too long (maximum is 255 characters)'] });
  }
  return Buffer.byteLength(description) > 1_048_576
    ? errorAnswer(400, { description: ['is too long (1 MiB). The maximum size is 1 MiB.'] })
    : undefined;
}

function create(gitlab: GitLabState, { given, username }: GitLabCall<v.InferOutput<typeof NEW>>) {
  const { source_branch: branch, target_branch: base } = given;
  if (branch === base)
    return errorAnswer(422, ["You can't use same project/branch for source and target"]);
  const tips = gitlab.branchTips();
  for (const field of ['source_branch', 'target_branch'] as const) {
    if (!tips.has(given[field])) return errorAnswer(400, { [field]: ['does not exist'] });
  }
  const twin = gitlab.pulls.find(
    (pull) => pull.state === 'open' && !pull.fork && pull.branch === branch && pull.base === base,
  );
  if (twin) {
    const message = `Another open merge request already exists for this source branch: !${twin.number}`;
    return errorAnswer(409, [message]);
  }
  const pull = gitlab.openPull({ branch, base, author: username });
  edit(gitlab, pull, given, username);
  return present(detailedJson(gitlab, pull), 201);
}

function edit(gitlab: GitLabState, pull: StoredPull, given: Edits, username: string): void {
  const { title, description, add_labels: added = [], remove_labels: removed = [] } = given;
  if (title)
    Object.assign(pull, { title: title.replace(DRAFT, '').trim(), draft: DRAFT.test(title) });
  pull.base = given.target_branch ?? pull.base;
  const labels = [...(given.labels ?? pull.labels), ...added].filter(
    (one) => !removed.includes(one),
  );
  pull.former.labels.push(...pull.labels.filter((one) => !labels.includes(one)));
  pull.labels = [...new Set(labels)];
  if (given.reviewer_ids) setReviewers(gitlab, pull, given.reviewer_ids, username);
  if (description !== undefined) pull.body = runQuickActions(gitlab, description, pull);
  pull.updatedAt = new Date();
}

/** The list takes the place of the earlier one. Who cannot read the project is left out silently. */
function setReviewers(gitlab: GitLabState, pull: StoredPull, ids: string[], author: string): void {
  const users = gitlab.allUsers();
  const names = [...new Set(ids)]
    .flatMap((id) => users.find((user) => String(user.id) === id)?.username ?? [])
    .filter((name) => !gitlab.isPrivate || gitlab.accessLevel(name) > 0);
  const added = names.filter((name) => !pull.reviewers.includes(name));
  pull.former.reviewers.push(...pull.reviewers.filter((name) => !names.includes(name)));
  pull.reviewers = names;
  if (added.length === 0) return;
  const text = `requested review from ${added.map((name) => `@${name}`).join(' and ')}`;
  gitlab.comment(pull.number, { author, text, isSystem: true });
}
