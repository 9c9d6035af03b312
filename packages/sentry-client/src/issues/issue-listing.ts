import { setTimeout as sleep } from 'node:timers/promises';
import { BugbotError, oneLine, type Issue } from '@bugbot/core';
import { fields, text, values } from '../json/loose-json.js';
import { idOf, type IssueRoutes } from './issue-routes.js';
import {
  isInCategory,
  periodStart,
  searchParameters,
  type IssueSearch,
  type OrderedSearch,
} from './issue-search.js';
import { rankInPeriod } from './period-counts.js';
import type { ProjectDirectory } from '../organization/project-directory.js';
import type { Answer, ApiCall, Transport } from '../api/transport.js';

/** GlitchTip cannot rank issues by a period's events, so up to this many are read and ranked here. */
const MAX_RANKED = 5000;
const IDS_AT_ONCE = 50;
/** A webhook can come before Sentry's search has its event. An older event is surely there. */
const LAG_WAITS_MS = [1000, 2000, 4000, 8000, 15_000, 30_000, 60_000];
const MAX_LAG_MS = 600_000;

interface ListingParts {
  transport: Transport;
  routes: IssueRoutes;
  projects: ProjectDirectory;
  org: string;
  now: () => Date;
  signal: AbortSignal | undefined;
  read: (written: unknown) => Issue | null;
}

/** Lists, matches and counts issues through an organization's issue search. */
export class IssueListing {
  readonly #parts: ListingParts;

  constructor(parts: ListingParts) {
    this.#parts = parts;
  }

  async *top(search: IssueSearch): AsyncIterable<Issue> {
    const found = this.#issuesOf(search, await this.#search(search));
    if (this.#parts.routes.dialect === 'sentry') {
      yield* found;
      return;
    }
    const issues: Issue[] = [];
    for await (const issue of found) if (issues.push(issue) === MAX_RANKED) break;
    yield* await this.#rank(issues, search);
  }

  async *latest(search: IssueSearch): AsyncIterable<Issue> {
    yield* this.#issuesOf(search, await this.#search({ ...search, isLatestFirst: true }));
  }

  async match(issue: Issue, search: IssueSearch): Promise<Issue | null> {
    const { routes, signal } = this.#parts;
    const ask = async () => {
      for await (const found of this.#issuesOf(search, await this.#search(search, idOf(issue)))) {
        if (found.id !== issue.id) continue;
        return routes.dialect === 'sentry' ? found : this.counted(found, search);
      }
      return null;
    };
    let found = await ask();
    for (const wait of LAG_WAITS_MS) {
      if (found || !this.#mayLag(issue)) break;
      const known = await this.#searchOne(issue, { period: '90d' });
      const hasCaughtUp = seconds(known?.lastSeen) >= seconds(issue.lastSeen);
      if (!hasCaughtUp) await sleep(wait, undefined, { signal });
      found = await ask();
      if (hasCaughtUp) break;
    }
    return found;
  }

  async counted(issue: Issue, search: Pick<IssueSearch, 'period' | 'environments'>) {
    const { routes } = this.#parts;
    const listed = routes.dialect === 'sentry' ? await this.#searchOne(issue, search) : null;
    // That search may be the one that shows the server to be GlitchTip.
    if (routes.dialect === 'glitchtip') return (await this.#rank([issue], search))[0] ?? issue;
    return { ...issue, events: listed?.events ?? null, users: listed?.users ?? null };
  }

  /** Those of `ids` that have not been merged into another issue. Null on GlitchTip. */
  async unmerged(ids: string[]): Promise<Set<string> | null> {
    const found = new Set<string>();
    for (let from = 0; from < ids.length; from += IDS_AT_ONCE) {
      // With `group`, Sentry gives those issues whatever their status and age.
      const group = ids.slice(from, from + IDS_AT_ONCE);
      const query = `issue.id:[${group.join(',')}]`;
      const answer = await this.#onSentry({ project: '-1', group, query });
      if (!answer) return null;
      for (const { id, status } of values(answer.status === 200 ? answer.body : [])) {
        if (status !== 'pending_merge') found.add(text(id) ?? '');
      }
    }
    return found;
  }

  async #search(search: OrderedSearch, only?: string): Promise<Answer> {
    const { projects, routes, now } = this.#parts;
    // Refuses a bad period before any request.
    periodStart(search.period, now());
    const project = await Promise.all(search.projects.map((slug) => projects.idOf(slug)));
    const first = await routes.list((it) => ({ project, ...searchParameters(search, it, only) }));
    if (first.status !== 404 || !search.environments?.length) return first;
    throw new BugbotError(
      'setup',
      `Sentry does not know every environment in "${oneLine(search.environments.join(', '), 200)}". Set environment to names from its environment menu; their case matters.`,
    );
  }

  async *#issuesOf(search: IssueSearch, first: Answer): AsyncIterable<Issue> {
    const { transport, routes, now, read } = this.#parts;
    const start = periodStart(search.period, now());
    // Counts change between pages, so an issue can be on two of them.
    const seen = new Set<string | null>();
    for await (const written of transport.items(first)) {
      const issue = read(written);
      if (!issue || seen.has(issue.id) || !isInCategory(fields(written), search)) continue;
      // GlitchTip knows no period, and is asked for the last seen first.
      if (routes.dialect === 'glitchtip' && Date.parse(issue.lastSeen ?? '') < start) return;
      seen.add(issue.id);
      yield issue;
    }
  }

  /** The issue as the search has it, whatever its status. */
  async #searchOne(issue: Issue, search: Pick<IssueSearch, 'period' | 'environments'>) {
    const answer = await this.#onSentry({
      project: await this.#parts.projects.idOf(issue.project),
      query: `issue.id:${idOf(issue)}`,
      statsPeriod: search.period,
      environment: search.environments,
    });
    const listed = values(answer?.status === 200 ? answer.body : []).map(this.#parts.read);
    return listed.find((found) => found?.id === issue.id) ?? null;
  }

  /** Null where the server turns out to be GlitchTip. */
  async #onSentry(query: ApiCall['query']): Promise<Answer | null> {
    const { routes } = this.#parts;
    const answer = await routes.list((dialect) =>
      dialect === 'sentry' ? { ...query, sort: 'freq', limit: '100' } : { limit: '1' },
    );
    return routes.dialect === 'sentry' ? answer : null;
  }

  #mayLag({ lastSeen }: Issue): boolean {
    const { routes, now } = this.#parts;
    return routes.dialect === 'sentry' && now().getTime() - Date.parse(lastSeen ?? '') < MAX_LAG_MS;
  }

  #rank(issues: Issue[], { period }: Pick<IssueSearch, 'period'>): Promise<Issue[]> {
    const now = this.#parts.now();
    const times = { start: periodStart(period, now), now: now.getTime() };
    return rankInPeriod(this.#parts, issues, times);
  }
}

/** The search keeps whole seconds. */
function seconds(time: string | null | undefined): number {
  return Math.floor(Date.parse(time ?? '') / 1000);
}
