import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { replyTo, type StoredPull, type StoredRemark } from '../host/stored-pull.js';
import type { Answer } from '../stand-in.js';
import type { GitLabState } from './gitlab-state.js';
import { diffRefs, followPushes, isInDiff } from './positions.js';
import { runQuickActions } from './quick-actions.js';
import {
  basicUser,
  BOOLEAN,
  errorAnswer,
  INTEGER,
  MERGE_REQUEST,
  NOT_ALLOWED,
  notFound,
  onMergeRequest,
  paged,
  PAGING,
  present,
  route,
  SORT,
} from './route.js';
import type { GitLabCall, GitLabRoute } from './route.js';
import { ROLES } from './stored.js';

const MAX_NOTE_LENGTH = 1_000_000;
const NOTES = `${MERGE_REQUEST}/notes`;
const DISCUSSIONS = `${MERGE_REQUEST}/discussions`;

const BODY = { body: v.string() };
const LINE = v.nullish(INTEGER, null);
const RANGE_END = v.partial(
  v.strictObject({
    line_code: v.string(),
    type: v.nullable(v.string()),
    old_line: LINE,
    new_line: LINE,
  }),
);
const POSITION = v.strictObject({
  ...{ base_sha: v.string(), start_sha: v.string(), head_sha: v.string() },
  ...{ position_type: v.literal('text'), old_path: v.string(), new_path: v.string() },
  ...{ old_line: LINE, new_line: LINE },
  line_range: v.optional(v.strictObject({ start: RANGE_END, end: RANGE_END })),
});
const ORDER = { sort: SORT, order_by: v.optional(v.literal('created_at')) };

/** Notes, discussions and emoji on a merge request. */
export function noteRoutes(gitlab: GitLabState): GitLabRoute[] {
  const onNote = <Given>(
    answer: (pull: StoredPull, note: StoredRemark, call: GitLabCall<Given>) => Answer,
  ) =>
    onMergeRequest<Given>(gitlab, (pull, call) => {
      const { note_id: id, discussion_id: thread } = call.params;
      const note = pull.remarks.find(
        (one) => (!id || String(one.id) === id) && (!thread || discussionId(one) === thread),
      );
      return note ? answer(pull, note, call) : notFound(id ? 'Note' : 'Discussion');
    });
  const reading = { needs: 'reporter' } as const;
  return [
    route(
      `GET ${NOTES}`,
      { ...reading, allowsJobToken: true, takes: { ...PAGING, ...ORDER } },
      onMergeRequest(gitlab, (pull, call) => {
        followPushes(gitlab, pull);
        const notes = [...pull.remarks].sort((a, b) => a.date.getTime() - b.date.getTime());
        if (call.given.sort === 'desc') notes.reverse();
        return paged(call, notes, (note) => noteJson(gitlab, pull, note));
      }),
    ),
    route(
      `GET ${NOTES}/{note_id}`,
      { ...reading, allowsJobToken: true },
      onNote((pull, note) => present(noteJson(gitlab, pull, note))),
    ),
    route(
      `POST ${NOTES}`,
      { ...reading, takes: BODY },
      onMergeRequest(gitlab, (pull, call) => write(gitlab, pull, call, {}, noteJson)),
    ),
    ...[NOTES, `${DISCUSSIONS}/{discussion_id}/notes`].map((path) =>
      route(
        `PUT ${path}/{note_id}`,
        { ...reading, takes: BODY },
        onNote((pull, note, call) => rewrite(gitlab, pull, note, call)),
      ),
    ),
    route(
      `DELETE ${NOTES}/{note_id}`,
      reading,
      onNote((pull, note, { username }) => {
        if (!mayEdit(gitlab, note, username)) return NOT_ALLOWED;
        pull.remarks.splice(pull.remarks.indexOf(note), 1);
        return { status: 204 };
      }),
    ),
    route(
      `GET ${DISCUSSIONS}`,
      { ...reading, takes: PAGING },
      onMergeRequest(gitlab, (pull, call) => {
        followPushes(gitlab, pull);
        const starts = pull.remarks.filter((note) => !note.replyTo);
        return paged(call, starts, (note) => discussionJson(gitlab, pull, note));
      }),
    ),
    route(
      `GET ${DISCUSSIONS}/{discussion_id}`,
      reading,
      onNote((pull, note) => present(discussionJson(gitlab, pull, note))),
    ),
    route(
      `POST ${DISCUSSIONS}`,
      { ...reading, takes: { ...BODY, position: v.optional(POSITION) } },
      onMergeRequest(gitlab, (pull, call) => {
        const { position } = call.given;
        if (!position) return write(gitlab, pull, call, { isThread: true }, discussionJson);
        // Many servers make strings of a range's line numbers, and then want integers.
        const ends = Object.values(position.line_range ?? {});
        if (ends.some((end) => end.old_line ?? end.new_line)) {
          const errors = `{:position=>["must be a valid json schema"]}`;
          return errorAnswer(400, `400 Bad request - Note ${errors}`);
        }
        if (!isInDiff(gitlab, position)) {
          const errors = `{:line_code=>["can't be blank", "must be a valid line code"]}`;
          return errorAnswer(400, `400 Bad request - Note ${errors}`);
        }
        const { head_sha: commit, new_path: path, new_line: line } = position;
        const refs = diffRefs(gitlab, pull);
        if (commit === refs.head_sha && position.base_sha !== refs.base_sha) {
          gitlab.faults.push(`The note on ${path} is on no version of the merge request's diff.`);
        }
        const place = { position, commit, path, line: line ?? undefined };
        return write(gitlab, pull, call, { kind: 'review-comment', ...place }, discussionJson);
      }),
    ),
    route(
      `POST ${DISCUSSIONS}/{discussion_id}/notes`,
      { ...reading, takes: BODY },
      onNote((pull, first, call) =>
        first.isSystem
          ? errorAnswer(400, '400 Bad request - Discussion can not be replied to.')
          : write(gitlab, pull, call, replyTo(first), noteJson),
      ),
    ),
    route(
      `PUT ${DISCUSSIONS}/{discussion_id}`,
      { needs: 'developer', takes: { resolved: BOOLEAN } },
      onNote((pull, first, { given, username }) => {
        if (!isThread(pull, first)) return NOT_ALLOWED;
        if (given.resolved !== (first.isResolved ?? false)) {
          Object.assign(first, { isResolved: given.resolved, resolvedBy: username });
        }
        return present(discussionJson(gitlab, pull, first));
      }),
    ),
    route(
      `GET ${NOTES}/{note_id}/award_emoji`,
      { ...reading, takes: PAGING },
      onNote((_pull, { reactions = [] }, call) =>
        paged(call, reactions, (name) => ({ name, user: basicUser(gitlab, gitlab.login) })),
      ),
    ),
    route(
      `POST ${NOTES}/{note_id}/award_emoji`,
      { ...reading, takes: { name: v.string() } },
      onNote((_pull, note, { given: { name }, username }) => {
        const { reactions = [] } = note;
        if (reactions.includes(name)) return notFound('Award Emoji Name has already been taken');
        note.reactions = [...reactions, name];
        return present({ id: note.reactions.length, name, user: basicUser(gitlab, username) }, 201);
      }),
    ),
  ];
}

