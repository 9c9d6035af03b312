import type { Options } from '@bugbot/config';
import { BugbotError, type CodeMapping } from '@bugbot/core/internal';
import type { IssueSource } from '@bugbot/fix';
import { parseIssueUrl, SentryClient } from '@bugbot/sentry-client/internal';
import type { Hosting } from '../hosts/hosting.js';
import type { JobContext } from '../job/job-context.js';

/** Each costs a request, and many are resolved by hand with no commit. */
const MAX_RESOLVED_ISSUES = 200;

/**
 * The issues that are `named`, or with none the top ones of the configured projects. Those that a
 * program named (`automatic`) must pass the same search as the top ones.
 */
export function sentrySource(
  job: JobContext,
  options: Options,
  { location }: Hosting,
  named: string[],
  automatic = false,
): IssueSource {
  const client = connectSentry(job, options, named);
  const { background } = client;
  const { sentryProject: projects, environment: environments, period } = options;
  const ownName = location?.path.toLowerCase();
  const isOurs = ({ repository }: { repository: string | null }) =>
    !ownName || !repository || repository.toLowerCase() === ownName;
  const mappings = new Map<string, Promise<CodeMapping[]>>();
  const search = { projects, query: options.sentryQuery, period, environments };
  /** By issue, the event that its URL names. */
  const namedEvents = new Map<string, string>();

  const lookUp = async (reference: string) => {
    const issue = await client.issue(reference);
    const event = parseIssueUrl(reference)?.event;
    if (event && !namedEvents.has(issue.shortId)) namedEvents.set(issue.shortId, event);
    if (!automatic) return client.counted(issue, search);
    const found = await client.match(issue, {
      ...search,
      projects: projects.length > 0 ? projects : [issue.project],
    });
    const message = `${issue.shortId} is left out: Sentry does not list it under sentry-project, sentry-query, environment and period.`;
    if (!found) job.onProgress({ type: 'info', message });
    return found;
  };

  return {
    async *issues() {
      for (const reference of named) {
        const issue = await lookUp(reference);
        if (issue) yield issue;
      }
      if (named.length > 0) return;
      if (projects.length === 0) {
        throw missing('project', 'Give sentry-project, or set SENTRY_PROJECT');
      }
      yield* client.issues(search);
    },
    event(issue) {
      const which = namedEvents.get(issue.shortId);
      return which ? client.event(issue, which) : client.latestEvent(issue, { environments });
    },
    async codeMappings({ project }) {
      const all = mappings.get(project) ?? client.codeMappings(project);
      mappings.set(project, all);
      return (await all).filter(isOurs);
    },
    find: async (shortId, id) =>
      (id ? await client.findIssue(id) : null) ?? client.findIssue(shortId),
    currentIds: (references) => client.currentIds(references),
    environments: (issue) => client.productionEnvironments(issue, environments),
    releases: (project, environment) => client.releases(project, environment),
    releasesSeen: (issue, since) => client.releasesSeen(issue, { since, environments }),
    assignee: (issue) => client.assignee(issue),
    hasComment: (issue, key) => client.hasComment(issue, key),
    ensureComment: (issue, comment) => client.ensureComment(issue, comment),
    // Who names one event means that one.
    sampleEvents: async (issue, limit) =>
      namedEvents.has(issue.shortId) ? [] : background.sampleEvents(issue, limit, environments),
    eventBefore: (issue, time) => background.eventBefore(issue, time, environments),
    tags: (issue) => background.tags(issue, environments),
    comments: (issue) => background.comments(issue),
    firstRelease: (issue) => background.firstRelease(issue),
    releaseCommit: (version) => client.releaseCommit(version),
    suspectCommits: async (issue, event) =>
      (await background.suspectCommits(issue, event)).filter(isOurs).map(({ id }) => id),
    async *resolvedIssues() {
      if (projects.length === 0) {
        const message = 'Resolved issues are not searched, as there is no sentry-project.';
        job.onProgress({ type: 'info', message });
        return;
      }
      let read = 0;
      for await (const issue of client.resolvedIssues({ projects, environments })) {
        const fixes = await background.fixes(issue);
        const commits = fixes.commits.filter(isOurs).map(({ id }) => id);
        const pullRequests = [
          ...new Set(fixes.pullRequests.filter(isOurs).map(({ number }) => number)),
        ];
        if (commits.length + pullRequests.length > 0) yield { issue, commits, pullRequests };
        if (++read === MAX_RESOLVED_ISSUES) return;
      }
    },
  };
}

export function connectSentry(
  { credentials, now, signal }: Pick<JobContext, 'credentials' | 'now' | 'signal'>,
  options: Options,
  named: string[] = [],
): SentryClient {
  const token = credentials.sentryToken;
  if (!token) {
    throw missing(
      'token',
      "Set SENTRY_AUTH_TOKEN (the Action's input sentry-token) to one with event:read, project:read and org:read",
    );
  }
  const orgs = [...new Set(named.flatMap((reference) => parseIssueUrl(reference)?.org ?? []))];
  if (orgs.length > 1) {
    const message = `The issues are in several Sentry organizations (${orgs.join(', ')}). Run once for each.`;
    throw new BugbotError('setup', message);
  }
  const org = orgs[0] ?? options.sentryOrg;
  if (!org) throw missing('organization', 'Give sentry-org, or set SENTRY_ORG');
  return new SentryClient({ url: options.sentryUrl, org, token, now, signal });
}

function missing(what: string, advice: string): BugbotError {
  return new BugbotError('setup', `There is no Sentry ${what}. ${advice}.`);
}
