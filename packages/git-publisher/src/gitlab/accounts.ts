import { memoize } from '@bugbot/core/internal';
import * as v from 'valibot';
import { nullOn } from '../host-refusal.js';
import type { GitLabApi } from './gitlab-api.js';

export const DEVELOPER = 30;

/** The name that GitLab gives to the user of a project or group access token. */
export const TOKEN_USER = /^(?:project|group)_\d+_bot(?:\d*|_[\da-z]+)$/;

export const AccountSchema = v.object({ id: v.number(), username: v.string() });
export type GitLabAccount = v.InferOutput<typeof AccountSchema>;

const SelfSchema = v.object({
  ...AccountSchema.entries,
  name: v.nullish(v.string()),
  commit_email: v.nullish(v.string()),
});
type Self = v.InferOutput<typeof SelfSchema>;

const UserSchema = v.object({ ...AccountSchema.entries, bot: v.nullish(v.boolean(), false) });
const MemberSchema = v.object({
  access_level: v.number(),
  state: v.nullish(v.string(), 'active'),
  membership_state: v.nullish(v.string(), 'active'),
});

/** Tells who is who in a project. Each question is asked once. */
export class Accounts {
  readonly #api: GitLabApi;
  #self: Promise<Self> | undefined;

  constructor(api: GitLabApi) {
    this.#api = api;
  }

  /** The token's user. */
  self(): Promise<Self> {
    return (this.#self ??= this.#api.call('tell whose token this is', SelfSchema, (rest) =>
      rest.Users.showCurrentUser(),
    ));
  }

  /**
   * Whether a note by this author is ours: it is the token's user, or that of another access token
   * of the project, as each new token is a new user. Anyone can take such a name, so the role
   * decides. GitLab may refuse to let this token edit the other's notes.
   */
  async isOurs(author: GitLabAccount | null | undefined): Promise<boolean> {
    if (!author) return false;
    if (author.id === (await this.self()).id) return true;
    if (!TOKEN_USER.test(author.username)) return false;
    return ((await this.#member(author.id))?.access_level ?? 0) >= DEVELOPER && this.isBot(author);
  }

  /** Developer or higher, also through a group. */
  async mayWrite(user: Pick<GitLabAccount, 'id'> | null | undefined): Promise<boolean> {
    return user ? (await this.accessLevel(user.id)) >= DEVELOPER : false;
  }

  /** Zero for someone who is no member, is blocked, or still awaits approval. */
  async accessLevel(id: number): Promise<number> {
    const member = await this.#member(id);
    return member?.state === 'active' && member.membership_state === 'active'
      ? member.access_level
      : 0;
  }

  /** The user of an access token, a service account, or one of GitLab's own bots. */
  async isBot(user: Pick<GitLabAccount, 'id'> | null | undefined): Promise<boolean> {
    return user ? ((await this.#user(user.id))?.bot ?? false) : false;
  }

  readonly named = memoize(async (username: string): Promise<GitLabAccount | null> => {
    // An empty filter would list everybody.
    if (!username) return null;
    const users = await this.#api.call(`look up ${username}`, v.array(AccountSchema), (rest) =>
      rest.Users.all({ username }),
    );
    return users.find((user) => user.username.toLowerCase() === username.toLowerCase()) ?? null;
  });

  readonly #member = memoize((id: number) =>
    this.#api
      .call(`read the role of user ${id}`, MemberSchema, (rest, project) =>
        rest.ProjectMembers.show(project, id, { includeInherited: true }),
      )
      .catch(nullOn(404)),
  );

  readonly #user = memoize((id: number) =>
    this.#api.call(`read user ${id}`, UserSchema, (rest) => rest.Users.show(id)).catch(nullOn(404)),
  );
}
