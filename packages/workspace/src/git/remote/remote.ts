import { setTimeout as sleep } from 'node:timers/promises';
import { BugbotError, type Environment } from '@bugbot/core';
import { configVariables, Git, type GitResult, type GitSetting } from '../git.js';
import { readOutage, TRACE_VARIABLES, withoutTrace } from './remote-outage.js';

/** With a null `token`, the user's own credential helpers or SSH keys are used. */
export interface Remote {
  url: string;
  token: string | null;
}

/** The remote's name in the arguments of `exchange`. The URL stays off the command line. */
export const REMOTE_NAME = 'remote';

const TRANSPORT_VARIABLE = /^GIT_(SSL_|SSH|PROXY_|HTTP_|EXEC_PATH$)/;
const LOGIN_SETTING = /^(credential\.|url\.|ssh\.|core\.sshcommand$)/;
const REFUSED =
  /Authentication failed|could not read (Username|Password)|returned error: 40[13]|HTTP 40[13]|Permission denied \(|Permission to \S+ denied|refusing to allow/;
const NOT_FOUND = /repository (\S+ )?not found|does not appear to be a git repository/i;

/** The user's side of a connection: where their settings are read, and with what environment. */
export interface Caller {
  root: string;
  env: Environment;
  signal: AbortSignal | undefined;
}

/**
 * Runs a git command that talks to `remote`, tries it again during an outage, and gives the last
 * result. Every such command can be repeated: a push that has already arrived changes nothing.
 */
export async function exchange(
  git: Git,
  remote: Remote,
  caller: Caller,
  args: string[],
  beforeRetry?: () => Promise<void>,
): Promise<GitResult> {
  const { signal } = caller;
  const connected = await connect(git, remote, caller);
  for (let retries = 0; ; retries++) {
    const result = await connected.attempt(args);
    const pause = result.exitCode === 0 ? undefined : readOutage(result.stderr)?.pausesMs[retries];
    if (pause === undefined) return result;
    await sleep(pause, null, { signal }).catch(() => signal?.throwIfAborted());
    await beforeRetry?.();
  }
}

/** `git`, able to reach `remote` through the user's proxy and with their certificates. */
async function connect(git: Git, remote: Remote, caller: Caller): Promise<Git> {
  const settings: GitSetting[] = [
    ['http.lowSpeedLimit', '1'],
    ['http.lowSpeedTime', '300'],
    ...(await userSettings(caller)).filter((setting) => applies(setting, remote)),
    ...remoteSettings(remote),
  ];
  const inherited = Object.entries(caller.env).filter(
    ([name]) => !name.startsWith('GIT_') || TRANSPORT_VARIABLE.test(name),
  );
  return git.with({
    // A remote may be a path relative to the user's checkout.
    cwd: caller.root,
    detached: true,
    env: {
      ...Object.fromEntries(inherited),
      ...configVariables(settings),
      ...TRACE_VARIABLES,
      GIT_ALLOW_PROTOCOL: 'https:http:ssh:git:file',
      GIT_ASKPASS: '',
      SSH_ASKPASS_REQUIRE: 'never',
      GCM_INTERACTIVE: 'never',
      LC_ALL: 'C',
    },
  });
}

/** Classes a failed exchange by who must act. `action` is such as `push main to`. */
export function remoteFailure(remote: Remote, action: string, stderr: string): BugbotError {
  const said = gitMessage(remote, stderr);
  const failed = `Could not ${action} ${displayUrl(remote)}`;
  const detail = `git said: ${said.slice(-2000)}`;
  const outage = readOutage(stderr);
  if (outage) {
    return new BugbotError('provider', `${failed}: ${outage.cause}. Try again later. ${detail}`, {
      isOutage: true,
    });
  }
  if (REFUSED.test(said)) {
    const advice =
      remote.token === null
        ? "it refused git's own credentials. Set GITHUB_TOKEN or GITLAB_TOKEN, or log in with git"
        : 'it refused the token. It must be valid, with contents: read to fetch and contents: write to push (on GitLab: the scope api and the role Developer)';
    return new BugbotError('access', `${failed}: ${advice}. ${detail}`);
  }
  if (NOT_FOUND.test(said)) {
    return new BugbotError(
      'setup',
      `${failed}: no such repository. Check the address, and that the token may see it. ${detail}`,
    );
  }
  return new BugbotError('provider', `${failed}. Fix the cause below and run again. ${detail}`);
}

/** What git said, without its trace and without any credential. */
export function gitMessage({ token }: Remote, stderr: string): string {
  const said = withoutUserInfo(withoutTrace(stderr));
  return token ? said.replaceAll(token, '***').replaceAll(basicLogin(token), '***') : said;
}

export function displayUrl({ url }: Pick<Remote, 'url'>): string {
  return withoutUserInfo(url);
}

/** Git leaves out the settings of a checkout that belongs to another user, as it should here. */
export async function userSettings({ root, env, signal }: Caller): Promise<GitSetting[]> {
  const git = new Git({ cwd: root, env: { ...env, GIT_DIR: undefined }, signal });
  const entries = (await git.text(['config', '--list', '-z'])).split('\0').filter(Boolean);
  return entries.map((entry) => {
    const [key = '', ...value] = entry.split('\n');
    return [key, value.length > 0 ? value.join('\n') : 'true'];
  });
}

function applies([key, value]: GitSetting, { token }: Remote): boolean {
  // actions/checkout leaves a header of its own, and GitHub refuses a request with two.
  const isLoginHeader = key.endsWith('.extraheader') && /^\s*(authorization:|$)/i.test(value);
  if (key.startsWith('http.') && !isLoginHeader) return true;
  return token === null && (isLoginHeader || LOGIN_SETTING.test(key));
}

function remoteSettings(remote: Remote): GitSetting[] {
  const key = `remote.${REMOTE_NAME}.url`;
  if (remote.token === null || !/^https?:\/\//i.test(remote.url)) return [[key, remote.url]];
  const url = displayUrl(remote);
  return [
    [key, url],
    [`http.${url}.extraHeader`, `Authorization: Basic ${basicLogin(remote.token)}`],
  ];
}

function basicLogin(token: string): string {
  return Buffer.from(`x-access-token:${token}`).toString('base64');
}

function withoutUserInfo(text: string): string {
  return text.replace(/(https?:\/\/)[^/\s]*@/gi, '$1');
}
