import type { HostWebhook } from '../host-webhook.js';

export const gitlabWebhook: HostWebhook = {
  name: 'gitlab',
  proofOf: (delivery, secret) => ({ header: 'x-gitlab-token', given: delivery.header('x-gitlab-token'), expected: secret }),
  eventsIn: () => [],
};
