/** `repository` is `acme/shop` unless given. */
export type StoredChange = ({ commit: string } | { pullRequest: number }) & { repository?: string };

export interface StoredIssue {
  id: string;
  shortId: string;
  project: string;
  title: string | null;
  /** In the raw form. */
  event: object;
  count: number;
  /** What GlitchTip's statistics show, where that is less than `count`. */
  countToday?: number;
  /** In the raw form, newest first. They can be asked for by id. */
  earlierEvents: object[];
  /** Sentry's search does not have it yet. */
  isNotIndexed?: boolean;
  lastSeen: Date;
  category: string;
  status: 'unresolved' | 'resolved' | 'ignored';
  /** `githubName` is what the user or team mappings of Sentry's GitHub integration say. */
  assignee?: {
    type: 'user' | 'team';
    id: string;
    name: string;
    email?: string;
    githubName?: string;
  };
  /** For each tag, how many events have each value. Without it, the stored events are counted. */
  tagCounts?: Record<string, Record<string, number>>;
  /** Its version. */
  firstRelease?: string;
  suspectCommits?: StoredChange[];
  /** What the activity names as the fix, oldest first. */
  resolvedBy?: (StoredChange | 'regression')[];
  /** Oldest first. */
  comments: string[];
  /** When each release last sent an event, apart from the latest event. */
  earlierReleases: Map<string, Date>;
}

const UNIT_SECONDS: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400, w: 604_800 };

/** NaN for a `statsPeriod` that Sentry refuses. */
export function periodStart(period: string): number {
  const [, amount, unit = ''] = /^(\d+)([smhdw])$/.exec(period) ?? [];
  return Date.now() - Number(amount) * (UNIT_SECONDS[unit] ?? NaN) * 1000;
}

export function inEnvironments({ event }: StoredIssue, environments: string[]): boolean {
  const own = 'environment' in event ? event.environment : undefined;
  return environments.length === 0 || environments.some((name) => name === own);
}

/** A key that the server does not know is a tag, and a bare word is looked for in the title. */
export function matchesQuery(issue: StoredIssue, query: string, knowsCategory: boolean): boolean {
  const tags = 'tags' in issue.event ? issue.event.tags : undefined;
  const known = new Map<string, unknown>(Object.entries(tags ?? {}));
  known.set('is', issue.status).set('level', 'level' in issue.event ? issue.event.level : 'error');
  if (knowsCategory) known.set('issue.category', issue.category).set('issue.id', issue.id);
  return (query.match(/\S+/g) ?? []).every((term) => {
    const [, key, value] = /^([\w.]+):(.+)$/.exec(term) ?? [];
    return key === undefined ? issue.title?.includes(term) : known.get(key) === value;
  });
}

export function releaseOf({ event }: StoredIssue): string | null {
  return 'release' in event && typeof event.release === 'string' ? event.release : null;
}

/** When each release last sent an event of this issue. */
export function releaseSightings(issue: StoredIssue): Map<string, Date> {
  const latest = releaseOf(issue);
  const sightings = new Map(issue.earlierReleases);
  return latest === null ? sightings : sightings.set(latest, issue.lastSeen);
}

/** The issue with each of its events in turn, newest first. An earlier one may have its own `timestamp` and `title`. */
export function eventsOf(issue: StoredIssue): StoredIssue[] {
  const earlier = issue.earlierEvents.map((event) => {
    const time = 'timestamp' in event ? event.timestamp : null;
    return {
      ...issue,
      event,
      title: 'title' in event && typeof event.title === 'string' ? event.title : issue.title,
      lastSeen: typeof time === 'string' ? new Date(time) : issue.lastSeen,
    };
  });
  return [issue, ...earlier];
}

export function apiActor({ assignee }: StoredIssue) {
  if (!assignee) return null;
  const { type, id, name, email } = assignee;
  return { type, id, name, email };
}

/** The assignees of one type, as the API gives members and teams. Mappings come only if asked for. */
export function apiAssignees(
  issues: StoredIssue[],
  type: 'user' | 'team',
  search: URLSearchParams,
) {
  const key = type === 'user' ? 'externalUsers' : 'externalTeams';
  return issues.flatMap(({ assignee }) => {
    if (assignee?.type !== type) return [];
    const { id, name, githubName: externalName } = assignee;
    const mappings = externalName ? [{ provider: 'github', externalName }] : [];
    const expanded = search.getAll('expand').includes(key) ? { [key]: mappings } : {};
    return {
      ...expanded,
      user: type === 'user' ? { id } : undefined,
      slug: type === 'team' ? name : undefined,
    };
  });
}

/** GlitchTip's statistics, with all of a day's events in the hour of the last one. */
export function apiStats(issues: StoredIssue[], search: URLSearchParams) {
  return issues
    .filter(({ id }) => search.getAll('groups').includes(id))
    .map(({ id, count, countToday = count, lastSeen }) => {
      const hour = Math.floor(lastSeen.getTime() / 3_600_000) * 3600;
      const stats = { [search.get('statsPeriod') ?? '24h']: [[hour, countToday]] };
      return { id, count: String(count), stats };
    });
}
