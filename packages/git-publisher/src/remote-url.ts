import { BugbotError, type Environment } from '@bugbot/core';

export interface RemoteUrl {
  /** In lower case. */
  hostname: string;
  port: string;
  /** Null unless git speaks HTTP there: an SSH port says nothing about the web server's. */
  webOrigin: string | null;
  /** With no slash at either end, and no `.git`. */
  path: string;
}

/** Null for a local path. The result holds no credentials. */
export function parseRemoteUrl(remote: string): RemoteUrl | null {
  const text = remote.trim();
  // Git's scp form, [user@]host:path. A single letter before the colon is a Windows drive.
  const urlText = text.includes('://') ? text : text.replace(/^([^/:]{2,}):\/?/, 'ssh://$1/');
  if (!URL.canParse(urlText)) return null;
  const { protocol, hostname, port, origin, pathname } = new URL(urlText);
  if (!/^(?:https?|ssh|git|git\+ssh|ssh\+git):$/.test(protocol) || !hostname) return null;
  return {
    hostname: hostname.toLowerCase(),
    port,
    webOrigin: protocol.startsWith('http') ? origin : null,
    path: pathname.slice(1).replace(/(?:\.git)?\/?$/, ''),
  };
}

/** Without credentials or a last slash. Null where it is not set. */
export function readUrlVariable(env: Environment, variable: string): string | null {
  const text = env[variable]?.trim();
  if (!text) return null;
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    throw new BugbotError('setup', `${variable} is not a URL. Give it in full, with https://.`);
  }
  const { origin, pathname } = new URL(text);
  return [origin, ...pathname.split('/').filter(Boolean)].join('/');
}
