import type { FollowUpReport } from '@bugbot/fix/internal';
import { jointOutcome, pullSubject, type Account } from '../job/account.js';
import { pullReference } from '../job/wording.js';

type ReportedPull = FollowUpReport['pullRequests'][number];

const OF_ACTION = { done: 'done', declined: 'deferred', failed: 'failed' } as const;

export function followUpAccount({ pullRequests, dryRun }: FollowUpReport): Account {
  const withWork = pullRequests.filter((pull) => outcomesOf(pull).length > 0);
  const changed = pullRequests.filter(
    ({ actions, failure }) => !failure && actions.some(({ outcome }) => outcome === 'done'),
  );
  const tasks = withWork.flatMap(linesOf).join('; ');
  return {
    outcome: jointOutcome(withWork.flatMap(outcomesOf)),
    summary: tasks ? `${dryRun ? 'In a dry run: ' : ''}${tasks}` : 'No pull request has a task.',
    hasResults: changed.length > 0,
    hadWork: withWork.length > 0,
    isCutShort: withWork.some(({ actions }) => actions.some(({ isOverBudget }) => isOverBudget)),
    subjects: withWork.map(pullSubject),
    published: dryRun ? [] : changed.map(({ url }) => url),
  };
}

function outcomesOf({ actions, waiting, failure }: ReportedPull): Account['outcome'][] {
  return [
    ...actions.map(({ outcome, isOverBudget }) =>
      isOverBudget ? 'over-budget' : OF_ACTION[outcome],
    ),
    ...waiting.map(() => 'deferred' as const),
    ...(failure ? ['failed' as const] : []),
  ];
}

function linesOf(pull: ReportedPull): string[] {
  const tasks = [
    ...pull.actions.map(
      ({ kind, outcome, isOverBudget }) => `${kind} ${isOverBudget ? 'put off' : outcome}`,
    ),
    ...pull.waiting.map((kind) => `${kind} waiting`),
  ];
  return [tasks.join(', '), pull.failure].flatMap((text) =>
    text ? `${pullReference(pull)}: ${text}` : [],
  );
}
