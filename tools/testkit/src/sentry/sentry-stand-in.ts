import { matchPath, StandIn, type Answer, type Request } from '../stand-in.js';
import { apiActivity, apiChange, apiEventList, apiTags } from './api-background.js';
import { apiEvent, fields, values } from './api-event.js';
import {
  apiActor,
  apiAssignees,
  apiStats,
  eventsOf,
  inEnvironments,
  matchesQuery,
  periodStart,
  releaseOf,
  releaseSightings,
  type StoredIssue,
} from './stored-issue.js';
import { apiDeploys, apiRelease, isOutIn, type StoredRelease } from './stored-release.js';

type Respond = (request: Request, parameters: Record<string, string>) => Answer;
type Route = [method: string, template: string, scope: string, respond: Respond];
type NewIssue = Pick<StoredIssue, 'shortId' | 'event'> & Partial<Omit<StoredIssue, 'id'>>;

const ORG = 'acme';
const FIRST_PROJECT_ID = 11;
const NOT_FOUND = refusal(404, 'The requested resource does not exist');
const FORBIDDEN = refusal(403, 'You do not have permission to perform this action.');

/** The REST API of Sentry or GlitchTip, for the organization `acme`. */
export class SentryStandIn extends StandIn {
  readonly token = 'sentry-stand-in-token';
  scopes = ['event:read', 'event:write', 'org:read', 'project:read'];
  pageSize = 100;
  /** One with no `project` belongs to every project. */
  codeMappings: { stackRoot: string; sourceRoot: string; repoName?: string; project?: string }[] =
    [];
  /** The present slug of a project, by its old one. */
  readonly renamedProjects = new Map<string, string>();
  /** The numeric id of the issue that survived a merge, by the other's two ids. */
  readonly #mergedInto = new Map<string, string>();
  readonly #isSentry: boolean;
  readonly #projects: string[];
  readonly #prefix: string;
  #issues: StoredIssue[] = [];
  #nextId = 5001;
  readonly #releases: StoredRelease[] = [];

  /** With a `prefix` such as `/sentry`, the API is under `url + prefix`. */
  constructor(
    options: { dialect?: 'sentry' | 'glitchtip'; projects?: string[]; prefix?: string } = {},
  ) {
    super();
    this.#isSentry = options.dialect !== 'glitchtip';
    this.#projects = options.projects ?? ['shop'];
    this.#prefix = options.prefix ?? '';
  }

