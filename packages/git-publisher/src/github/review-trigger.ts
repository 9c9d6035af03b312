import * as v from 'valibot';
import type { ReviewTrigger } from '../pull-request-review.js';

const PULL_ACTIONS = ['opened', 'synchronize', 'reopened', 'ready_for_review'];

const person = v.object({ login: v.string(), type: v.optional(v.string()) });
const side = v.optional(
  v.object({ repo: v.nullish(v.object({ full_name: v.optional(v.string()) })) }),
);

export const ReviewEventSchema = v.object({
  action: v.optional(v.string(), ''),
  sender: v.optional(person),
  pull_request: v.optional(v.object({ number: v.number(), head: side, base: side })),
  issue: v.optional(v.object({ number: v.number(), pull_request: v.nullish(v.object({})) })),
  comment: v.optional(v.object({ body: v.nullish(v.string(), ''), user: v.nullish(person) })),
});

/** The trigger in a webhook's payload, or why there is none. */
export function readReviewTrigger(payload: unknown): ReviewTrigger | string {
  const parsed = v.safeParse(ReviewEventSchema, payload);
  if (!parsed.success) return 'The event is not one that GitHub sends.';
  const { action, sender, pull_request: pull, issue, comment } = parsed.output;
  const number = pull?.number ?? (issue?.pull_request ? issue.number : null);
  if (number === null) return 'The event is not about a pull request.';
  if (comment) {
    const author = comment.user ?? sender;
    const isOurs = author?.type === 'Bot' || comment.body.startsWith('<!-- bugbot');
    if (action !== 'created' || isOurs) return 'Only a new comment by a person starts a review.';
    return { number, actor: author?.login ?? '', comment: comment.body };
  }
  if (!PULL_ACTIONS.includes(action)) return 'The pull request has no new code.';
  const isFork = pull?.head?.repo?.full_name !== pull?.base?.repo?.full_name;
  return { number, actor: isFork ? (sender?.login ?? '') : null, comment: null };
}
