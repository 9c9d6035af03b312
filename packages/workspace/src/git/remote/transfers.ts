import { randomUUID } from 'node:crypto';
import { BugbotError } from '@bugbot/core';
import pLimit from 'p-limit';
import type { GitFolder } from '../git-folder.js';
import { FETCH } from '../git.js';
import { objectId } from '../objects/object-id.js';
import { HeadMoved } from './head-moved.js';
import { isShallow, shallowCommitsBetween } from './shallow-commits.js';
import {
  displayUrl,
  exchange,
  REMOTE_NAME,
  remoteFailure,
  type Caller,
  type Remote,
} from './remote.js';
import type { UserRepository } from '../user-repository.js';

/** How many commits each further fetch of history asks for. Git takes the last to mean all. */
const DEPTHS = [16, 64, 256, 1024, 8192, 2 ** 31 - 1];

/** Keeps a fetch away from the history of a partial clone, which lacks files. */
const PARTIAL_FETCH = [
  // A server takes a commit that we have to mean that we have its files too.
  ...['-c', 'fetch.negotiationAlgorithm=noop'],
  // After a fetch with a depth, git would check every file behind the user's refs.
  ...['-c', 'core.alternateRefsPrefixes=refs/none/'],
  ...FETCH,
];

/**
 * A thin pack is built from older files, which a partial clone may lack. And unless git asks what the
 * remote has, it sends all history that no known tip of the remote's leads to.
 */
const PARTIAL_PUSH = ['-c', 'push.negotiate=true', 'push', '--no-thin'];

export function fetchCommand({ layout }: UserRepository): string[] {
  return layout.isPartial ? PARTIAL_FETCH : FETCH;
}

export interface BranchMove {
  branch: string;
  /** Null for a branch that must not exist yet. */
  from: string | null;
  to: string;
}

interface RefMove extends Omit<BranchMove, 'branch'> {
  ref: string;
}

/** Moves commits between bugbot's git folder and a remote or the user's repository. */
export class Transfers {
  readonly #folder: GitFolder;
  readonly #user: UserRepository;
  readonly #caller: Caller;
  readonly #fetchCommand: string[];
  readonly #complete = new Set<string>();
  #lastRemote: Remote | null = null;
  /** Two fetches at once would contend for the lock on the `shallow` file. */
  readonly #inTurn = pLimit(1);

  constructor(folder: GitFolder, user: UserRepository, caller: Caller) {
    this.#folder = folder;
    this.#user = user;
    this.#caller = caller;
    this.#fetchCommand = fetchCommand(user);
  }

  async defaultBranch(remote: Remote): Promise<string> {
    const list = ['ls-remote', '--symref', REMOTE_NAME, 'HEAD'];
    const refs = await this.#exchange(remote, 'read', list);
    const branch = /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(refs)?.[1];
    if (branch !== undefined) return branch;
    throw new BugbotError(
      'setup',
      `${displayUrl(remote)} has no default branch. Push one, or name a branch with base-branch.`,
    );
  }

