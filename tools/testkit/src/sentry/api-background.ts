import { apiEvent, fields, values } from './api-event.js';
import { eventsOf, inEnvironments, type StoredChange, type StoredIssue } from './stored-issue.js';

/** Sentry leaves the stack out unless asked for `full` events, and their release is only a tag. */
export function apiEventList(issue: StoredIssue, search: URLSearchParams) {
  const end = Date.parse(search.get('end') ?? '');
  return eventsOf(issue)
    .filter((it) => inEnvironments(it, search.getAll('environment')))
    .filter(({ lastSeen }) => Number.isNaN(end) || lastSeen.getTime() < end)
    .slice(0, Number(search.get('per_page') ?? 100))
    .map(apiEvent)
    .map((event) => ({
      ...event,
      release: undefined,
      entries: search.get('full') === 'true' ? event.entries : undefined,
    }));
}

export function apiTags(issue: StoredIssue, search: URLSearchParams) {
  const keys = search.getAll('key');
  return Object.entries(issue.tagCounts ?? countTags(issue))
    .filter(([key]) => keys.length === 0 || keys.includes(key))
    .map(([key, counts]) => {
      const all = Object.entries(counts).map(([value, count]) => ({ key, value, count }));
      return {
        key,
        totalValues: all.reduce((sum, { count }) => sum + count, 0),
        topValues: all
          .sort((a, b) => b.count - a.count)
          .slice(0, Number(search.get('limit') ?? 10)),
      };
    });
}

function countTags(issue: StoredIssue): Record<string, Record<string, number>> {
  const tags = new Map<string, Map<string, number>>();
  for (const { key, value } of eventsOf(issue).flatMap((it) =>
    values(apiEvent(it).tags).map(fields),
  )) {
    const counts = tags.get(String(key)) ?? new Map<string, number>();
    tags.set(String(key), counts.set(String(value), (counts.get(String(value)) ?? 0) + 1));
  }
  return Object.fromEntries([...tags].map(([key, counts]) => [key, Object.fromEntries(counts)]));
}

/** Newest first. */
export function apiActivity({ resolvedBy = [] }: StoredIssue) {
  return resolvedBy.toReversed().map((change) => {
    if (change === 'regression') return { type: 'set_regression', data: {} };
    return 'commit' in change
      ? { type: 'set_resolved_in_commit', data: { commit: apiChange(change) } }
      : { type: 'set_resolved_in_pull_request', data: { pullRequest: apiChange(change) } };
  });
}

export function apiChange(change: StoredChange) {
  const id = 'commit' in change ? change.commit : String(change.pullRequest);
  return { id, repository: { name: change.repository ?? 'acme/shop' } };
}
