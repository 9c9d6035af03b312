import { groupBy, memoize } from '@bugbot/core/internal';
import * as v from 'valibot';
import { nullOn } from '../host-refusal.js';
import type { PullMessage } from '../pull-follow-up.js';
import type { Accounts } from './accounts.js';
import { listedAnswers } from './answer-list.js';
import { listDiscussions, type DiscussionNote } from './discussions.js';
import type { GitLabApi } from './gitlab-api.js';
import { hunkUntil } from './hunk-until.js';
import { readMergeRequest } from './merge-request.js';

/** GitLab writes these system notes in English, whatever the user's language. */
const CHANGES_REQUESTED = 'requested changes';
const APPROVED = 'approved this merge request';
/** A review's summary is an ordinary note, written in the same request as its system note. */
const SAME_REVIEW_MS = 30_000;

const ComparisonSchema = v.object({
  diffs: v.array(v.object({ new_path: v.string(), diff: v.nullish(v.string(), '') })),
});

/** Oldest first. Internal notes are left out, since bugbot's commits and answers would give them away. */
export async function readMessages(
  api: GitLabApi,
  accounts: Accounts,
  number: number,
): Promise<PullMessage[]> {
  const discussions = await listDiscussions(api, number);
  const answers = new Set(listedAnswers((await readMergeRequest(api, number)).description));
  const summaries = standingRequests(discussions.flatMap(({ notes }) => notes.slice(0, 1)));
  const placeOf = placeReader(api);
  const { serverUrl, path } = api.location;
  const messages: PullMessage[] = [];
  for (const { individual_note: isAlone, notes } of discussions) {
    const [first] = notes;
    if (!first) continue;
    const place = first.position ? await placeOf(first.position) : null;
    const isResolved = first.resolved && notes.every((note) => note.resolved || !note.resolvable);
    for (const note of notes.filter(({ system, internal }) => !system && !internal)) {
      const { id, author } = note;
      messages.push({
        ...{ kind: place ? 'inline' : 'comment', id, threadId: isAlone ? null : first.id },
        author: author?.username ?? '',
        isOwn: answers.has(id) || (await accounts.isOurs(author)),
        // Anyone can make a bot in a project of their own, so only a member counts as one here.
        isBot: (await accounts.mayWrite(author)) && (await accounts.isBot(author)),
        text: note.body.replaceAll('\r\n', '\n'),
        createdAt: note.created_at,
        url: `${serverUrl}/${path}/-/merge_requests/${number}#note_${id}`,
        requestsChanges: summaries.has(id),
        ...{ reviewId: null, place, isResolved },
      });
    }
  }
  return messages.sort((a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt) || a.id - b.id);
}

/** The ids of the summaries of reviews that request changes, and whose author has not approved since. */
function standingRequests(openers: DiscussionNote[]): Set<number> {
  const ids = new Set<number>();
  for (const notes of groupBy(openers, ({ author }) => String(author?.id)).values()) {
    notes.sort((a, b) => a.id - b.id);
    const approval = notes.findLastIndex(({ system, body }) => system && body === APPROVED);
    const since = notes.slice(approval + 1).filter(({ position }) => !position);
    for (const [index, { system, body, created_at: at }] of since.entries()) {
      if (!system || body !== CHANGES_REQUESTED) continue;
      const gap = (note: DiscussionNote) => Math.abs(Date.parse(note.created_at) - Date.parse(at));
      const [summary] = [since[index - 1], since[index + 1]]
        .filter((note) => note !== undefined)
        .filter((note) => !note.system && gap(note) <= SAME_REVIEW_MS)
        .sort((a, b) => gap(a) - gap(b));
      if (summary) ids.add(summary.id);
    }
  }
  return ids;
}

/** A note comes without its diff, so each version of the merge request that has one is compared once. */
function placeReader(api: GitLabApi) {
  const compare = memoize((range: string) => {
    const [from = '', to = ''] = range.split(' ');
    return api
      .call('compare two commits', ComparisonSchema, (rest, project) =>
        rest.Repositories.compare(project, from, to),
      )
      .catch(nullOn(404));
  });
  return async (position: NonNullable<DiscussionNote['position']>) => {
    const path = position.new_path || position.old_path;
    const line = position.new_line ?? position.old_line;
    const compared =
      line === null ? null : await compare(`${position.base_sha} ${position.head_sha}`);
    const diff = compared?.diffs.find((file) => file.new_path === path)?.diff ?? '';
    return { path, line, diffHunk: hunkUntil(diff, position) };
  };
}
