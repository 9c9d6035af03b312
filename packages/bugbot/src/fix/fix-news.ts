import { groupBy, OutFolder } from '@bugbot/core/internal';
import { readPlan, type FixReport, type Plan } from '@bugbot/fix/internal';
import type { News } from '../notify/news.js';
import { fixAccount } from './fix-account.js';

/** `isAskedFor` where a person named the issues or the events. */
export async function fixNews(report: FixReport, isAskedFor: boolean): Promise<News> {
  const { error, dryRun } = report;
  const plan = await planOf(report);
  const { hadWork } = fixAccount(report);
  return {
    // Of two with one number, the later counts.
    pullRequests: [...earlierPulls(plan), ...openedPulls(report)],
    recurrences: plan?.recurrences ?? [],
    setUp: { job: 'fix', error, hadWork, isAskedFor },
    mayPush: true,
    dryRun,
  };
}

export function openedPulls({
  pullRequests,
  issues,
}: FixReport): NonNullable<News['pullRequests']> {
  return pullRequests.map((pull) => ({
    ...pull,
    issues: issues
      .filter(({ pullRequest }) => pullRequest?.number === pull.number)
      .map(({ shortId, url, title, outcome }) => ({
        shortId,
        url,
        title,
        isFix: outcome === 'fixed',
      })),
  }));
}

/** Their run may have been killed before it told of them. Their titles have passed no publish stage here. */
function earlierPulls(plan: Plan | null): NonNullable<News['pullRequests']> {
  const byPull = groupBy(plan?.backLinks ?? [], ({ pullRequest }) => pullRequest.number);
  return [...byPull.values()].flatMap((links) => {
    const issues = links.map(({ issue: { shortId, url }, isFix }) => ({
      shortId,
      url,
      title: '',
      isFix,
    }));
    return links[0] ? { ...links[0].pullRequest, issues } : [];
  });
}

/** Null where the run ended before it had one. */
async function planOf({ out }: FixReport): Promise<Plan | null> {
  return out === null
    ? null
    : OutFolder.open(out, [])
        .then(readPlan)
        .catch(() => null);
}
