import { parseRemoteUrl, type RemoteUrl } from '../remote-url.js';

export const GITHUB_COM = 'https://github.com';

const OTHER_FORGES =
  /gitlab|bitbucket|gitea|forgejo|codeberg|gitee|codecommit|(?:^|\.)(?:azure\.com|visualstudio\.com|googlesource\.com|sr\.ht|sourceforge\.net|heroku\.com|huggingface\.co)$/;
const BITBUCKET_SSH_PORT = '7999';
const GITHUB_COM_HOSTS = /^(?:www\.|ssh\.)?github\.com$/;
/** People with two accounts name github.com so in their SSH config: `github.com-work`, `github-home`. */
const GITHUB_COM_ALIASES = /^github(?:\.com)?(?:[-_][\w-]+)?$/;

/** `owner/name` as GitHub allows it, or null. */
export function parseFullName(text: string): { owner: string; name: string } | null {
  const [, owner, name] = /^(\w[\w-]*)\/(?!\.\.?$)([\w.-]+)$/.exec(text) ?? [];
  return owner && name ? { owner, name } : null;
}

/**
 * The repository that a remote's URL names. Null for a local path, and for a host or a path that
 * is plainly not GitHub's. `serverUrl` is null where the host is an SSH alias that says nothing.
 */
export function parseOrigin(
  origin: string,
): { owner: string; name: string; serverUrl: string | null } | null {
  const url = parseRemoteUrl(origin);
  if (!url) return null;
  const host = url.hostname;
  const isOtherForge = OTHER_FORGES.test(host) && !host.endsWith('.ghe.com');
  if (isOtherForge || url.port === BITBUCKET_SSH_PORT) return null;

  const repository = parseFullName(url.path);
  return repository && { ...repository, serverUrl: serverOf(url) };
}

function serverOf({ hostname: host, webOrigin }: RemoteUrl): string | null {
  if (GITHUB_COM_HOSTS.test(host)) return GITHUB_COM;
  if (webOrigin) return webOrigin;
  if (GITHUB_COM_ALIASES.test(host)) return GITHUB_COM;
  return host.includes('.') ? `https://${host}` : null;
}
