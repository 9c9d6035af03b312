import { BugbotError, oneLine } from '@bugbot/core';
import { text, type Fields } from '../json/loose-json.js';
import type { ApiCall } from '../api/transport.js';

export type Dialect = 'sentry' | 'glitchtip';

export interface IssueSearch {
  /** Slugs. */
  projects: string[];
  /** In Sentry's search syntax. Added to "unresolved errors", unless it has its own `is:` or category. */
  query?: string | undefined;
  /** Issues seen within this time, such as `24h` or `14d`. */
  period: string;
  environments?: string[] | undefined;
}

export type OrderedSearch = IssueSearch & { isLatestFirst?: boolean };

const UNIT_SECONDS: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400, w: 604_800 };
const CATEGORY_KEY = /(^|[\s(!])issue\.(category|type):/;
const STATUS_KEY = /(^|[\s(!])is:/;

/** `only` narrows Sentry's search to one issue. GlitchTip has no such term. */
export function searchParameters(
  search: OrderedSearch,
  dialect: Dialect,
  only?: string,
): ApiCall['query'] {
  const isSentry = dialect === 'sentry';
  const terms = [
    hasKey(search, STATUS_KEY) ? '' : 'is:unresolved',
    // GlitchTip would take the category for a tag, and find nothing.
    isSentry && !hasKey(search, CATEGORY_KEY) ? 'issue.category:error' : '',
    isSentry && only ? `issue.id:${only}` : '',
    search.query?.trim(),
  ];
  return {
    query: terms.filter(Boolean).join(' '),
    environment: search.environments,
    sort: isSentry ? (search.isLatestFirst ? 'date' : 'freq') : '-last_seen',
    statsPeriod: isSentry ? search.period : undefined,
    limit: '100',
  };
}

/** Some Sentry versions let non-errors through. */
export function isInCategory(issue: Fields, search: IssueSearch): boolean {
  return hasKey(search, CATEGORY_KEY) || (text(issue.issueCategory) ?? 'error') === 'error';
}

function hasKey({ query = '' }: IssueSearch, key: RegExp): boolean {
  return key.test(query.replace(/"[^"]*"/g, ''));
}

export function periodStart(period: string, now: Date): number {
  const [, amount, unit = ''] = /^(\d+)([smhdw])$/.exec(period) ?? [];
  const seconds = Number(amount) * (UNIT_SECONDS[unit] ?? 0);
  if (seconds > 0) return now.getTime() - seconds * 1000;
  throw new BugbotError(
    'setup',
    `The period "${oneLine(period, 50)}" is not one that Sentry takes. Give a whole number and s, m, h, d or w, such as 24h.`,
  );
}
