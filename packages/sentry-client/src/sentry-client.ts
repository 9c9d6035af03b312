import {
  BugbotError,
  NoEventLeft,
  oneLine,
  ProjectSchema,
  ShortIdSchema,
  type Assignee,
  type CodeMapping,
  type CrashEvent,
  type Issue,
} from '@bugbot/core/internal';
import * as v from 'valibot';
import { AssigneeDirectory } from './organization/assignee-directory.js';
import { preferProduction } from './organization/environments.js';
import { IssueBackground } from './issues/issue-background.js';
import { IssueEvents } from './issues/issue-events.js';
import { IssueListing } from './issues/issue-listing.js';
import { idOf, IssueRoutes } from './issues/issue-routes.js';
import type { IssueSearch } from './issues/issue-search.js';
import { ProjectDirectory } from './organization/project-directory.js';
import { readIssue } from './issues/read-issue.js';
import {
  ReleaseDirectory,
  type SentryRelease,
  type SeenRelease,
} from './organization/release-directory.js';
import { tokenScopes } from './api/token-scopes.js';
import { Transport, type ApiCall } from './api/transport.js';
import { fields, text } from './json/loose-json.js';
import { parseIssueUrl } from './issues/parse-issue-url.js';

const CodeMappingSchema = v.object({
  stackRoot: v.string(),
  sourceRoot: v.string(),
  repoName: v.fallback(v.nullable(v.string()), null),
});

/** One organization on sentry.io, a self-hosted Sentry or GlitchTip. Nothing it returns is redacted. */
export class SentryClient {
  /** More of an issue: other events, tags, comments, its first release, suspect commits and fixes. */
  readonly background: IssueBackground;
  readonly #org: string;
  readonly #transport: Transport;
  readonly #projects: ProjectDirectory;
  readonly #routes: IssueRoutes;
  readonly #releases: ReleaseDirectory;
  readonly #events: IssueEvents;
  readonly #listing: IssueListing;
  readonly #assignees: AssigneeDirectory;
  /** By numeric id, for each issue that was read. */
  readonly #assignedTo = new Map<string | null, unknown>();