  /** Unless `count` says otherwise, issues are listed in the order in which they were added. */
  addIssue(issue: NewIssue): StoredIssue {
    const thrown = fields(values(fields(issue.event).exception).at(-1));
    const stored: StoredIssue = {
      id: String(this.#nextId++),
      title: [thrown.type, thrown.value].filter((part) => typeof part === 'string').join(': '),
      project: this.#projects[0] ?? 'shop',
      count: Math.max(1, 100 - this.#issues.length),
      lastSeen: new Date(Date.now() - 60_000),
      category: 'error',
      status: 'unresolved',
      comments: [],
      earlierReleases: new Map(),
      earlierEvents: [],
      ...issue,
    };
    this.#issues.push(stored);
    return stored;
  }

  issue(shortId: string): StoredIssue {
    const issue = this.#issues.find((candidate) => candidate.shortId === shortId);
    if (!issue) throw new Error(`The Sentry stand-in has no issue ${shortId}.`);
    return issue;
  }

  /** The issue fires again, by default now. The release that it came from before stays in its tags. */
  seeIssue(
    shortId: string,
    seen: { release?: string | null; count?: number; lastSeen?: Date } = {},
  ): StoredIssue {
    const issue = this.issue(shortId);
    const { release = releaseOf(issue), count = issue.count, lastSeen = new Date() } = seen;
    const event = { ...issue.event, release: release ?? undefined };
    return Object.assign(issue, {
      earlierReleases: releaseSightings(issue),
      event,
      count,
      lastSeen,
    });
  }

  mergeIssue(shortId: string, into: string): void {
    const [gone, { id }] = [this.issue(shortId), this.issue(into)];
    this.#issues = this.#issues.filter((issue) => issue !== gone);
    this.#mergedInto.set(gone.id, id).set(shortId, id);
  }

  /** It belongs to every project. */
  addRelease(release: Pick<StoredRelease, 'version'> & Partial<StoredRelease>): void {
    this.#releases.push({ commit: null, date: new Date(), deployedAt: null, ...release });
    this.#releases.sort((a, b) => b.date.getTime() - a.date.getTime());
  }

  protected handle(request: Request): Answer {
    const { url, headers } = request;
    if (headers.authorization !== `Bearer ${this.token}`) return refusal(401, 'Invalid token');
    if (url.pathname === `${this.#prefix}/api/0/`) {
      return ok({ version: '0', auth: { scopes: this.scopes }, user: null });
    }
    for (const [method, template, scope, respond] of this.#routes()) {
      const parameters = matchPath(`${this.#prefix}/api/0${template}`, url.pathname);
      if (!parameters || method !== request.method) continue;
      if ((parameters.org ?? ORG) !== ORG) return NOT_FOUND;
      return this.scopes.includes(scope) ? respond(request, parameters) : FORBIDDEN;
    }
    // A client can only tell GlitchTip by asking it for something that Sentry has.
    if (this.#isSentry) this.faults.push(`No such route: ${request.method} ${url.pathname}`);
    return NOT_FOUND;
  }

  #routes(): Route[] {
    const org = '/organizations/{org}';
    const issue = `${this.#isSentry ? org : ''}/issues/{id}`;
    const onIssue =
      (respond: (issue: StoredIssue, request: Request) => Answer): Respond =>
      (request, { id, shortId }) => {
        const wanted = this.#mergedInto.get(id ?? shortId ?? '') ?? id;
        const found = this.#issues.find((it) => it.id === wanted || it.shortId === shortId);
        return found ? respond(found, request) : NOT_FOUND;
      };
    const projects = this.#projects.map((slug) => this.#project(slug));
    const shortId = onIssue((it) => ok({ group: this.#show(it), groupId: it.id }));
    const comments = onIssue((it, request) => {
      const notes = it.comments.map((text) => ({ type: 'note', data: { text } }));
      return this.#page(request, notes.reverse());
    });
    const latestEvent = onIssue((it, { url }) =>
      !this.#isSentry || inEnvironments(it, url.searchParams.getAll('environment'))
        ? ok(apiEvent(it))
        : NOT_FOUND,
    );
    const releaseTags = onIssue((it, request) => {
      const tags = Array.from(releaseSightings(it), ([value, lastSeen]) => ({ value, lastSeen }));
      return tags.length > 0 ? this.#page(request, tags) : NOT_FOUND;
    });
    const releases: Respond = (request, { slug = '' }) =>
      this.#projects.includes(slug)
        ? this.#page(
            request,
            this.#releases
              .filter((it) => isOutIn(it, request.url.searchParams.get('environment')))
              .map(apiRelease),
          )
        : NOT_FOUND;
    const release: Respond = (_, { version }) => {
      const found = this.#releases.find((it) => it.version === version);
      return found ? ok(apiRelease(found)) : NOT_FOUND;
    };
    const deploys: Respond = (_, { version }) =>
      ok(this.#releases.filter((it) => it.version === version).flatMap(apiDeploys));
    const namedEvent: Respond = (request, parameters) =>
      onIssue((it) => {
        const event = eventsOf(it).find((one) => fields(one.event).event_id === parameters.event);
        return event ? ok(apiEvent(event)) : NOT_FOUND;
      })(request, parameters);
    const projectEvent: Respond = (_, { event }) => {
      const found = this.#issues
        .flatMap(eventsOf)
        .find((it) => fields(it.event).event_id === event);
      return found ? ok({ ...apiEvent(found), groupID: found.id }) : NOT_FOUND;
    };
    const events = onIssue((it, { url }) =>
      ok(this.#isSentry ? apiEventList(it, url.searchParams) : eventsOf(it).map(apiEvent)),
    );
    const details = onIssue((it) => {
      const first = this.#releases.find(({ version }) => version === it.firstRelease);
      const firstRelease = first
        ? apiRelease(first)
        : it.firstRelease && { version: it.firstRelease };
      const more = { firstRelease: firstRelease ?? null, activity: apiActivity(it) };
      return ok({ ...this.#show(it), ...(this.#isSentry && more) });
    });
    const committers: Respond = (_, { event }) => {
      const found = this.#issues.flatMap(eventsOf).find((it) => apiEvent(it).eventID === event);
      const commits = found?.suspectCommits?.map(apiChange);
      return commits ? ok({ committers: [{ author: {}, commits }] }) : NOT_FOUND;
    };
    const previousRelease: Respond = (_, { version }) => {
      const index = this.#releases.findIndex((it) => it.version === version);
      const found = this.#releases.slice(index + 1).find(({ commit }) => commit !== null);
      return index === -1 ? NOT_FOUND : ok(found ? apiRelease(found) : {});
    };
    const glitchTipOnly: Route[] = [
      [
        'GET',
        `${org}/issues-stats/`,
        'event:read',
        ({ url }) => ok(apiStats(this.#issues, url.searchParams)),
      ],
    ];
    const members: Respond = ({ url: { searchParams: search } }) =>
      ok(
        apiAssignees(this.#issues, 'user', search).filter(
          ({ user }) => search.get('query') === `user.id:${String(user?.id)}`,
        ),
      );
    const team: Respond = ({ url }, { slug }) => {
      const found = apiAssignees(this.#issues, 'team', url.searchParams).find(
        (it) => it.slug === slug,
      );
      return found ? ok(found) : NOT_FOUND;
    };
    const sentryOnly: Route[] = [
      ['GET', `${org}/members/`, 'member:read', members],
      ['GET', '/teams/{org}/{slug}/', 'team:read', team],
      ['GET', '/projects/{org}/{slug}/events/{event}/', 'project:read', projectEvent],
      ['GET', '/projects/{org}/{slug}/events/{event}/committers/', 'project:read', committers],
      ['GET', `${org}/releases/{version}/previous-with-commits/`, 'project:read', previousRelease],
      ['GET', `${issue}/tags/release/values/`, 'event:read', releaseTags],
      ['GET', `${org}/shortids/{shortId}/`, 'event:read', shortId],
      ['GET', `${org}/code-mappings/`, 'org:read', (request) => this.#mappings(request)],
    ];
    return [
      ['GET', '/organizations/', 'org:read', (it) => this.#page(it, [this.#organization()])],
      ['GET', `${org}/`, 'org:read', () => ok(this.#organization())],
      ['GET', `${org}/projects/`, 'org:read', (request) => this.#page(request, projects)],
      ['GET', '/projects/{org}/{slug}/', 'project:read', (_, { slug = '' }) => this.#detail(slug)],
      ['GET', '/projects/{org}/{slug}/releases/', 'project:read', releases],
      ['GET', `${org}/releases/{version}/`, 'project:read', release],
      ['GET', `${org}/issues/`, 'event:read', (request) => this.#list(request)],
      ['GET', `${issue}/`, 'event:read', details],
      ['GET', `${issue}/events/latest/`, 'event:read', latestEvent],
      ['GET', `${issue}/events/{event}/`, 'event:read', namedEvent],
      ['GET', `${issue}/events/`, 'event:read', events],
      [
        'GET',
        `${issue}/tags/`,
        'event:read',
        onIssue((it, { url }) => ok(apiTags(it, url.searchParams))),
      ],
      ['GET', `${org}/releases/{version}/deploys/`, 'project:read', deploys],
      ['GET', `${issue}/comments/`, 'event:read', comments],
      ['POST', `${issue}/comments/`, 'event:write', onIssue((it, post) => this.#comment(it, post))],
      ...(this.#isSentry ? sentryOnly : glitchTipOnly),
    ];
  }

  #organization() {
    return { id: '1', slug: ORG, links: { regionUrl: this.url } };
  }

  #project(slug: string) {
    return { id: String(FIRST_PROJECT_ID + this.#projects.indexOf(slug)), slug, name: slug };
  }

  #detail(slug: string): Answer {
    const renamed = this.renamedProjects.get(slug);
    if (renamed)
      return { status: 302, headers: { location: `/api/0/projects/${ORG}/${renamed}/` } };
    if (!this.#projects.includes(slug)) return NOT_FOUND;
    return ok({ ...this.#project(slug), organization: this.#organization() });
  }

  #list(request: Request): Answer {
    const search = request.url.searchParams;
    const sort = search.get('sort');
    if (!this.#isSentry && sort && !/^-?(count|priority|(first|last)_seen)$/.test(sort)) {
      return refusal(422, [{ type: 'literal_error', loc: ['query', 'sort'] }]);
    }
    if (this.#isSentry && sort && !/^(date|new|freq|user|trends)$/.test(sort)) {
      return refusal(400, `Sort key '${sort}' not supported.`);
    }
    const ids = search.getAll('project').filter((id) => id !== '-1');
    if (ids.some((id) => !/^\d+$/.test(id))) return refusal(400, 'Invalid project parameter.');
    if (ids.some((id) => !this.#projects[Number(id) - FIRST_PROJECT_ID])) return FORBIDDEN;
    const start = this.#isSentry ? periodStart(search.get('statsPeriod') ?? '90d') : 0;
    if (Number.isNaN(start)) return refusal(400, 'Invalid statsPeriod');
    if (this.#isSentry && Number(search.get('limit')) > 100) return refusal(400, 'Invalid limit');

    const group = search.getAll('group');
    if (this.#isSentry && group.length > 0) {
      return ok(this.#issues.filter(({ id }) => group.includes(id)).map((it) => this.#show(it)));
    }
    const rank = (issue: StoredIssue) =>
      sort === 'freq' || sort === '-count' ? issue.count : issue.lastSeen.getTime();
    const issues = this.#issues
      .filter((issue) => ids.length === 0 || ids.includes(this.#project(issue.project).id))
      .filter((issue) => !issue.isNotIndexed)
      .filter((issue) => issue.lastSeen.getTime() >= start)
      .filter((issue) => inEnvironments(issue, search.getAll('environment')))
      .filter((issue) => matchesQuery(issue, search.get('query') ?? '', this.#isSentry))
      .sort((a, b) => rank(b) - rank(a))
      .map((issue) => this.#show(issue));
    return this.#page(request, issues);
  }

  #show(issue: StoredIssue) {
    const { id, shortId, title, status, project, count, lastSeen, category } = issue;
    const page = `${this.url}${this.#prefix}/organizations/${ORG}/issues/${id}/`;
    return {
      id,
      shortId,
      title,
      status,
      project: this.#project(project),
      assignedTo: apiActor(issue),
      count: String(count),
      userCount: Math.ceil(count / 10),
      firstSeen: new Date(lastSeen.getTime() - 30 * 86_400_000).toISOString(),
      lastSeen: lastSeen.toISOString(),
      permalink: this.#isSentry ? page : 'Not implemented',
      issueCategory: this.#isSentry ? category : undefined,
    };
  }

  #mappings(request: Request): Answer {
    const id = request.url.searchParams.get('project');
    const mappings = this.codeMappings
      .filter(({ project }) => project === undefined || this.#project(project).id === id)
      .map(({ project, ...mapping }) => ({ repoName: `${ORG}/shop`, ...mapping, projectId: id }));
    return this.#page(request, mappings);
  }

  #comment(issue: StoredIssue, { json }: Request): Answer {
    const { text } = fields(this.#isSentry ? json : fields(json).data);
    if (typeof text !== 'string' || text === '') return refusal(400, 'text is required.');
    if (this.#isSentry && issue.comments.includes(text)) {
      return refusal(400, 'You have already posted that comment.');
    }
    issue.comments.push(text);
    return { status: 201, body: { type: 'note', data: { text } } };
  }

  /** Both links are always sent; `results` says whether one leads anywhere. */
  #page({ url }: Request, items: unknown[]): Answer {
    const size = Math.min(this.pageSize, Number(url.searchParams.get('limit') ?? 100));
    const offset = Number(url.searchParams.get('cursor')?.split(':')[1] ?? 0);
    const link = (rel: string, to: number, results: boolean) => {
      const cursor = `0:${to}:${rel === 'next' ? 0 : 1}`;
      const target = new URL(url);
      target.searchParams.set('cursor', cursor);
      return `<${target.href}>; rel="${rel}"; results="${String(results)}"; cursor="${cursor}"`;
    };
    const links = [
      link('previous', Math.max(0, offset - size), offset > 0),
      link('next', offset + size, offset + size < items.length),
    ];
    return { ...ok(items.slice(offset, offset + size)), headers: { link: links.join(', ') } };
  }
}

function ok(body: unknown): Answer {
  return { status: 200, body };
}

function refusal(status: number, detail: unknown): Answer {
  return { status, body: { detail } };
}
