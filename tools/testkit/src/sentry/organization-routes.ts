import {
  IN_ORG,
  NOT_FOUND,
  ok,
  ORG,
  page,
  type Respond,
  type Route,
  type Server,
} from './route.js';
import { apiAssignees } from './stored-issue.js';

const FIRST_PROJECT_ID = 11;

export function apiProject({ projects }: Server, slug: string) {
  return { id: String(FIRST_PROJECT_ID + projects.indexOf(slug)), slug, name: slug };
}

export function hasProject({ projects }: Server, id: string): boolean {
  return projects[Number(id) - FIRST_PROJECT_ID] !== undefined;
}

/** The organization, with its projects, people and code mappings. */
export function organizationRoutes(server: Server): Route[] {
  const organization = { id: '1', slug: ORG, links: { regionUrl: server.url } };
  const projects = server.projects.map((slug) => apiProject(server, slug));
  const details: Respond = (_, { slug = '' }) => {
    const renamed = server.renamedProjects.get(slug);
    if (renamed)
      return { status: 302, headers: { location: `/api/0/projects/${ORG}/${renamed}/` } };
    if (!server.projects.includes(slug)) return NOT_FOUND;
    return ok({ ...apiProject(server, slug), organization });
  };
  const members: Respond = ({ url: { searchParams: search } }) =>
    ok(
      apiAssignees(server.issues, 'user', search).filter(
        ({ user }) => search.get('query') === `user.id:${String(user?.id)}`,
      ),
    );
  const team: Respond = ({ url }, { slug }) => {
    const teams = apiAssignees(server.issues, 'team', url.searchParams);
    const found = teams.find((it) => it.slug === slug);
    return found ? ok(found) : NOT_FOUND;
  };
  const codeMappings: Respond = (request) => {
    const id = request.url.searchParams.get('project');
    const mappings = server.codeMappings
      .filter(({ project }) => project === undefined || apiProject(server, project).id === id)
      .map(({ project, ...mapping }) => ({ repoName: `${ORG}/shop`, ...mapping, projectId: id }));
    return page(server, request, mappings);
  };
  const sentryOnly: Route[] = [
    ['GET', `${IN_ORG}/members/`, 'member:read', members],
    ['GET', '/teams/{org}/{slug}/', 'team:read', team],
    ['GET', `${IN_ORG}/code-mappings/`, 'org:read', codeMappings],
  ];
  return [
    ['GET', '/organizations/', 'org:read', (request) => page(server, request, [organization])],
    ['GET', `${IN_ORG}/`, 'org:read', () => ok(organization)],
    ['GET', `${IN_ORG}/projects/`, 'org:read', (request) => page(server, request, projects)],
    ['GET', '/projects/{org}/{slug}/', 'project:read', details],
    ...(server.isSentry ? sentryOnly : []),
  ];
}
