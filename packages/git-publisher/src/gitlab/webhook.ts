import { createHmac } from 'node:crypto';
import * as v from 'valibot';
import type { HostEvent, HostWebhook, SenderProof, WebhookDelivery } from '../host-webhook.js';
import { requestsWithFeedback } from './feedback-event.js';
import { gitlabReviewTrigger, MergeRequestEventSchema } from './review-trigger.js';

const SIGNING_PREFIX = 'whsec_';

const HookSchema = v.object({
  project: v.object({
    path_with_namespace: v.string(),
    default_branch: v.nullish(v.string()),
    web_url: v.optional(v.string()),
  }),
});
const PushSchema = v.object({ object_kind: v.literal('push'), ref: v.string(), after: v.string() });

export const gitlabWebhook: HostWebhook = {
  name: 'gitlab',
  // The secret decides, and not the headers, so that a sender cannot choose the weaker proof.
  proofOf: (delivery, secret) =>
    secret.startsWith(SIGNING_PREFIX)
      ? signedProof(delivery, secret)
      : { given: [delivery.header('x-gitlab-token')], expected: secret },
  repositoryUrlIn: (payload) => (v.is(HookSchema, payload) ? payload.project.web_url : undefined),
  eventsIn(payload) {
    if (!v.is(HookSchema, payload)) return [];
    const { path_with_namespace: path, default_branch: defaultBranch } = payload.project;
    if (v.is(PushSchema, payload)) {
      const defaultRef = `refs/heads/${defaultBranch}`;
      const isDeleted = /^0+$/.test(payload.after);
      return isDeleted ? [] : [{ type: 'push', path, ref: payload.ref, defaultRef }];
    }
    return [...reviewEvents(path, payload), ...feedbackEvents(path, payload)];
  },
};

/** With a signing token, GitLab 19.0 and later sign as the Standard Webhooks specification says. */
function signedProof({ header, body }: WebhookDelivery, secret: string): SenderProof {
  const key = Buffer.from(secret.slice(SIGNING_PREFIX.length), 'base64');
  const seconds = header('webhook-timestamp');
  const hmac = createHmac('sha256', key).update(`${header('webhook-id')}.${seconds}.`);
  return {
    // Anyone can sign with an empty key.
    given: key.length > 0 ? header('webhook-signature').split(' ') : [],
    expected: `v1,${hmac.update(body).digest('base64')}`,
    sentAt: new Date(Number(seconds) * 1000),
  };
}

/** The payload does not tell who can write, so the jobs ask GitLab. */
function reviewEvents(path: string, payload: unknown): HostEvent[] {
  const { success, output: event } = v.safeParse(MergeRequestEventSchema, payload);
  const review = success ? gitlabReviewTrigger(event) : '';
  if (typeof review === 'string') return [];
  return [{ type: 'pull-request', path, pull: { number: review.number, event } }];
}

function feedbackEvents(path: string, payload: unknown): HostEvent[] {
  return requestsWithFeedback(payload).map((iid) => {
    if (iid === null) return { type: 'feedback', path };
    const event = { object_kind: 'merge_request', object_attributes: { iid } };
    return { type: 'feedback', path, pull: { number: iid, event } };
  });
}
