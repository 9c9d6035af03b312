import { createPrivateKey } from 'node:crypto';
import { BugbotError } from '@bugbot/core';
import signAppJwt from 'universal-github-app-jwt';
import * as v from 'valibot';
import { GitHubApi } from './github-api.js';
import type { GitHubOptions } from './github-options.js';
import { isRefusal } from '../host-refusal.js';

interface AppOptions extends Omit<GitHubOptions, 'token'> {
  /** The App's id, or its client id. */
  appId: string | number;
  /** PEM, as PKCS#1 or PKCS#8. Its line breaks may be CRLF or a written `\n`. */
  privateKey: string;
  /** By the API's names or a workflow's: `pull_requests` or `pull-requests`. */
  permissions: Record<string, 'read' | 'write'>;
  /** Also asked for, each with `read`, where the installation has them. By the API's names. */
  readIfGranted?: readonly string[];
  /** What the location must stand for. A name can pass to another repository; an id cannot. */
  ids?: { repository: number; owner: number };
}

const InstallationSchema = v.object({
  id: v.number(),
  account: v.nullish(v.object({ id: v.number() })),
  permissions: v.nullish(v.record(v.string(), v.unknown()), {}),
});
const GrantSchema = v.object({
  token: v.string(),
  expires_at: v.string(),
  repositories: v.optional(v.array(v.object({ full_name: v.string() })), []),
});

/** A GitHub App's token for this one repository. It lasts an hour, so mint it when it is needed. */
export async function appToken(options: AppOptions): Promise<string> {
  return (await appGrant(options)).token;
}

/** As `appToken`, with the expiry. */
export async function appGrant(options: AppOptions): Promise<{ token: string; expiresAt: string }> {
  const { appId, privateKey, permissions, readIfGranted = [], ids, ...connection } = options;
  const id = readAppId(appId);
  const jwt = await signAppJwt({ id, privateKey: readKey(privateKey) });
  const api = new GitHubApi({ ...connection, token: jwt.token });
  const repository = `${options.location.owner}/${options.location.name}`;
  const levels = Object.entries(permissions);
  const needed = levels.map(([name, level]) => `${name}: ${level}`).join(', ');
  const asked: object = Object.fromEntries(
    levels.map(([name, level]) => [name.replaceAll('-', '_'), level]),
  );
  try {
    const installation = await api.call(
      { action: "find the App's installation", permission: needed },
      InstallationSchema,
      (rest, named) => rest.apps.getRepoInstallation(named),
    );
    if (ids && installation.account?.id !== ids.owner) throw mismatch(repository, 'owner');
    // One permission that the installation lacks would cost the whole token.
    const extras = readIfGranted.filter((name) => installation.permissions[name]);
    const grant = await api.call(
      { action: 'issue a token to the App', permission: needed },
      GrantSchema,
      (rest, { repo }) =>
        rest.apps.createInstallationAccessToken({
          installation_id: installation.id,
          ...(ids ? { repository_ids: [ids.repository] } : { repositories: [repo] }),
          permissions: { ...Object.fromEntries(extras.map((name) => [name, 'read'])), ...asked },
        }),
    );
    // An App cannot look up a repository's id before it holds a token.
    const granted = grant.repositories.map(({ full_name: name }) => name.toLowerCase()).join();
    if (ids && granted !== repository.toLowerCase()) throw mismatch(repository, 'repository');
    return { token: grant.token, expiresAt: grant.expires_at };
  } catch (error) {
    if (!isRefusal(error, 401, 404, 422)) throw error;
    if (ids && /does not exist or is not accessible/i.test(error.said)) {
      throw mismatch(repository, 'repository');
    }
    // An id that no App has is a 404 too, told apart only by its words.
    if (error.status === 401 || /integration not found/i.test(error.said)) {
      throw new BugbotError(
        'access',
        `GitHub refused to sign in App ${id} (${error.status}: ${error.said}). Check that app-id is right, that app-private-key is a current key of that App, and that this machine's clock is right.`,
      );
    }
    throw new BugbotError(
      'access',
      error.status === 404
        ? `App ${id} is not installed on ${repository}. Install it there from the App's settings, under Install App.`
        : `GitHub gave App ${id} no token for ${repository} (422: ${error.said}). Grant the App \`${needed}\`, and accept the new permissions on its installation.`,
    );
  }
}

function mismatch(repository: string, what: 'owner' | 'repository'): BugbotError {
  return new BugbotError(
    'access',
    `The App is installed on a ${repository} with another ${what} id. If the repository was renamed or moved, start a new run.`,
  );
}

function readAppId(appId: string | number): string | number {
  const id = String(appId).trim();
  if (/^\d{1,15}$/.test(id)) return Number(id);
  if (/^Iv[\w.]{1,40}$/.test(id)) return id;
  // Not quoted: it may be the key, given in the wrong place.
  throw new BugbotError(
    'setup',
    "app-id is not the id of a GitHub App. Give the App ID or the Client ID from the App's settings.",
  );
}

function readKey(pem: string): string {
  try {
    const lines = pem.split(/\\[rn]|[\r\n]/).map((line) => line.trim());
    const key = createPrivateKey(lines.filter(Boolean).join('\n'));
    if (key.asymmetricKeyType !== 'rsa') throw new Error('GitHub Apps have RSA keys.');
    return key.export({ type: 'pkcs8', format: 'pem' }).toString();
  } catch (cause) {
    throw new BugbotError(
      'setup',
      "app-private-key is not an RSA private key. Give the whole text of the .pem file from the App's settings, with its BEGIN and END lines.",
      { cause },
    );
  }
}
