import { apiChange, apiEventList } from './api-background.js';
import { apiEvent, fields } from './api-event.js';
import { issueTemplate, onIssue } from './issue-routes.js';
import { NOT_FOUND, ok, type Respond, type Route, type Server } from './route.js';
import { eventsOf, inEnvironments } from './stored-issue.js';

export function eventRoutes(server: Server): Route[] {
  const { isSentry, issues } = server;
  const ofIssue = `${issueTemplate(server)}/events`;
  const ofProject = '/projects/{org}/{slug}/events/{event}';
  const list = onIssue(server, (it, { url }) =>
    ok(isSentry ? apiEventList(it, url.searchParams) : eventsOf(it).map(apiEvent)),
  );
  const latest = onIssue(server, (it, { url }) =>
    !isSentry || inEnvironments(it, url.searchParams.getAll('environment'))
      ? ok(apiEvent(it))
      : NOT_FOUND,
  );
  const named = onIssue(server, (it, _, { event }) => {
    const found = eventsOf(it).find((one) => fields(one.event).event_id === event);
    return found ? ok(apiEvent(found)) : NOT_FOUND;
  });
  const inProject: Respond = (_, { event }) => {
    const found = issues.flatMap(eventsOf).find((it) => fields(it.event).event_id === event);
    return found ? ok({ ...apiEvent(found), groupID: found.id }) : NOT_FOUND;
  };
  const committers: Respond = (_, { event }) => {
    const found = issues.flatMap(eventsOf).find((it) => apiEvent(it).eventID === event);
    const commits = found?.suspectCommits?.map(apiChange);
    return commits ? ok({ committers: [{ author: {}, commits }] }) : NOT_FOUND;
  };
  const sentryOnly: Route[] = [
    ['GET', `${ofProject}/`, 'project:read', inProject],
    ['GET', `${ofProject}/committers/`, 'project:read', committers],
  ];
  return [
    ['GET', `${ofIssue}/latest/`, 'event:read', latest],
    ['GET', `${ofIssue}/{event}/`, 'event:read', named],
    ['GET', `${ofIssue}/`, 'event:read', list],
    ...(isSentry ? sentryOnly : []),
  ];
}
