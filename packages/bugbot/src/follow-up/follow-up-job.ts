import type { FollowUpReport } from '@bugbot/fix/internal';
import type { Job } from '../job/job.js';
import { PULL_REQUEST_INPUT, splitNames } from '../job/wording.js';
import { followUpAccount } from './follow-up-account.js';
import { followUpText } from './follow-up-text.js';
import type { FollowUpRequest } from './follow-up.js';

const followUp = async (request: FollowUpRequest) =>
  (await import('./follow-up.js')).followUp(request);

export const followUpJob: Job<FollowUpReport> = {
  name: 'follow-up',
  command: {
    description: "Look after bugbot's open pull requests: wishes, red checks, conflicts",
    argument: ['[pr...]', 'a number or URL; by default all'],
    run: (request, { args }) => followUp({ ...request, pullRequests: args }),
    text: followUpText,
  },
  action: {
    inputs: PULL_REQUEST_INPUT,
    run: async (request, { input, event }) =>
      followUp({
        ...request,
        pullRequests: splitNames(input('pull-request')),
        event: await event(),
      }),
    outputs: followUpOutputs,
  },
  serve: {
    startedBy: 'feedback',
    fixWork: { attempted: () => 0 },
    isSchedulable: true,
    takes: 'pull-request',
    steps: ({ whole, pullRequests }) =>
      whole
        ? [followUp]
        : pullRequests.map(
            ({ number, event }) =>
              (request) =>
                followUp({ ...request, ...(event ? { event } : { pullRequests: [number] }) }),
          ),
    resume: async (request, earlier) =>
      (await import('./resume-follow-up.js')).resumeFollowUp(request, earlier),
    account: followUpAccount,
  },
  workflow: { fixesCrashes: true },
};

function followUpOutputs({ pullRequests }: FollowUpReport) {
  const actions = pullRequests.flatMap((pull) => pull.actions);
  const waiting = pullRequests.filter((pull) => pull.waiting.length > 0);
  return {
    'pull-request-url': pullRequests.find((pull) => pull.actions.length > 0)?.url,
    failed: actions.filter(({ outcome }) => outcome === 'failed').length,
    groups: JSON.stringify(waiting.map(({ number }) => number)),
  };
}
