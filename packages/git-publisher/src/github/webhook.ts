import { createHmac } from 'node:crypto';
import * as v from 'valibot';
import type { HostWebhook } from '../host-webhook.js';
import { readReviewTrigger, ReviewEventSchema } from './review-trigger.js';

const WebhookSchema = v.object({
  ...ReviewEventSchema.entries,
  repository: v.object({ full_name: v.string(), default_branch: v.optional(v.string()) }),
  ref: v.optional(v.string()),
  after: v.optional(v.string()),
});

export const githubWebhook: HostWebhook = {
  name: 'github',
  signatureHeader: 'x-hub-signature-256',
  signature: (secret, body) => `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`,
  eventIn(payload) {
    const { success, output: event } = v.safeParse(WebhookSchema, payload);
    if (!success) return null;
    const { repository, ref, after } = event;
    const path = repository.full_name;
    if (ref && after) {
      const defaultRef = `refs/heads/${repository.default_branch}`;
      const isDeleted = /^0+$/.test(after);
      return isDeleted ? null : { type: 'push', path, ref, defaultRef };
    }
    // The payload does not tell who can write, so the review asks GitHub.
    const trigger = readReviewTrigger(event);
    if (typeof trigger === 'string') return null;
    return { type: 'pull-request', path, number: trigger.number, event };
  },
};
