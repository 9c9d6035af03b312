import { IN_ORG, NOT_FOUND, ok, page, type Respond, type Route, type Server } from './route.js';
import { apiDeploys, apiRelease, isOutIn } from './stored-release.js';

export function releaseRoutes(server: Server): Route[] {
  const { releases } = server;
  const template = `${IN_ORG}/releases/{version}`;
  const list: Respond = (request, { slug = '' }) => {
    if (!server.projects.includes(slug)) return NOT_FOUND;
    const environment = request.url.searchParams.get('environment');
    return page(server, request, releases.filter((it) => isOutIn(it, environment)).map(apiRelease));
  };
  const release: Respond = (_, { version }) => {
    const found = releases.find((it) => it.version === version);
    return found ? ok(apiRelease(found)) : NOT_FOUND;
  };
  const deploys: Respond = (_, { version }) =>
    ok(releases.filter((it) => it.version === version).flatMap(apiDeploys));
  const previous: Respond = (_, { version }) => {
    const index = releases.findIndex((it) => it.version === version);
    const found = releases.slice(index + 1).find(({ commit }) => commit !== null);
    return index === -1 ? NOT_FOUND : ok(found ? apiRelease(found) : {});
  };
  const sentryOnly: Route[] = [
    ['GET', `${template}/previous-with-commits/`, 'project:read', previous],
  ];
  return [
    ['GET', '/projects/{org}/{slug}/releases/', 'project:read', list],
    ['GET', `${template}/`, 'project:read', release],
    ['GET', `${template}/deploys/`, 'project:read', deploys],
    ...(server.isSentry ? sentryOnly : []),
  ];
}
