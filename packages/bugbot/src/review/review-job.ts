import { oneLine } from '@bugbot/core';
import type { ReviewReport } from '@bugbot/review/internal';
import { findingsText, isOpenFinding } from '../job/findings-text.js';
import type { Job, Terminal } from '../job/job.js';
import { readingAccount } from '../job/reading-account.js';
import { PULL_REQUEST_INPUT } from '../job/wording.js';
import { resumeReview } from './resume-review.js';
import type { ReviewRequest } from './review.js';

const SENTRY_INPUTS = ['sentry-token', 'sentry-org', 'sentry-project', 'sentry-url'];

const review = async (request: ReviewRequest) => (await import('./review.js')).review(request);

export const reviewJob: Job<ReviewReport> = {
  name: 'review',
  command: {
    description: 'Review a pull request, or the local branch',
    argument: ['[pr]', "its number or URL; by default the current branch's"],
    flags: [
      [
        '--local',
        'The current branch with its uncommitted changes. Needs no GitHub or GitLab token.',
      ],
    ],
    run: (request, { args, flags }) =>
      review({ ...request, pullRequest: args[0], local: flags.local === true }),
    text: reviewText,
  },
  action: {
    inputs: PULL_REQUEST_INPUT,
    byDefault: {
      when: 'on a pull request or a comment where no Sentry input is given',
      applies: ({ eventName, input }) =>
        /^(pull_request|issue_comment)/.test(eventName) && !SENTRY_INPUTS.some(input),
    },
    run: async (request, { input, event }) =>
      review({ ...request, pullRequest: input('pull-request') || undefined, event: await event() }),
    outputs: ({ findings }) => ({ findings: findings.filter(isOpenFinding).length }),
    skipped,
  },
  serve: {
    startedBy: 'pull-request',
    isSchedulable: false,
    takes: 'pull-request',
    steps: ({ pullRequests }) =>
      pullRequests.map(
        ({ number, event }) =>
          (request) =>
            review({ ...request, ...(event ? { event } : { pullRequest: number }) }),
      ),
    resume: resumeReview,
    account(report) {
      const account = readingAccount(report);
      const why = skipped(report);
      return { ...account, hadWork: !why, summary: why ?? account.summary };
    },
  },
  workflow: { fixesCrashes: false },
};

/** A review that did not start has no findings, and must not look like a clean one. */
function skipped({ out, error, summary }: ReviewReport): string | null {
  return out || error ? null : `No review. ${summary}`;
}

function reviewText(report: ReviewReport, { paint }: Terminal): string {
  if (report.error) return '';
  if (report.coverage.length === 0) return 'Nothing has changed, so there is nothing to review.';
  return [
    `\n${report.summary}\n`,
    ...report.warnings.map((warning) => `${paint('yellow', 'warning')} ${oneLine(warning)}\n`),
    ...findingsText(report, isOpenFinding, paint),
  ].join('\n');
}
