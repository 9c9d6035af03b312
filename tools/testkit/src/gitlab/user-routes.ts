import type { GitLabState } from './gitlab-state.js';
import {
  basicUser,
  errorAnswer,
  notFound,
  paged,
  PAGING,
  present,
  PROJECT,
  route,
  sentToken,
  TEXT,
  type GitLabRoute,
} from './route.js';
import type { StoredUser } from './stored.js';

export function userRoutes(gitlab: GitLabState): GitLabRoute[] {
  const byId = (id?: string) => gitlab.allUsers().find((user) => String(user.id) === id);
  const isMember = ({ username }: StoredUser) => gitlab.accessLevel(username) > 0;
  // Only the answers about a single user say whether it is a bot.
  const full = ({ username, isBot }: StoredUser) => ({
    ...basicUser(gitlab, username),
    bot: isBot,
  });
  const member = ({ username }: StoredUser) => ({
    ...basicUser(gitlab, username),
    ...{ access_level: gitlab.accessLevel(username), expires_at: null },
  });
  return [
    route('GET /user', { needs: 'none' }, ({ username }) => {
      const email = `${username}@noreply.gitlab.invalid`;
      return present({ ...full(gitlab.user(username)), email, commit_email: email });
    }),
    route('GET /users/{user_id}', { needs: 'none' }, ({ params }) => {
      const user = byId(params.user_id);
      return user ? present(full(user)) : notFound('User');
    }),
    route('GET /users', { needs: 'none', takes: { ...PAGING, username: TEXT } }, (call) => {
      const wanted = call.given.username?.toLowerCase();
      const users = gitlab
        .allUsers()
        .filter((one) => !wanted || one.username.toLowerCase() === wanted);
      return paged(call, users, ({ username }) => basicUser(gitlab, username));
    }),
    route('GET /groups/{group}/members', { needs: 'none', takes: PAGING }, (call) => {
      const names = gitlab.groups.get(call.params.group ?? '');
      return names ? paged(call, names, (name) => member(gitlab.user(name))) : notFound('Group');
    }),
    route('GET /personal_access_tokens/self', { needs: 'none' }, ({ request, username }) => {
      const token = gitlab.tokens.find((one) => one.token === sentToken(request));
      if (!token) return errorAnswer(400, '400 Bad request');
      return present({
        ...{ id: gitlab.tokens.indexOf(token) + 1, name: 'bugbot', active: true, revoked: false },
        ...{ scopes: token.scopes, user_id: gitlab.user(username).id, expires_at: token.expiresAt },
      });
    }),
    route(
      `GET ${PROJECT}/members/all`,
      { needs: 'guest', takes: { ...PAGING, query: TEXT } },
      (call) => {
        const query = call.given.query?.toLowerCase() ?? '';
        const found = gitlab.allUsers().filter((one) => one.username.toLowerCase().includes(query));
        return paged(call, found.filter(isMember), member);
      },
    ),
    route(`GET ${PROJECT}/members/all/{user_id}`, { needs: 'guest' }, ({ params }) => {
      const user = byId(params.user_id);
      return user && isMember(user) ? present(member(user)) : errorAnswer(404, '404 Not found');
    }),
  ];
}
