import type { FollowUpReport } from '@bugbot/fix/internal';
import { jointOutcome, pullSubject, type Account } from '../job/account.js';
import { pullReference } from '../job/wording.js';

type ReportedPull = FollowUpReport['pullRequests'][number];

const OF_ACTION = { done: 'done', declined: 'deferred', failed: 'failed' } as const;

export function followUpAccount({ pullRequests, dryRun, error }: FollowUpReport): Account {
  const withWork = pullRequests.filter((pull) => outcomesOf(pull).length > 0);
  const changed = pullRequests.filter(
    ({ actions, failure }) => !failure && actions.some(({ outcome }) => outcome === 'done'),
  );
  return {
    outcome: jointOutcome(withWork.flatMap(outcomesOf)),
    summary: withWork.flatMap(linesOf).join('; ') || 'No pull request has a task.',
    hasResults: changed.length > 0,
    // A task that the budget put off is reported as failed, with no error.
    isCutShort:
      !error && withWork.some(({ actions }) => actions.some(({ outcome }) => outcome === 'failed')),
    subjects: withWork.map(pullSubject),
    published: dryRun ? [] : changed.map(({ url }) => url),
  };
}

function outcomesOf({ actions, waiting, failure }: ReportedPull): Account['outcome'][] {
  return [
    ...actions.map(({ outcome }) => OF_ACTION[outcome]),
    ...waiting.map(() => 'deferred' as const),
    ...(failure ? ['failed' as const] : []),
  ];
}

function linesOf(pull: ReportedPull): string[] {
  const tasks = [
    ...pull.actions.map(({ kind, outcome }) => `${kind} ${outcome}`),
    ...pull.waiting.map((kind) => `${kind} waiting`),
  ];
  return [tasks.join(', '), pull.failure].flatMap((text) =>
    text ? `${pullReference(pull)}: ${text}` : [],
  );
}
