import { verify } from 'node:crypto';
import type { Answer } from '../stand-in.js';
import type { GitHubState } from './github-state.js';
import { OWNER_ID, REPOSITORY_ID } from './repository-routes.js';
import { NOT_FOUND, permits, type Call, type Route } from './route.js';
import type { MintedToken, StoredApp } from './stored.js';

const INSTALLATION_ID = 77;
const MAX_JWT_LIFE_S = 600;

export function appRoutes(github: GitHubState): Route[] {
  const installation = () => {
    const levels = github.appPermissions.map((one) => one.replaceAll('-', '_').split(': '));
    const permissions = Object.fromEntries(levels.map(([name = '', level]) => [name, level]));
    return { status: 200, body: { id: INSTALLATION_ID, account: { id: OWNER_ID }, permissions } };
  };
  return [
    {
      operation: 'GET /repos/{owner}/{repo}/installation',
      needs: 'app',
      answer: () => (github.isAppInstalled ? installation() : NOT_FOUND),
    },
    {
      operation: 'POST /app/installations/{installation_id}/access_tokens',
      needs: 'app',
      answer: (call) => mint(github, call),
    },
  ];
}

export function refuseJwt({ id, privateKey }: StoredApp, jwt: string): Answer | undefined {
  const refusal = (status: number, message: string) => ({ status, body: { message } });
  const [header, payload = '', signature = ''] = jwt.split('.');
  const signed = Buffer.from(`${header}.${payload}`);
  if (!verify('sha256', signed, privateKey, Buffer.from(signature, 'base64url'))) {
    return refusal(401, 'A JSON web token could not be decoded');
  }
  const json: unknown = JSON.parse(Buffer.from(payload, 'base64url').toString());
  const claims: Record<string, unknown> = typeof json === 'object' ? { ...json } : {};
  if (String(claims.iss) !== id) return refusal(404, 'Integration not found');
  const life = Number(claims.exp) - Date.now() / 1000;
  const isCurrent = life > 0 && life <= MAX_JWT_LIFE_S;
  return isCurrent ? undefined : refusal(401, "'Expiration time' claim ('exp') is not valid");
}

/** As a workflow spells them. */
export function spellPermissions(permissions: MintedToken['permissions']): string[] {
  return Object.entries(permissions).map(
    ([name, level]) => `${name.replaceAll('_', '-')}: ${String(level)}`,
  );
}

function mint(github: GitHubState, { params, body }: Call): Answer {
  if (Number(params.installation_id) !== INSTALLATION_ID) return NOT_FOUND;
  const repositories = body.repository_ids ?? body.repositories;
  if ([repositories ?? []].flat().some((one) => one !== REPOSITORY_ID && one !== github.name)) {
    const message =
      'There is at least one repository that does not exist or is not accessible to the parent installation.';
    return { status: 422, body: { message } };
  }
  const permissions = typeof body.permissions === 'object' ? { ...body.permissions } : {};
  const isGranted =
    Object.keys(permissions).every((name) => !name.includes('-')) &&
    spellPermissions(permissions).every((asked) => permits(github.appPermissions, asked));
  if (!isGranted) {
    const message = 'The permissions requested are not granted to this installation.';
    return { status: 422, body: { message } };
  }
  const token = `stand-in-app-token-${github.mintedTokens.length + 1}`;
  github.mintedTokens.push({ token, permissions, repositories });
  const expiry = new Date(Date.now() + 3_600_000).toISOString();
  const covered = repositories
    ? { repositories: [{ id: REPOSITORY_ID, full_name: github.fullName }] }
    : {};
  return { status: 201, body: { token, permissions, expires_at: expiry, ...covered } };
}
