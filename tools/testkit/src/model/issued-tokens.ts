import { randomBytes } from 'node:crypto';

/** The access tokens that a token endpoint's stand-in has given out. */
export class IssuedTokens {
  /** In order. */
  readonly all: string[] = [];
  /** Under five minutes, Google's and Microsoft's libraries renew before each request. */
  lifetimeS = 3600;
  readonly #prefix: string;
  readonly #scopes = new Map<string, string>();

  constructor(prefix: string) {
    this.#prefix = prefix;
  }

  issue(scope: string): { token: string; lifetimeS: number } {
    const token = `${this.#prefix}-${randomBytes(16).toString('hex')}`;
    this.all.push(token);
    this.#scopes.set(token, scope);
    return { token, lifetimeS: this.lifetimeS };
  }

  accepts(token: string | undefined, scope: string): boolean {
    return token !== undefined && this.#scopes.get(token) === scope;
  }

  expireAll(): void {
    this.#scopes.clear();
  }
}
