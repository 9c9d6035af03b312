import * as v from 'valibot';
import { basicLogin, GIT_PATH, isPush, serveGit } from '../host/git-server.js';
import { matchPath, type Answer, type Request } from '../stand-in.js';
import type { GitLabState } from './gitlab-state.js';
import { mergeRequestRoutes } from './merge-request-routes.js';
import { noteRoutes } from './note-routes.js';
import { pipelineRoutes } from './pipeline-routes.js';
import { projectRoutes } from './project-routes.js';
import { readParameters } from './read-parameters.js';
import { repositoryFileRoutes } from './repository-routes.js';
import { NOT_ALLOWED, notFound, errorAnswer, sentToken, type GitLabRoute } from './route.js';
import { statusRoutes } from './status-routes.js';
import { ROLES, type StoredToken } from './stored.js';
import { userRoutes } from './user-routes.js';

/** Each file of routes is listed here. */
const ROUTE_GROUPS = [
  projectRoutes,
  userRoutes,
  mergeRequestRoutes,
  noteRoutes,
  repositoryFileRoutes,
  statusRoutes,
  pipelineRoutes,
];

const API_V3_IS_GONE = {
  status: 410,
  body: { error: 'API V3 is no longer supported. Use API V4 instead.' },
};
const UNAUTHORIZED = errorAnswer(401, '401 Unauthorized');

/** Checks a request's token, role and parameters as GitLab does, then hands it to REST or git. */
export class GitLabRouter {
  readonly #gitlab: GitLabState;
  readonly #routes: GitLabRoute[];

  constructor(gitlab: GitLabState) {
    this.#gitlab = gitlab;
    this.#routes = ROUTE_GROUPS.flatMap((routes) => routes(gitlab));
  }

  answer(request: Request): Answer | Promise<Answer> {
    const { prefix } = this.#gitlab;
    if (!request.url.pathname.startsWith(`${prefix}/`)) return this.#unknown(request);
    const path = request.url.pathname.slice(prefix.length);
    if (path.startsWith('/api/v3/')) return API_V3_IS_GONE;
    const [, repository, resource] = GIT_PATH.exec(path) ?? [];
    if (repository && resource) return this.#answerGit(request, repository, resource);
    for (const route of this.#routes) {
      const [method, template = ''] = route.operation.split(' ');
      const params = method === request.method && matchPath(`/api/v4${template}`, path);
      if (params) return this.#answerRest(route, request, params);
    }
    return this.#unknown(request);
  }

  #answerGit(request: Request, repository: string, resource: string): Answer | Promise<Answer> {
    const gitlab = this.#gitlab;
    const [name, password] = basicLogin(request);
    const token = gitlab.tokens.find((one) => one.token === password && !endOf(one));
    const scopes = ['api', 'write_repository', ...(isPush(request) ? [] : ['read_repository'])];
    const isSignedIn =
      token?.kind === 'job' ? name === 'gitlab-ci-token' : name && token && hasScope(token, scopes);
    if (!isSignedIn && (isPush(request) || gitlab.isPrivate || request.headers.authorization)) {
      const headers = { 'www-authenticate': 'Basic realm="GitLab"' };
      return { status: 401, headers, body: 'HTTP Basic: Access denied.' };
    }
    const level = token ? this.#levelOf(token) : ROLES.reporter;
    if (repository.toLowerCase() !== gitlab.fullName.toLowerCase() || level === ROLES.none) {
      const body =
        "The project you were looking for could not be found or you don't have permission to view it.";
      return { status: 404, body };
    }
    if (isPush(request) && (level < ROLES.developer || token?.kind === 'job')) {
      return { status: 403, body: 'You are not allowed to push code to this project.' };
    }
    if (level < ROLES.reporter) {
      return { status: 403, body: 'You are not allowed to download code from this project.' };
    }
    if (resource === '/info/refs') gitlab.updatePullRefs();
    const closed = token ? gitlab.closedBranches(token.username) : [];
    return serveGit(gitlab.remote, resource, request, { PROTECTED_BRANCHES: closed.join(' ') });
  }

  #answerRest(route: GitLabRoute, request: Request, params: Record<string, string>): Answer {
    const token = this.#tokenOf(request);
    if (!token || (token.kind === 'job' && !route.allowsJobToken)) return UNAUTHORIZED;
    const refused = refuseToken(token, request) ?? this.#refuseRole(route, token, params.id);
    if (refused) return refused;
    try {
      const given = readParameters(request);
      return route.answer({ request, params, given, username: token.username });
    } catch (error) {
      if (!v.isValiError(error)) throw error;
      const problems = error.issues.map(
        (issue) => `${v.getDotPath(issue) ?? ''}: ${issue.message}`,
      );
      this.#gitlab.faults.push(`${route.operation}: ${problems.join('; ')}`);
      return { status: 400, body: { error: problems.join(', ') } };
    }
  }

  #refuseRole({ needs }: GitLabRoute, token: StoredToken, project: string | undefined) {
    if (project === undefined) return undefined;
    const { projectId, fullName } = this.#gitlab;
    const isOurs = [String(projectId), fullName.toLowerCase()].includes(project.toLowerCase());
    const level = this.#levelOf(token);
    if (!isOurs || level === ROLES.none) return notFound('Project');
    return level < ROLES[needs] ? NOT_ALLOWED : undefined;
  }

  /** Anyone reads a public project as a Reporter reads a private one. */
  #levelOf({ username }: StoredToken): number {
    const least = this.#gitlab.isPrivate ? ROLES.none : ROLES.reporter;
    return Math.max(this.#gitlab.accessLevel(username), least);
  }

  #tokenOf(request: Request): StoredToken | undefined {
    const { headers } = request;
    const sent = sentToken(request);
    return this.#gitlab.tokens.find(
      ({ token, kind }) => token === sent || (kind === 'job' && token === headers['job-token']),
    );
  }

  #unknown({ method, url }: Request): Answer {
    this.#gitlab.faults.push(`${method} ${url.pathname}: no such route`);
    return { status: 404, body: { error: '404 Not Found' } };
  }
}

function hasScope({ scopes }: StoredToken, anyOf: string[]): boolean {
  return scopes.some((scope) => anyOf.includes(scope));
}

/** Why the token no longer works, in GitLab's words. */
function endOf({ isRevoked, expiresAt }: StoredToken): string | undefined {
  if (isRevoked) return 'Token was revoked. You have to re-authorize from the user.';
  const isExpired = expiresAt !== null && new Date(expiresAt) <= new Date();
  return isExpired
    ? 'Token is expired. You can either do re-authorization or token refresh.'
    : undefined;
}

function refuseToken(token: StoredToken, { method, url }: Request): Answer | undefined {
  const end = endOf(token);
  if (end) return { status: 401, body: { error: 'invalid_token', error_description: end } };
  const enough = method === 'GET' ? ['api', 'read_api'] : ['api'];
  // A token of any scope may read itself.
  if (hasScope(token, enough) || url.pathname.endsWith('/personal_access_tokens/self')) {
    return undefined;
  }
  const description = 'The request requires higher privileges than provided by the access token.';
  const body = { error: 'insufficient_scope', error_description: description };
  return { status: 403, body: { ...body, scope: enough.join(' ') } };
}
