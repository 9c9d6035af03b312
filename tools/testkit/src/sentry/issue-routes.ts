import type { Answer, Request } from '../stand-in.js';
import { apiActivity, apiTags } from './api-background.js';
import { fields } from './api-event.js';
import { apiProject, hasProject } from './organization-routes.js';
import {
  FORBIDDEN,
  IN_ORG,
  NOT_FOUND,
  ok,
  ORG,
  page,
  refusal,
  type Respond,
  type Route,
  type Server,
} from './route.js';
import {
  apiActor,
  apiStats,
  inEnvironments,
  matchesQuery,
  periodStart,
  releaseSightings,
  type StoredIssue,
} from './stored-issue.js';
import { apiRelease } from './stored-release.js';

export function issueTemplate({ isSentry }: Server): string {
  return `${isSentry ? IN_ORG : ''}/issues/{id}`;
}

/** Answers for the issue that the path names, or for the one that it was merged into. */
export function onIssue(
  { issues, mergedInto }: Server,
  respond: (issue: StoredIssue, ...given: Parameters<Respond>) => Answer,
): Respond {
  return (request, parameters) => {
    const { id, shortId } = parameters;
    const wanted = mergedInto.get(id ?? shortId ?? '') ?? id;
    const found = issues.find((it) => it.id === wanted || it.shortId === shortId);
    return found ? respond(found, request, parameters) : NOT_FOUND;
  };
}

/** The search for issues, and each one's details, tags and comments. */
export function issueRoutes(server: Server): Route[] {
  const issue = issueTemplate(server);
  const details = onIssue(server, (it) => {
    const first = server.releases.find(({ version }) => version === it.firstRelease);
    const firstRelease = first
      ? apiRelease(first)
      : it.firstRelease && { version: it.firstRelease };
    const more = { firstRelease: firstRelease ?? null, activity: apiActivity(it) };
    return ok({ ...apiIssue(server, it), ...(server.isSentry && more) });
  });
  const shortId = onIssue(server, (it) => ok({ group: apiIssue(server, it), groupId: it.id }));
  const tags = onIssue(server, (it, { url }) => ok(apiTags(it, url.searchParams)));
  const releaseTags = onIssue(server, (it, request) => {
    const seen = Array.from(releaseSightings(it), ([value, lastSeen]) => ({ value, lastSeen }));
    return seen.length > 0 ? page(server, request, seen) : NOT_FOUND;
  });
  const comments = onIssue(server, (it, request) => {
    const notes = it.comments.map((text) => ({ type: 'note', data: { text } }));
    return page(server, request, notes.reverse());
  });
  const comment = onIssue(server, (it, request) => addComment(server, it, request));
  const stats: Respond = ({ url }) => ok(apiStats(server.issues, url.searchParams));
  const sentryOnly: Route[] = [
    ['GET', `${issue}/tags/release/values/`, 'event:read', releaseTags],
    ['GET', `${IN_ORG}/shortids/{shortId}/`, 'event:read', shortId],
  ];
  const glitchTipOnly: Route[] = [['GET', `${IN_ORG}/issues-stats/`, 'event:read', stats]];
  return [
    ['GET', `${IN_ORG}/issues/`, 'event:read', (request) => searchIssues(server, request)],
    ['GET', `${issue}/`, 'event:read', details],
    ['GET', `${issue}/tags/`, 'event:read', tags],
    ['GET', `${issue}/comments/`, 'event:read', comments],
    ['POST', `${issue}/comments/`, 'event:write', comment],
    ...(server.isSentry ? sentryOnly : glitchTipOnly),
  ];
}

function searchIssues(server: Server, request: Request): Answer {
  const search = request.url.searchParams;
  const sort = search.get('sort');
  if (!server.isSentry && sort && !/^-?(count|priority|(first|last)_seen)$/.test(sort)) {
    return refusal(422, [{ type: 'literal_error', loc: ['query', 'sort'] }]);
  }
  if (server.isSentry && sort && !/^(date|new|freq|user|trends)$/.test(sort)) {
    return refusal(400, `Sort key '${sort}' not supported.`);
  }
  const ids = search.getAll('project').filter((id) => id !== '-1');
  if (ids.some((id) => !/^\d+$/.test(id))) return refusal(400, 'Invalid project parameter.');
  if (ids.some((id) => !hasProject(server, id))) return FORBIDDEN;
  const start = server.isSentry ? periodStart(search.get('statsPeriod') ?? '90d') : 0;
  if (Number.isNaN(start)) return refusal(400, 'Invalid statsPeriod');
  if (server.isSentry && Number(search.get('limit')) > 100) return refusal(400, 'Invalid limit');

  const group = search.getAll('group');
  if (server.isSentry && group.length > 0) {
    return ok(
      server.issues.filter(({ id }) => group.includes(id)).map((it) => apiIssue(server, it)),
    );
  }
  const rank = (issue: StoredIssue) =>
    sort === 'freq' || sort === '-count' ? issue.count : issue.lastSeen.getTime();
  const issues = server.issues
    .filter((issue) => ids.length === 0 || ids.includes(apiProject(server, issue.project).id))
    .filter((issue) => !issue.isNotIndexed)
    .filter((issue) => issue.lastSeen.getTime() >= start)
    .filter((issue) => inEnvironments(issue, search.getAll('environment')))
    .filter((issue) => matchesQuery(issue, search.get('query') ?? '', server.isSentry))
    .sort((a, b) => rank(b) - rank(a))
    .map((issue) => apiIssue(server, issue));
  return page(server, request, issues);
}

function apiIssue(server: Server, issue: StoredIssue) {
  const { id, shortId, title, status, project, count, lastSeen, category } = issue;
  const address = `${server.url}${server.prefix}/organizations/${ORG}/issues/${id}/`;
  return {
    id,
    shortId,
    title,
    status,
    project: apiProject(server, project),
    assignedTo: apiActor(issue),
    count: String(count),
    userCount: Math.ceil(count / 10),
    firstSeen: new Date(lastSeen.getTime() - 30 * 86_400_000).toISOString(),
    lastSeen: lastSeen.toISOString(),
    permalink: server.isSentry ? address : 'Not implemented',
    issueCategory: server.isSentry ? category : undefined,
  };
}

function addComment(server: Server, issue: StoredIssue, { json }: Request): Answer {
  const { text } = fields(server.isSentry ? json : fields(json).data);
  if (typeof text !== 'string' || text === '') return refusal(400, 'text is required.');
  if (server.isSentry && issue.comments.includes(text)) {
    return refusal(400, 'You have already posted that comment.');
  }
  issue.comments.push(text);
  return { status: 201, body: { type: 'note', data: { text } } };
}
