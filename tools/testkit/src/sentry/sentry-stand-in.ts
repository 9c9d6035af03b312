import { matchPath, StandIn, type Answer, type Request } from '../stand-in.js';
import { fields, values } from './api-event.js';
import { eventRoutes } from './event-routes.js';
import { issueRoutes } from './issue-routes.js';
import { organizationRoutes } from './organization-routes.js';
import { releaseRoutes } from './release-routes.js';
import {
  FORBIDDEN,
  NOT_FOUND,
  ok,
  ORG,
  refusal,
  type Route,
  type Server,
  type StoredMapping,
} from './route.js';
import { releaseOf, releaseSightings, type StoredIssue } from './stored-issue.js';
import type { StoredRelease } from './stored-release.js';

type NewIssue = Pick<StoredIssue, 'shortId' | 'event'> & Partial<Omit<StoredIssue, 'id'>>;

/** The REST API of Sentry or GlitchTip, for the organization `acme`. */
export class SentryStandIn extends StandIn {
  readonly token = 'sentry-stand-in-token';
  scopes = ['event:read', 'event:write', 'org:read', 'project:read'];
  pageSize = 100;
  codeMappings: StoredMapping[] = [];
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
    const server: Server = {
      isSentry: this.#isSentry,
      url: this.url,
      prefix: this.#prefix,
      pageSize: this.pageSize,
      projects: this.#projects,
      renamedProjects: this.renamedProjects,
      codeMappings: this.codeMappings,
      issues: this.#issues,
      mergedInto: this.#mergedInto,
      releases: this.#releases,
    };
    return [organizationRoutes, issueRoutes, eventRoutes, releaseRoutes].flatMap((routes) =>
      routes(server),
    );
  }
}