  async branchTips(remote: Remote, branches: string[]): Promise<Map<string, string>> {
    const refs = await Promise.all(branches.map((branch) => this.#branchRef(branch)));
    const list = ['ls-remote', '--heads', REMOTE_NAME, ...refs];
    const rows = (await this.#exchange(remote, 'read', list)).matchAll(
      /^(\w+)\trefs\/heads\/(.+)$/gm,
    );
    const tips = Array.from(rows, ([, tip = '', branch = '']) => [branch, tip] as const);
    // Git also lists the refs that only end in one of the names.
    return new Map(tips.filter(([branch]) => branches.includes(branch)));
  }

  async fetchBranch(remote: Remote, branch: string): Promise<string> {
    const ref = `refs/heads/${branch}`;
    const tip = (await this.branchTips(remote, [branch])).get(branch);
    if (tip === undefined) {
      throw new BugbotError(
        'setup',
        `${displayUrl(remote)} has no branch ${branch}. Check base-branch, or push the branch first.`,
      );
    }
    return this.#inTurn(async () => ((await this.#has(tip)) ? tip : this.#fetch(remote, ref)));
  }

  ensureCommit(commit: string, remote: Remote | null): Promise<void> {
    return this.#inTurn(async () => {
      this.#lastRemote = remote ?? this.#lastRemote;
      if (await this.#has(commit)) return;
      if (remote === null) {
        throw new BugbotError(
          'setup',
          `The commit ${commit} is not in ${this.#caller.root}, and there is no remote to ask. Fetch it first.`,
        );
      }
      await this.#fetch(remote, commit);
    });
  }

  /** Calls `read` once the history of both is here, back to where they part. No fetch runs meanwhile. */
  async withHistory<T>(
    tips: [string, string],
    remote: Remote | null,
    read: () => Promise<T>,
  ): Promise<T> {
    for (const tip of tips) await this.ensureCommit(tip, remote);
    return this.#inTurn(async () => {
      for (let round = 0; ; round++) {
        const shallow = await shallowCommitsBetween(this.#folder, tips);
        if (shallow.length === 0) return read();
        const depth = DEPTHS[round];
        // Any fetch with a depth may hide history that an earlier one brought.
        const source = remote ?? this.#lastRemote;
        if (depth === undefined || source === null) {
          throw new BugbotError(
            'setup',
            `The history between ${tips.join(' and ')} is not in ${this.#caller.root}, and no remote gave it. Fetch it first, as with \`git fetch --unshallow\`.`,
          );
        }
        const args = [...this.#fetchCommand, `--depth=${depth}`, REMOTE_NAME, ...shallow];
        await this.#exchange(source, 'fetch history from', args);
      }
    });
  }

  /** In a partial clone, fetches the files of a commit that lacks some. */
  async ensureFiles(treeish: string): Promise<void> {
    if (!this.#user.layout.isPartial || this.#complete.has(treeish)) return;
    await this.#inTurn(async () => {
      if (this.#complete.has(treeish)) return;
      const list = ['rev-list', '--objects', '--no-walk', '--quiet', treeish, '--'];
      if ((await this.#folder.git.find(list)) === null) {
        await this.#fetch(this.#lastRemote ?? (await this.#origin()), treeish);
      }
      this.#complete.add(treeish);
    });
  }

  async push(
    remote: Remote,
    commit: string,
    branch: string,
    beforeRetry?: () => Promise<void>,
    flags: string[] = [],
  ): Promise<void> {
    const refspec = `${commit}:${await this.#branchRef(branch)}`;
    const command = this.#user.layout.isPartial ? PARTIAL_PUSH : ['push', '--thin'];
    const args = [...command, '--quiet', ...flags, REMOTE_NAME, refspec];
    await this.#exchange(remote, `push ${branch} to`, args, beforeRetry);
  }

  async moveBranch(
    remote: Remote,
    { branch, from, to }: BranchMove,
    beforeRetry?: () => Promise<void>,
  ): Promise<void> {
    const lease = `--force-with-lease=refs/heads/${branch}:${from === null ? '' : objectId(from)}`;
    try {
      await this.push(remote, objectId(to), branch, beforeRetry, [lease]);
    } catch (error) {
      if (!(error instanceof BugbotError) || error.kind !== 'provider') throw error;
      // Git words a lost lease in several ways, by when it was lost, so the branch itself is asked.
      const tips = await this.branchTips(remote, [branch]).catch(() => null);
      const tip = tips ? (tips.get(branch) ?? null) : from;
      if (tip !== to) throw tip === from ? error : new HeadMoved(branch);
    }
  }

  /** The commit at one of the remote's refs, which is fetched. Null where there is no such ref. */
  async fetchRef(remote: Remote, ref: string): Promise<string | null> {
    const tip = await this.#refTip(remote, ref);
    return (
      tip && this.#inTurn(async () => ((await this.#has(tip)) ? tip : this.#fetch(remote, ref)))
    );
  }

  /** False, with nothing changed, unless the ref is at `from`. */
  async moveRef(remote: Remote, { ref, from, to }: RefMove): Promise<boolean> {
    const lease = `--force-with-lease=${ref}:${from === null ? '' : objectId(from)}`;
    const args = ['push', '--no-thin', '--quiet', lease, REMOTE_NAME, `${objectId(to)}:${ref}`];
    try {
      await this.#exchange(remote, `push ${ref} to`, args);
      return true;
    } catch (error) {
      const tip = await this.#refTip(remote, ref).catch(() => from);
      if (tip === from) throw error;
      return tip === to;
    }
  }

  async createLocalBranch(branch: string, commit: string): Promise<void> {
    await this.#branchRef(branch);
    await this.#inTurn(() => this.#user.createBranch(branch, commit, this.#folder.dir));
  }

  async #refTip(remote: Remote, ref: string): Promise<string | null> {
    const listed = await this.#exchange(remote, 'read', ['ls-remote', REMOTE_NAME, ref]);
    const rows = listed.split('\n').map((row) => row.split('\t'));
    return rows.find(([, name]) => name === ref)?.[0] ?? null;
  }

  async #fetch(remote: Remote, source: string): Promise<string> {
    const { isPartial, isEmpty } = this.#user.layout;
    const ref = `refs/fetched/${randomUUID()}`;
    await this.#exchange(remote, `fetch ${source} from`, [
      ...this.#fetchCommand,
      isPartial || isShallow(this.#folder) || isEmpty ? '--depth=1' : '--update-shallow',
      REMOTE_NAME,
      `${source}:${ref}`,
    ]);
    return this.#folder.git.text(['rev-parse', '--verify', ref]);
  }

  async #exchange(
    remote: Remote,
    action: string,
    args: string[],
    beforeRetry?: () => Promise<void>,
  ): Promise<string> {
    this.#lastRemote = remote;
    const result = await exchange(this.#folder.git, remote, this.#caller, args, beforeRetry);
    if (result.exitCode !== 0) throw remoteFailure(remote, action, result.stderr);
    return result.stdout.toString();
  }

  async #origin(): Promise<Remote> {
    const url = await this.#user.originUrl();
    if (url !== null) return { url, token: null };
    throw new BugbotError(
      'setup',
      `${this.#caller.root} is a partial clone with no origin to get its files from. Use a full clone.`,
    );
  }

  async #has(commit: string): Promise<boolean> {
    return (await this.#folder.git.find(['cat-file', '-e', `${commit}^{commit}`])) !== null;
  }

  async #branchRef(branch: string): Promise<string> {
    const ref = `refs/heads/${branch}`;
    if ((await this.#folder.git.find(['check-ref-format', ref])) !== null) return ref;
    throw new BugbotError(
      'setup',
      `${JSON.stringify(branch)} is not a valid branch name. Give a plain name, such as main.`,
    );
  }
}
