import { createHmac } from 'node:crypto';
import * as v from 'valibot';
import type { HostEvent, HostWebhook } from '../host-webhook.js';
import { pullsWithFeedback } from './feedback-event.js';
import { readReviewTrigger, ReviewEventSchema } from './review-trigger.js';

const WebhookSchema = v.object({
  ...ReviewEventSchema.entries,
  repository: v.object({ full_name: v.string(), default_branch: v.optional(v.string()) }),
  ref: v.optional(v.string()),
  after: v.optional(v.string()),
});
const LinkedSchema = v.object({ repository: v.object({ html_url: v.string() }) });

export const githubWebhook: HostWebhook = {
  name: 'github',
  proofOf: ({ header, body }, secret) => ({
    given: [header('x-hub-signature-256')],
    expected: `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`,
  }),
  repositoryUrlIn: (payload) =>
    v.is(LinkedSchema, payload) ? payload.repository.html_url : undefined,
  eventsIn(payload) {
    const { success, output: event } = v.safeParse(WebhookSchema, payload);
    if (!success) return [];
    const { repository, ref, after } = event;
    const path = repository.full_name;
    if (ref && after) {
      const defaultRef = `refs/heads/${repository.default_branch}`;
      const isDeleted = /^0+$/.test(after);
      return isDeleted ? [] : [{ type: 'push', path, ref, defaultRef }];
    }
    // The payload does not tell who can write, so the jobs ask GitHub.
    const feedback = pullsWithFeedback(payload).map((number): HostEvent => {
      if (number === null) return { type: 'feedback', path };
      return { type: 'feedback', path, pull: { number, event: { pull_request: { number } } } };
    });
    const review = readReviewTrigger(event);
    if (typeof review === 'string') return feedback;
    return [{ type: 'pull-request', path, pull: { number: review.number, event } }, ...feedback];
  },
};
