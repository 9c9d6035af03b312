import { basicLogin, GIT_PATH, isPush, serveGit } from '../host/git-server.js';
import { matchPath, type Answer, type Request } from '../stand-in.js';
import { appRoutes, refuseJwt, spellPermissions } from './app-routes.js';
import { checkRoutes } from './check-routes.js';
import { ciRoutes, serveLog } from './ci-routes.js';
import { conversationRoutes } from './conversation-routes.js';
import { API_PATH, type GitHubState } from './github-state.js';
import { answerGraphql } from './graphql.js';
import { historyRoutes } from './history-routes.js';
import { pullRoutes } from './pull-routes.js';
import { reactionRoutes } from './reaction-routes.js';
import { repositoryRoutes } from './repository-routes.js';
import { loadRequestSpec, type CheckCall } from './request-spec.js';
import { reviewRoutes } from './review-routes.js';
import { NOT_FOUND, permits, tokenOf, validationFailed, type Route } from './route.js';
import { signingRoutes } from './signing-routes.js';

const API_VERSION = '2022-11-28';
const BAD_CREDENTIALS = { status: 401, body: { message: 'Bad credentials' } };

/** Each file of routes is listed here. */
const ROUTE_GROUPS = [
  repositoryRoutes,
  pullRoutes,
  conversationRoutes,
  historyRoutes,
  appRoutes,
  reviewRoutes,
  checkRoutes,
  signingRoutes,
  ciRoutes,
  reactionRoutes,
];

let requestSpec: Promise<CheckCall> | undefined;

/** Checks a request's credential and form as GitHub does, then hands it to REST, GraphQL or git. */
export class Router {
  readonly #github: GitHubState;
  readonly #routes: Route[];

  constructor(github: GitHubState) {
    this.#github = github;
    this.#routes = ROUTE_GROUPS.flatMap((routes) => routes(github));
  }

  answer(request: Request): Answer | Promise<Answer> {
    const { pathname } = request.url;
    if (pathname.startsWith('/api/') && request.headers['x-github-api-version'] !== API_VERSION) {
      // GitHub would answer in a version of its own choice.
      this.#github.faults.push(`${pathname}: X-GitHub-Api-Version is not ${API_VERSION}`);
    }
    if (pathname.startsWith(`${API_PATH}/`)) return this.#answerRest(request);
    if (pathname === '/api/graphql' && request.method === 'POST') {
      const held = this.#permissionsOf(tokenOf(request));
      return held ? answerGraphql(this.#github, request, held) : BAD_CREDENTIALS;
    }
    const log = serveLog(this.#github, request);
    if (log) return log;
    const [, repository, resource] = GIT_PATH.exec(pathname) ?? [];
    if (!repository || !resource) return this.#unknown(request);
    if (resource === '/info/refs') this.#github.updatePullRefs();
    return this.#refuseGit(request, repository) ?? serveGit(this.#github.remote, resource, request);
  }

  #refuseGit(request: Request, repository: string): Answer | undefined {
    const held = basicLogin(request)
      .map((part) => this.#permissionsOf(part))
      .find(Boolean);
    if (!held && (isPush(request) || this.#github.isPrivate || request.headers.authorization)) {
      const challenge = { 'www-authenticate': 'Basic realm="GitHub"' };
      return { status: 401, headers: challenge, body: 'Invalid username or token.' };
    }
    const mayRead = !this.#github.isPrivate || permits(held, 'contents: read');
    if (repository.toLowerCase() !== this.#github.fullName || !mayRead) {
      return { status: 404, body: 'Repository not found.' };
    }
    if (isPush(request) && !permits(held, 'contents: write')) {
      return { status: 403, body: 'Write access to repository not granted.' };
    }
    return undefined;
  }

  async #answerRest(request: Request): Promise<Answer> {
    for (const route of this.#routes) {
      const [method, template = ''] = route.operation.split(' ');
      const params = matchPath(API_PATH + template, request.url.pathname);
      if (!params || method !== request.method) continue;
      return this.#refuseSignIn(route, request) ?? this.#answerRoute(route, request, params);
    }
    return this.#unknown(request);
  }

  #refuseSignIn({ needs }: Route, request: Request): Answer | undefined {
    if (needs === 'app') return refuseJwt(this.#github.app, tokenOf(request));
    const isKnown = this.#permissionsOf(tokenOf(request));
    return isKnown ? undefined : BAD_CREDENTIALS;
  }

  async #answerRoute(route: Route, request: Request, params: Record<string, string>) {
    const { json, url } = request;
    const body = typeof json === 'object' ? { ...json } : {};
    const call = { request, params, query: url.searchParams, body };
    requestSpec ??= loadRequestSpec(this.#routes.map(({ operation }) => operation));
    const violations = (await requestSpec)(route.operation, call).join('; ');
    if (violations) {
      this.#github.faults.push(`${route.operation}: ${violations}`);
      return validationFailed({ message: violations });
    }

    const { owner = this.#github.owner, repo = this.#github.name } = params;
    if (`${owner}/${repo}`.toLowerCase() !== this.#github.fullName) return NOT_FOUND;
    if (route.needs !== 'app' && !permits(this.#permissionsOf(tokenOf(request)), route.needs)) {
      return { status: 403, body: { message: 'Resource not accessible by integration' } };
    }
    return route.answer(call);
  }

  #permissionsOf(token: string): string[] | undefined {
    if (token === this.#github.token) return this.#github.permissions;
    const minted = this.#github.mintedTokens.find((candidate) => candidate.token === token);
    return minted && spellPermissions(minted.permissions);
  }

  #unknown({ method, url }: Request): Answer {
    this.#github.faults.push(`${method} ${url.pathname}: no such route`);
    return NOT_FOUND;
  }
}