export function refuseNote(body: string): Answer | undefined {
  const bad = (why: string) => errorAnswer(400, `400 Bad request - Note {:note=>["${why}"]}`);
  if (!body.trim()) return bad("can't be blank");
  const isLong = body.length > MAX_NOTE_LENGTH && Array.from(body).length > MAX_NOTE_LENGTH;
  return isLong ? bad(`is too long (maximum is ${MAX_NOTE_LENGTH} characters)`) : undefined;
}

function write(
  gitlab: GitLabState,
  pull: StoredPull,
  { given, username }: GitLabCall<{ body: string }>,
  fields: Partial<StoredRemark>,
  json: (gitlab: GitLabState, pull: StoredPull, note: StoredRemark) => unknown,
): Answer {
  const refused = refuseNote(given.body);
  if (refused) return refused;
  const text = runQuickActions(gitlab, given.body, pull);
  if (!text) return present({ commands_changes: {}, summary: [] }, 202);
  const note = gitlab.comment(pull.number, { ...fields, author: username, text });
  return present(json(gitlab, pull, note), 201);
}

function mayEdit(gitlab: GitLabState, note: StoredRemark, username: string): boolean {
  const isAllowed = note.author === username || gitlab.accessLevel(username) >= ROLES.maintainer;
  return isAllowed && !note.isSystem;
}

function rewrite(
  gitlab: GitLabState,
  pull: StoredPull,
  note: StoredRemark,
  { given, username }: GitLabCall<{ body: string }>,
): Answer {
  const refused = mayEdit(gitlab, note, username) ? refuseNote(given.body) : NOT_ALLOWED;
  if (refused) return refused;
  note.text = runQuickActions(gitlab, given.body, pull);
  return present(noteJson(gitlab, pull, note));
}

function discussionId(note: StoredRemark): string {
  return createHash('sha1')
    .update(String(note.replyTo ?? note.id))
    .digest('hex');
}

/** A reply turns a single comment into a thread. */
function isThread({ remarks }: StoredPull, first: StoredRemark): boolean {
  const wasStarted = first.isThread === true || first.kind === 'review-comment';
  return wasStarted || remarks.some((note) => note.replyTo === first.id);
}

function discussionJson(gitlab: GitLabState, pull: StoredPull, first: StoredRemark) {
  const notes = [first, ...pull.remarks.filter((note) => note.replyTo === first.id)];
  return {
    id: discussionId(first),
    individual_note: !isThread(pull, first),
    notes: notes.map((note) => noteJson(gitlab, pull, note)),
  };
}

function noteJson(gitlab: GitLabState, pull: StoredPull, note: StoredRemark) {
  const first = pull.remarks.find(({ id }) => id === note.replyTo) ?? note;
  const { position, isResolved = false, isInternal = false, resolvedBy = gitlab.owner } = first;
  const inThread = isThread(pull, first);
  const resolvable = inThread && !note.isSystem;
  const [threadType, at] = [position ? 'DiffNote' : 'DiscussionNote', note.date.toISOString()];
  return {
    ...{ id: note.id, type: inThread ? threadType : null, body: note.text },
    author: basicUser(gitlab, note.author),
    ...{ created_at: at, updated_at: at, system: note.isSystem ?? false },
    ...{ noteable_type: 'MergeRequest', noteable_iid: pull.number, project_id: gitlab.projectId },
    ...(position && { position: { position_type: 'text', line_range: null, ...position } }),
    ...{ resolvable, confidential: isInternal, internal: isInternal },
    ...(resolvable && {
      resolved: isResolved,
      resolved_by: isResolved ? basicUser(gitlab, resolvedBy) : null,
    }),
  };
}
