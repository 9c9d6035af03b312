import { mkdir } from 'node:fs/promises';
import { BugbotError, oneLine, type Environment } from '@bugbot/core';
import pLimit from 'p-limit';
import { FETCH } from './git/git.js';
import { isolatedGit } from './git/isolated-git.js';
import { readOutage } from './git/remote/remote-outage.js';
import { displayUrl, exchange, gitMessage, REMOTE_NAME } from './git/remote/remote.js';

const TIP_TIMEOUT_MS = 60_000;
/** Git's defaults. A mirror lasts for months, and each fetch adds objects to it. */
const AUTOMATIC_GC = ['-c', 'maintenance.auto=true', '-c', 'gc.auto=6700'];

interface MirrorSettings {
  dir: string;
  url: string;
  /** Null for the default branch. */
  branch: string | null;
  env: Environment;
  /** Asked before each use, since a token may expire. */
  token: () => Promise<string | undefined>;
}

/** A bare copy of one branch. The token is only ever in git's environment. */
export class Mirror {
  readonly dir: string;
  readonly #settings: MirrorSettings;
  readonly #inTurn = pLimit(1);

  constructor(settings: MirrorSettings) {
    this.dir = settings.dir;
    this.#settings = settings;
  }

  /** The branch as the remote has it now. */
  async tip(signal: AbortSignal): Promise<{ ref: string; commit: string }> {
    const { url, branch } = this.#settings;
    const wanted = branch ? `refs/heads/${branch}` : 'HEAD';
    const timeout = AbortSignal.timeout(TIP_TIMEOUT_MS);
    const list = ['ls-remote', '--symref', REMOTE_NAME, wanted];
    const listed = await this.#exchange(list, AbortSignal.any([signal, timeout])).catch(
      (error: unknown) => {
        throw error === timeout.reason ? this.#failure(true, 'It timed out.') : error;
      },
    );
    const commit = /^([\da-f]+)\t/m.exec(listed)?.[1];
    const ref = branch ? wanted : /^ref: (\S+)\tHEAD$/m.exec(listed)?.[1];
    if (commit && ref) return { ref, commit };
    throw new BugbotError(
      'setup',
      `${url} has no ${branch ? `branch ${branch}` : 'default branch'}. Check the repository's branch in the config.`,
    );
  }

  /** Makes the mirror or brings it up to date, then calls `read`. No other update runs meanwhile. */
  update<T>(signal: AbortSignal, read: () => Promise<T>): Promise<T> {
    return this.#inTurn(async () => {
      const { ref } = await this.tip(signal);
      const git = this.#git(signal);
      await git.bytes(['init', '--quiet', '--bare', '--template=']);
      await git.bytes(['config', 'remote.origin.url', this.#settings.url]);
      const fetch = [...FETCH, REMOTE_NAME, `+${ref}:${ref}`];
      await this.#exchange([...AUTOMATIC_GC, ...fetch], signal);
      await git.bytes(['symbolic-ref', 'HEAD', ref]);
      return read();
    });
  }

  #git(signal: AbortSignal) {
    return isolatedGit(this.dir, this.#settings.env, signal).with({ env: { GIT_DIR: this.dir } });
  }

  async #exchange(args: string[], signal: AbortSignal): Promise<string> {
    const { dir, url, env } = this.#settings;
    const token = await this.#settings.token();
    // With a token, git would not get the SSH settings that any other URL needs.
    const remote = { url, token: token && /^https?:/i.test(url) ? token : null };
    await mkdir(dir, { recursive: true });
    const result = await exchange(this.#git(signal), remote, { root: dir, env, signal }, args);
    if (result.exitCode === 0) return result.stdout.toString();
    const said = oneLine(gitMessage(remote, result.stderr), 500);
    throw this.#failure(readOutage(result.stderr) !== null, said);
  }

  /** Only an outage is a `provider` error, which tells the caller to try again later. */
  #failure(isOutage: boolean, detail: string): BugbotError {
    const advice = isOutage ? 'Check that it can be reached.' : 'Check its url and its token.';
    const message = `Could not mirror ${displayUrl(this.#settings)}. ${advice} ${detail}`;
    return new BugbotError(isOutage ? 'provider' : 'setup', message);
  }
}
