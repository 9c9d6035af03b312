import * as v from 'valibot';
import type { GitHubApi } from './github-api.js';
import { nullOn } from '../host-refusal.js';

const PURPOSE = { action: 'tell whose token this is', permission: 'metadata: read' };
const LoginSchema = v.object({ login: v.string() });

/** The name under which the token's comments appear. */
export async function ownLogin(api: GitHubApi): Promise<string> {
  // This route refuses every installation token, and a workflow's is one.
  const user = await api
    .call(PURPOSE, LoginSchema, (rest) => rest.users.getAuthenticated())
    .catch(nullOn(403, 404));
  if (user) return user.login;
  try {
    const schema = v.object({ viewer: LoginSchema });
    const { viewer } = await api.graphql(PURPOSE, schema, 'query { viewer { login } }');
    return viewer.login.endsWith('[bot]') ? viewer.login : `${viewer.login}[bot]`;
  } catch {
    api.throwIfAborted();
    return 'github-actions[bot]';
  }
}
