import * as v from 'valibot';
import type { GitHubApi } from './github-api.js';
import { nullOn } from '../host-refusal.js';

/** Who wrote a pull request, a comment or a review. A deleted account has no `user`. */
export const AuthoredSchema = v.object({
  user: v.nullish(v.object({ login: v.string(), type: v.nullish(v.string()) })),
});

type Authored = v.InferOutput<typeof AuthoredSchema>;

export function isByBot({ user }: Authored): boolean {
  return user?.type === 'Bot';
}

/** Tells who may write to the repository. Each login is asked for once. */
export class WriteAccess {
  readonly #api: GitHubApi;
  readonly #byLogin = new Map<string, Promise<boolean>>();

  constructor(api: GitHubApi) {
    this.#api = api;
  }

  /** `author_association` does not tell: a MEMBER or COLLABORATOR may be read-only, and NONE an admin. */
  async isHeldBy(user: Authored['user']): Promise<boolean> {
    if (!user) return false;
    const { login } = user;
    const answer = this.#byLogin.get(login) ?? this.#ask(login);
    this.#byLogin.set(login, answer);
    return answer;
  }

  async #ask(username: string): Promise<boolean> {
    const answer = await this.#api
      .call(
        { action: `read the permission of ${username}`, permission: 'contents: read' },
        v.object({ permission: v.string() }),
        (rest, repository) =>
          rest.repos.getCollaboratorPermissionLevel({ ...repository, username }),
      )
      .catch(nullOn(403, 404));
    // The role "maintain" is given as write.
    return answer?.permission === 'write' || answer?.permission === 'admin';
  }
}
