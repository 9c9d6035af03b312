import { memoize, ProjectSchema, type Assignee } from '@bugbot/core/internal';
import * as v from 'valibot';
import { isWithheld, type ApiCall, type Transport } from '../api/transport.js';
import { fields, text, values } from '../json/loose-json.js';

/** Who is behind an issue's `assignedTo`, by the user and team mappings of Sentry's integrations. */
export class AssigneeDirectory {
  readonly #transport: Transport;
  readonly #org: string;

  readonly #accountsOfUser = memoize(async (id: string) => {
    const members = await this.#read({
      path: ['organizations', this.#org, 'members'],
      query: { query: `user.id:${id}`, expand: 'externalUsers' },
      subject: `the members of ${this.#org}`,
      scope: 'member:read',
    });
    const member = values(members).find(({ user }) => text(fields(user).id) === id);
    return accountsIn(member?.externalUsers);
  });

  readonly #accountsOfTeam = memoize(async (slug: string) => {
    const team = await this.#read({
      path: ['teams', this.#org, slug],
      query: { expand: 'externalTeams' },
      subject: `the team ${slug}`,
      scope: 'team:read',
    });
    return accountsIn(fields(team).externalTeams);
  });

  constructor(transport: Transport, org: string) {
    this.#transport = transport;
    this.#org = org;
  }

  /** It has no accounts where the token may not read the mappings. */
  async find(assignedTo: unknown): Promise<Assignee | null> {
    const { type, name, email, id } = fields(assignedTo);
    // A team's `name` is its slug.
    if (type === 'team' && v.is(ProjectSchema, name)) {
      return { email: null, accounts: await this.#accountsOfTeam(name) };
    }
    const user = text(id) ?? '';
    if (type !== 'user' || !/^\d{1,20}$/.test(user)) return null;
    return { email: text(email), accounts: await this.#accountsOfUser(user) };
  }

  async #read(call: ApiCall): Promise<unknown> {
    const answer = await this.#transport.ask(call);
    return isWithheld(answer) ? undefined : this.#transport.accept(answer);
  }
}

function accountsIn(mappings: unknown): Assignee['accounts'] {
  return values(mappings).flatMap((mapping) => {
    const [provider, name] = [text(mapping.provider), text(mapping.externalName)];
    return provider && name ? { provider, name } : [];
  });
}
