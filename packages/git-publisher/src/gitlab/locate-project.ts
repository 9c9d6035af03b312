import { BugbotError, type Environment } from '@bugbot/core';
import { parseRemoteUrl, readUrlVariable, type RemoteUrl } from '../remote-url.js';
import type { GitLabLocation } from './gitlab-options.js';

const GITLAB_COM = 'https://gitlab.com';
/** People with two accounts name gitlab.com so in their SSH config: `gitlab.com-work`. */
const GITLAB_COM_HOSTS = /^(?:(?:www\.|altssh\.)?gitlab\.com|gitlab\.com[-_][\w-]+)$/;
const OTHER_SERVICES =
  /(?:^|\.)(?:github\.com|ghe\.com|bitbucket\.org|codeberg\.org|azure\.com)(?:$|[-_])/;
const PATH_SEGMENT = /^(?!\.\.?$)[\w.][\w.+-]*$/;

export interface LocatedProject {
  location: GitLabLocation;
  /** The server that GITLAB_TOKEN is for. It need not be the project's. */
  tokenServerUrl: string;
}

/**
 * The token is for the server in GITLAB_URL, else for that of the CI job, else for gitlab.com. An
 * origin alone never makes it another's, unless the user chose GitLab (`isChosen`). Null where
 * nothing names a project on GitLab. A malformed variable throws.
 */
export function locateProject(
  env: Environment,
  originUrl: string | null,
  isChosen = false,
): LocatedProject | null {
  const origin = originUrl === null ? null : parseRemoteUrl(originUrl);
  if (origin && OTHER_SERVICES.test(origin.hostname)) return null;
  const job = readCiJob(env);
  const named = readUrlVariable(env, 'GITLAB_URL')?.replace(/\/api\/v4$/, '') ?? job?.serverUrl;

  const at = (serverUrl: string | undefined, path: string | null | undefined) => {
    if (!serverUrl || !path || !isProjectPath(path)) return null;
    const apiUrl = (serverUrl === job?.serverUrl && job.apiUrl) || `${serverUrl}/api/v4`;
    return {
      location: { path, serverUrl, apiUrl, cloneUrl: `${serverUrl}/${path}.git` },
      tokenServerUrl: named ?? (isChosen ? serverUrl : GITLAB_COM),
    };
  };
  if (!origin) return at(named, job?.path);

  if (named && isPageOf(origin, named)) {
    throw new BugbotError(
      'setup',
      "GITLAB_URL is the project's address. Give only the server's, with any path prefix, such as https://git.example or https://git.example/gitlab.",
    );
  }
  const onNamed = named && at(named, pathOn(named, origin));
  if (onNamed) return onNamed;
  if (GITLAB_COM_HOSTS.test(origin.hostname)) return at(GITLAB_COM, origin.path);
  // A runner may clone from another address of its server.
  if (job && `/${origin.path}`.endsWith(`/${job.path}`)) return at(named, job.path);
  // So may SSH. The token still goes to the named server alone.
  const looksLikeGitLab = origin.hostname.includes('gitlab');
  const isAlias =
    !origin.webOrigin && (isChosen || (looksLikeGitLab && !origin.hostname.includes('.')));
  if (named && isAlias) return at(named, origin.path);
  if (!isChosen && !looksLikeGitLab) return null;
  const sshServer = origin.hostname.includes('.') ? `https://${origin.hostname}` : undefined;
  return at(origin.webOrigin ?? sshServer, origin.path);
}

function readCiJob(env: Environment) {
  if (env.GITLAB_CI !== 'true') return null;
  const serverUrl = readUrlVariable(env, 'CI_SERVER_URL');
  const path = env.CI_PROJECT_PATH?.trim();
  if (!serverUrl || !path) return null;
  if (!isProjectPath(path)) {
    throw new BugbotError(
      'setup',
      "CI_PROJECT_PATH is no project's path, such as acme/web/shop. Leave it as GitLab sets it.",
    );
  }
  return { serverUrl, path, apiUrl: readUrlVariable(env, 'CI_API_V4_URL') };
}

/** Null unless the origin is on that server. Only an HTTP remote has the server's path prefix. */
function pathOn(serverUrl: string, origin: RemoteUrl): string | null {
  const server = new URL(serverUrl);
  if (origin.hostname !== server.hostname) return null;
  if (!origin.webOrigin) return origin.path;
  const prefix = `${server.pathname.slice(1)}/`.replace(/^\/$/, '');
  const isThere = origin.port === server.port && origin.path.startsWith(prefix);
  return isThere ? origin.path.slice(prefix.length) : null;
}

function isPageOf(origin: RemoteUrl, url: string): boolean {
  const page = parseRemoteUrl(url);
  if (page?.hostname !== origin.hostname || !isProjectPath(origin.path)) return false;
  return `/${page.path}/-/`.toLowerCase().includes(`/${origin.path}/-/`.toLowerCase());
}

function isProjectPath(path: string): boolean {
  const segments = path.split('/');
  return segments.length > 1 && segments.every((segment) => PATH_SEGMENT.test(segment));
}