  constructor(options: {
    url: string;
    org: string;
    token: string;
    now: () => Date;
    signal?: AbortSignal;
  }) {
    const org = options.org.trim().toLowerCase();
    // Organizations and projects have slugs of one shape.
    if (!v.safeParse(ProjectSchema, org).success) {
      throw new BugbotError(
        'setup',
        `"${oneLine(org, 100)}" is not the slug of a Sentry organization. Set sentry-org to the slug in its URL, such as acme.`,
      );
    }
    this.#org = org;
    this.#transport = new Transport(options);
    this.#projects = new ProjectDirectory(this.#transport, org);
    this.#assignees = new AssigneeDirectory(this.#transport, org);
    this.#routes = new IssueRoutes(this.#transport, org);
    this.#releases = new ReleaseDirectory(this.#transport, org);
    this.#events = new IssueEvents(this.#transport, this.#routes, this.#releases);
    this.background = new IssueBackground({
      transport: this.#transport,
      routes: this.#routes,
      projects: this.#projects,
      releases: this.#releases,
      org,
    });
    this.#listing = new IssueListing({
      transport: this.#transport,
      routes: this.#routes,
      projects: this.#projects,
      org,
      now: options.now,
      signal: options.signal,
      read: (written) => this.#read(written),
    });
  }

  /** The token's scopes, with those that they imply. Null where the server does not tell. */
  scopes(): Promise<string[] | null> {
    return tokenScopes(this.#transport);
  }

  /** Most frequent in the period first, across all the projects. Sentry's are read a page at a time. */
  issues(search: IssueSearch): AsyncIterable<Issue> {
    return this.#listing.top(search);
  }

  /** The issue as `issues` would give it, or null if it would not. Waits for a search that lags. */
  match(issue: Issue, search: IssueSearch): Promise<Issue | null> {
    return this.#listing.match(issue, search);
  }

  /** With the period's counts, or none. An issue that was looked up has those of all time. */
  counted(issue: Issue, search: Pick<IssueSearch, 'period' | 'environments'>): Promise<Issue> {
    return this.#listing.counted(issue, search);
  }

  /** For each numeric or short id, the numeric id that it leads to today. Empty on GlitchTip. */
  async currentIds(references: string[]): Promise<Map<string, string>> {
    const unmerged = await this.#listing.unmerged(references.filter((it) => /^\d+$/.test(it)));
    const ids = new Map<string, string>();
    for (const reference of references) {
      if (!unmerged || this.#routes.dialect === 'glitchtip') break;
      const id = unmerged.has(reference)
        ? reference
        : (await this.findIssue(reference).catch(unlessHidden))?.id;
      if (id) ids.set(reference, id);
    }
    return ids;
  }

  /** The number by which a webhook names the project. */
  projectId(slug: string): Promise<string> {
    return this.#projects.idOf(slug);
  }

  /** By short id in any case, numeric id or URL. A merged issue gives the one that survived. */
  async issue(reference: string): Promise<Issue> {
    const id = await this.#idIn(reference);
    const issue = this.#read(await this.#routes.find(id));
    if (issue) return issue;
    throw (
      (await this.#projects.wrongOrganization()) ??
      new BugbotError(
        'setup',
        `Sentry at ${this.#transport.site} has no issue ${id} in ${this.#org}. Check the id, sentry-org and sentry-url, or give the issue's URL.`,
      )
    );
  }

  /** As `issue`, but null where there is none. One that is resolved or archived has `isClosed`. */
  async findIssue(shortId: string): Promise<(Issue & { isClosed?: boolean }) | null> {
    const id = shortId.trim().toUpperCase();
    const written = v.is(ShortIdSchema, id) ? await this.#routes.find(id) : undefined;
    const issue = this.#read(written);
    const { status } = fields(written);
    // The API calls an archived issue ignored.
    return issue && (status === 'resolved' || status === 'ignored')
      ? { ...issue, isClosed: true }
      : issue;
  }

  /** GlitchTip ignores `environments`. */
  async latestEvent(issue: Issue, options: { environments?: string[] } = {}): Promise<CrashEvent> {
    const event = await this.#events.find(issue, 'latest', { environment: options.environments });
    if (event) return event;
    throw new NoEventLeft(
      `Sentry has no event for ${issue.shortId}: its events have expired, or none is in the chosen environment. Run again when it next occurs.`,
    );
  }

  /** `which` is the `event` of a URL. */
  async event(issue: Issue, which: string): Promise<CrashEvent> {
    const event = await this.#events.find(issue, which);
    if (event) return event;
    throw new BugbotError(
      'setup',
      `${issue.shortId} has no event ${oneLine(which, 40)}: it has expired, or is another issue's. Give ${issue.shortId} alone for its latest event.`,
    );
  }

  /** Of `chosen`, else of those that the issue was seen in, the ones where a fix must arrive. */
  async productionEnvironments(issue: Issue, chosen: string[] = []): Promise<string[]> {
    return preferProduction(chosen.length > 0 ? chosen : await this.#events.environments(issue));
  }

  /** Newest first, a page at a time. Empty where the server has none, or refuses to list them. */
  releases(project: string, environment?: string): AsyncIterable<SentryRelease> {
    return this.#releases.list(project, environment);
  }

  /**
   * The releases that the issue's events came from since `since`, the most recent first. Events
   * with no release give the version `''`.
   */
  releasesSeen(
    issue: Issue,
    { since, environments }: { since: Date; environments?: string[] | undefined },
  ): Promise<SeenRelease[]> {
    return this.#events.releasesSeen(issue, since, environments);
  }

  /** The commit that a release was built from, where its name or Sentry tells. */
  releaseCommit(version: string): Promise<string | null> {
    return this.#releases.commitOf(version);
  }

  /** The resolved errors of the last 90 days, the last seen first. */
  resolvedIssues(search: Pick<IssueSearch, 'projects' | 'environments'>): AsyncIterable<Issue> {
    return this.#listing.latest({ ...search, query: 'is:resolved', period: '90d' });
  }

  /** Empty where the server has none, allows none or fails: frames can be mapped without them. */
  async codeMappings(project: string): Promise<CodeMapping[]> {
    if (this.#routes.dialect === 'glitchtip') return [];
    const mappings: CodeMapping[] = [];
    try {
      const first = await this.#transport.ask({
        path: ['organizations', this.#org, 'code-mappings'],
        query: { project: await this.#projects.idOf(project) },
        subject: `the code mappings of ${project}`,
        scope: 'org:read',
      });
      for await (const written of this.#transport.items(first)) {
        const mapping = v.safeParse(CodeMappingSchema, written);
        if (!mapping.success) continue;
        const { repoName, ...roots } = mapping.output;
        mappings.push({ ...roots, repository: repoName });
      }
      return mappings;
    } catch (error) {
      if (error instanceof BugbotError && error.kind !== 'interrupted') return [];
      throw error;
    }
  }

  /** Null where the issue is assigned to nobody. */
  async assignee(issue: Issue): Promise<Assignee | null> {
    if (!this.#assignedTo.has(issue.id)) this.#read(await this.#routes.find(idOf(issue)));
    return this.#assignees.find(this.#assignedTo.get(issue.id));
  }

  /** Whether a comment holds `key`, whole: `/pull/1` is not in `/pull/12`. */
  async hasComment(issue: Issue, key: string): Promise<boolean> {
    const first = await this.#routes.ask(idOf(issue), () => commentsCall(issue));
    for await (const existing of this.#transport.items(first)) {
      const pieces = text(fields(fields(existing).data).text)?.split(key) ?? [];
      if (pieces.slice(1).some((after) => !/^\w/.test(after))) return true;
    }
    return false;
  }

  /** Posts `text` unless a comment already holds `key`. True where it posted. */
  async ensureComment(issue: Issue, comment: { key: string; text: string }): Promise<boolean> {
    if (await this.hasComment(issue, comment.key)) return false;
    const body = { text: comment.text };
    const answer = await this.#routes.ask(idOf(issue), (dialect) => ({
      ...commentsCall(issue),
      json: dialect === 'sentry' ? body : { data: body },
    }));
    // Another run can post between the listing and here.
    const isDuplicate = text(fields(answer.body).detail)?.includes('already posted');
    if (answer.status >= 300 && !isDuplicate) throw this.#transport.refusal(answer);
    return !isDuplicate;
  }

  async #idIn(reference: string): Promise<string> {
    const url = parseIssueUrl(reference);
    if (url?.org && url.org !== this.#org) {
      throw new BugbotError(
        'setup',
        `The URL of ${url.issue ? `issue ${url.issue}` : 'the event'} is in the organization ${url.org}, but sentry-org is ${this.#org}. A run works in one organization: change sentry-org or the URL.`,
      );
    }
    if (url?.project && url.event) return this.#issueOfEvent(url.project, url.event);
    const id = (url?.issue ?? reference).trim().replace(/^#/, '').toUpperCase();
    if (v.is(ShortIdSchema, id)) return id;
    throw new BugbotError(
      'setup',
      `"${oneLine(reference, 100)}" does not name a Sentry issue. Give a short id such as SHOP-1A, a numeric id or the issue's URL; a saved event goes after --event.`,
    );
  }

  async #issueOfEvent(project: string, event: string): Promise<string> {
    const answer = await this.#transport.ask({
      path: ['projects', this.#org, project, 'events', event],
      subject: `the event ${event}`,
      scope: 'project:read',
    });
    const id = answer.status === 404 ? null : text(fields(this.#transport.accept(answer)).groupID);
    if (id !== null) return id;
    throw new BugbotError(
      'setup',
      `No issue of ${project} has the event ${event}: it has expired, or is no error. Give the issue's URL or short id.`,
    );
  }

  #read(written: unknown): Issue | null {
    const issue = fields(written);
    const parent = this.#routes.dialect === 'sentry' ? '/organizations' : '';
    this.#projects.remember(issue.project);
    this.#assignedTo.set(text(issue.id), issue.assignedTo);
    return readIssue(issue, `${this.#transport.site}${parent}/${this.#org}/issues`);
  }
}

/** Listing needs only event:read, but an error should name the scope that posting needs. */
function commentsCall({ shortId }: Issue): ApiCall {
  return { path: ['comments'], subject: `comments on ${shortId}`, scope: 'event:write' };
}

/** An earlier issue may be in a project that this token does not see. */
function unlessHidden(error: unknown): null {
  if (error instanceof BugbotError && error.kind === 'access') return null;
  throw error;
}
