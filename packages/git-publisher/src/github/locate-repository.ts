import { BugbotError, oneLine, type Environment } from '@bugbot/core';
import { readUrlVariable } from '../remote-url.js';
import { GITHUB_COM, parseFullName, parseOrigin } from './parse-origin.js';

/** No URL here holds credentials or ends in a slash. */
export interface GitHubLocation {
  owner: string;
  name: string;
  apiUrl: string;
  serverUrl: string;
  cloneUrl: string;
}

/**
 * Reads GITHUB_REPOSITORY, GITHUB_API_URL and GITHUB_SERVER_URL, and takes what they leave open
 * from the origin's URL. An unknown host is taken for an Enterprise Server. Null where nothing
 * names a repository: no origin, a local path, or another forge. A malformed variable throws.
 */
export function locateRepository(
  env: Environment,
  originUrl: string | null,
): GitHubLocation | null {
  const origin = originUrl === null ? null : parseOrigin(originUrl);
  const named = readRepository(env);
  const repository = named ?? origin;
  if (!repository) return null;
  const { owner, name } = repository;

  const givenApiUrl = readUrlVariable(env, 'GITHUB_API_URL');
  const isOrigin =
    origin && `${origin.owner}/${origin.name}`.toLowerCase() === `${owner}/${name}`.toLowerCase();
  const serverUrl =
    readUrlVariable(env, 'GITHUB_SERVER_URL') ??
    (givenApiUrl && serverOfApi(givenApiUrl)) ??
    (isOrigin ? origin.serverUrl : null) ??
    (named && GITHUB_COM);
  if (!serverUrl) return null;

  const apiUrl = givenApiUrl ?? apiOfServer(serverUrl);
  return { owner, name, apiUrl, serverUrl, cloneUrl: `${serverUrl}/${owner}/${name}.git` };
}

/** Whether only the origin says that this server is GitHub's. */
export function isGuessed(env: Environment, { apiUrl }: GitHubLocation): boolean {
  const isNamed = env.GITHUB_API_URL?.trim() || env.GITHUB_SERVER_URL?.trim();
  return !isNamed && apiUrl.endsWith('/api/v3');
}

function readRepository(env: Environment) {
  const text = env.GITHUB_REPOSITORY?.trim();
  if (!text) return null;
  const repository = parseFullName(text);
  if (repository) return repository;
  // A URL put here by mistake may hold a token.
  const shown = text.includes('@') ? 'a URL' : `"${oneLine(text, 100)}"`;
  throw new BugbotError(
    'setup',
    `GITHUB_REPOSITORY is ${shown}, which is no repository name. Give it as owner/name, such as acme/shop.`,
  );
}

/** github.com and ghe.com have their API on a subdomain, and an Enterprise Server under a path. */
function apiOfServer(serverUrl: string): string {
  const { hostname } = new URL(serverUrl);
  const isCloud = hostname === 'github.com' || hostname.endsWith('.ghe.com');
  return isCloud ? `https://api.${hostname}` : `${serverUrl}/api/v3`;
}

function serverOfApi(apiUrl: string): string {
  return apiUrl.endsWith('/api/v3')
    ? apiUrl.slice(0, -'/api/v3'.length)
    : apiUrl.replace('://api.', '://');
}
