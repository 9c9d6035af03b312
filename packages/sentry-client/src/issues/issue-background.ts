import type {
  CrashEvent,
  FirstRelease,
  Issue,
  IssueComment,
  TagCounts,
} from '@bugbot/core/internal';
import { Pace } from '../api/pace.js';
import type { Answer, ApiCall, Transport } from '../api/transport.js';
import { readEvent, readRelease } from '../event/read-event.js';
import { count, fields, list, text, time, values, type Fields } from '../json/loose-json.js';
import type { ProjectDirectory } from '../organization/project-directory.js';
import type { ReleaseDirectory } from '../organization/release-directory.js';
import { idOf, type IssueRoutes } from './issue-routes.js';
import { readNamedCommits, readFixes, type NamedCommit, type NamedFixes } from './read-fixes.js';

/** Sentry allows 5 and 10. */
const DETAILS_A_SECOND = 4;
const TAGS_A_SECOND = 8;
const VALUES_OF_A_TAG = 3;
const KEPT_EVENTS_MS = 90 * 86_400_000;
/** GlitchTip neither samples nor filters events, so they are chosen from this many of the newest. */
const GLITCHTIP_PAGE = '25';

interface IssueReadParts {
  transport: Transport;
  routes: IssueRoutes;
  projects: ProjectDirectory;
  releases: ReleaseDirectory;
  org: string;
}

/** What is known of an issue beside its latest event. What the server does not have is empty. */
export class IssueBackground {
  readonly #parts: IssueReadParts;
  readonly #detailsPace = new Pace(DETAILS_A_SECOND);
  readonly #tagsPace = new Pace(TAGS_A_SECOND);

  constructor(parts: IssueReadParts) {
    this.#parts = parts;
  }

  /** Sentry's sample is the same each time, while the issue has the same events. */
  async sampleEvents(issue: Issue, limit: number, environments?: string[]): Promise<CrashEvent[]> {
    const query = { sample: 'true', per_page: String(limit) };
    const events = this.#eventsIn(await this.#askEvents(issue, query, environments), environments);
    const step = Math.max(1, Math.floor(events.length / limit));
    return events.filter((_, index) => index % step === 0).slice(0, limit);
  }

  async eventBefore(issue: Issue, end: Date, environments?: string[]): Promise<CrashEvent | null> {
    const start = new Date(end.getTime() - KEPT_EVENTS_MS);
    const query = { start: start.toISOString(), end: end.toISOString(), per_page: '1' };
    const answer = await this.#askEvents(issue, query, environments);
    // Sentry refuses a time whose events have all expired.
    if (answer.status === 400) return null;
    const isBefore = ({ timestamp }: CrashEvent) => Date.parse(timestamp ?? '') < end.getTime();
    return this.#eventsIn(answer, environments).find(isBefore) ?? null;
  }

  /** Of every key, `user` and `url` too. GlitchTip ignores `environments`. */
  async tags(issue: Issue, environments?: string[]): Promise<TagCounts[]> {
    await this.#tagsPace.turn();
    const query = { limit: String(VALUES_OF_A_TAG), environment: environments };
    const answer = await this.#ask(issue, 'the tags', { path: ['tags'], query });
    return values(this.#body(answer)).flatMap(readTag);
  }

  /** The first page, newest first. */
  async comments(issue: Issue): Promise<IssueComment[]> {
    const answer = await this.#ask(issue, 'the comments', { path: ['comments'] });
    return values(this.#body(answer))
      .map(({ data, dateCreated }) => ({
        text: text(fields(data).text) ?? '',
        date: time(dateCreated),
      }))
      .filter((comment) => comment.text !== '')
      .sort((a, b) => (b.date ?? '').localeCompare(a.date ?? ''));
  }

  async firstRelease(issue: Issue): Promise<FirstRelease | null> {
    const { releases, projects } = this.#parts;
    const details = await this.#details(issue, { isOptional: true });
    const first = readRelease(fields(details.firstRelease), null);
    if (!first) return null;
    const { version } = first;
    const project = { slug: issue.project, id: await projects.idOf(issue.project) };
    const commit = first.commit ?? (await releases.commitOf(version));
    return { version, commit, previous: await releases.before(version, project) };
  }

  async suspectCommits(issue: Issue, { id }: CrashEvent): Promise<NamedCommit[]> {
    const { transport, routes, org } = this.#parts;
    if (routes.dialect === 'glitchtip' || id === null || !/^[0-9a-f]{32}$/i.test(id)) return [];
    const answer = await transport.ask({
      path: ['projects', org, issue.project, 'events', id, 'committers'],
      subject: `the suspect commits of ${issue.shortId}`,
      scope: 'project:read',
      isOptional: true,
    });
    const committers = values(fields(this.#body(answer)).committers);
    return readNamedCommits(committers.flatMap(({ commits }) => list(commits)));
  }

  /** GlitchTip does not record them. */
  async fixes(issue: Issue): Promise<NamedFixes> {
    const isSentry = this.#parts.routes.dialect === 'sentry';
    return readFixes(isSentry ? await this.#details(issue, { isOptional: false }) : {});
  }

  async #details(issue: Issue, patience: Pick<ApiCall, 'isOptional'>): Promise<Fields> {
    await this.#detailsPace.turn();
    return fields(this.#body(await this.#ask(issue, 'the details', { path: [], ...patience })));
  }

  #askEvents(issue: Issue, query: ApiCall['query'], environment?: string[]): Promise<Answer> {
    return this.#parts.routes.ask(idOf(issue), (dialect) => ({
      path: ['events'],
      query:
        dialect === 'sentry' ? { ...query, full: 'true', environment } : { limit: GLITCHTIP_PAGE },
      subject: `the events of ${issue.shortId}`,
      scope: 'event:read',
      isOptional: true,
    }));
  }

  #eventsIn(answer: Answer, environments: string[] = []): CrashEvent[] {
    const isFiltered = this.#parts.routes.dialect === 'sentry' || environments.length === 0;
    return values(this.#body(answer))
      .map(readEvent)
      .filter(({ environment }) => isFiltered || environments.includes(environment ?? ''));
  }

  #ask(issue: Issue, what: string, call: Omit<ApiCall, 'subject' | 'scope'>): Promise<Answer> {
    const subject = `${what} of ${issue.shortId}`;
    const whole = { subject, scope: 'event:read', isOptional: true, ...call };
    return this.#parts.routes.ask(idOf(issue), () => whole);
  }

  #body(answer: Answer): unknown {
    return answer.status === 404 ? null : this.#parts.transport.accept(answer);
  }
}

function readTag({ key, totalValues, topValues }: Fields): TagCounts[] {
  const counted = values(topValues)
    .map((top) => ({ value: text(top.value) ?? '', count: count(top.count) ?? 0 }))
    .sort((a, b) => b.count - a.count);
  const sum = counted.reduce((total, one) => total + one.count, 0);
  const name = text(key);
  if (name === null || sum === 0) return [];
  const total = Math.max(sum, count(totalValues) ?? 0);
  return [{ key: name, total, values: counted.slice(0, VALUES_OF_A_TAG) }];
}
