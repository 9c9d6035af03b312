import * as v from 'valibot';
import type { PullMessage } from '../pull-follow-up.js';
import type { GitHubApi, SendPage } from './github-api.js';
import { AuthoredSchema, isByBot } from './write-access.js';

type MessageKind = PullMessage['kind'];

/** What a message says of itself. The rest takes further requests. */
export type ListedMessage = Omit<PullMessage, 'isOwn' | 'isResolved'>;

const ListedSchema = v.object({
  ...AuthoredSchema.entries,
  id: v.number(),
  body: v.nullish(v.string(), ''),
  html_url: v.nullish(v.string(), ''),
  created_at: v.nullish(v.string()),
  submitted_at: v.nullish(v.string()),
  state: v.nullish(v.string()),
  pull_request_review_id: v.nullish(v.number(), null),
  in_reply_to_id: v.nullish(v.number()),
  path: v.nullish(v.string(), ''),
  subject_type: v.nullish(v.string()),
  line: v.nullish(v.number()),
  original_line: v.nullish(v.number(), null),
  diff_hunk: v.nullish(v.string(), ''),
});

type Listed = v.InferOutput<typeof ListedSchema>;

/** All three kinds, oldest first. */
export async function listMessages(api: GitHubApi, number: number): Promise<ListedMessage[]> {
  const comments = await listMessagesOf(api, number, 'comment');
  // Before the reviews, so that each comment's review is among those.
  const inline = await listMessagesOf(api, number, 'inline');
  const reviews = await list(api, number, 'review');

  // A person's token also shows the review that this person is still writing.
  const unsent = new Set<number | null>();
  const lastApproval = new Map<string | undefined, number>();
  for (const [index, { id, state, user }] of reviews.entries()) {
    if (state === 'PENDING') unsent.add(id);
    if (state === 'APPROVED') lastApproval.set(user?.login, index);
  }
  const sent = reviews.flatMap((review, index) => {
    const stands = index > (lastApproval.get(review.user?.login) ?? -1);
    const requestsChanges = review.state === 'CHANGES_REQUESTED' && stands;
    return unsent.has(review.id) ? [] : [{ ...toMessage('review', review), requestsChanges }];
  });
  return [...comments, ...sent, ...inline.filter(({ reviewId }) => !unsent.has(reviewId))].sort(
    (a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt) || a.id - b.id,
  );
}

export async function listMessagesOf(
  api: GitHubApi,
  number: number,
  kind: 'comment' | 'inline',
): Promise<ListedMessage[]> {
  return (await list(api, number, kind)).map((listed) => toMessage(kind, listed));
}

function list(api: GitHubApi, number: number, kind: MessageKind): Promise<Listed[]> {
  const listings: Record<MessageKind, SendPage> = {
    comment: (rest, page) => rest.issues.listComments({ ...page, issue_number: number }),
    review: (rest, page) => rest.pulls.listReviews({ ...page, pull_number: number }),
    inline: (rest, page) => rest.pulls.listReviewComments({ ...page, pull_number: number }),
  };
  const action = `read the comments on pull request ${number}`;
  return api.list({ action, permission: 'pull-requests: read' }, ListedSchema, listings[kind]);
}

function toMessage(kind: MessageKind, listed: Listed): ListedMessage {
  const { id, path, diff_hunk: diffHunk } = listed;
  const line = listed.subject_type === 'file' ? null : (listed.line ?? listed.original_line);
  return {
    kind,
    id,
    threadId: kind === 'inline' ? (listed.in_reply_to_id ?? id) : null,
    author: listed.user?.login ?? '',
    isBot: isByBot(listed),
    // A comment that was written in the browser has CRLF.
    text: listed.body.replaceAll('\r\n', '\n'),
    createdAt: listed.submitted_at ?? listed.created_at ?? '',
    url: listed.html_url,
    requestsChanges: false,
    reviewId: listed.pull_request_review_id,
    place: kind === 'inline' ? { path, line, diffHunk } : null,
  };
}
