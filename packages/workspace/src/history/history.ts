import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { BugbotError } from '@bugbot/core';
import pLimit from 'p-limit';
import { GitFolder } from '../git/git-folder.js';
import type { Git } from '../git/git.js';
import { objectId } from '../git/objects/object-id.js';
import { readCommits, type Commit } from '../git/objects/read-commits.js';
import {
  displayUrl,
  exchange,
  REMOTE_NAME,
  remoteFailure,
  type Caller,
  type Remote,
} from '../git/remote/remote.js';
import { isShallow } from '../git/remote/shallow-commits.js';
import { fetchCommand } from '../git/remote/transfers.js';
import type { UserRepository } from '../git/user-repository.js';
import { lineAfter, type LaterLine } from './line-after.js';

/** How far back from its tip a history is fetched. */
const DEPTH = 300;
/** For one fetch or one search. */
const TIME_LIMIT_SECONDS = 60;
const FULL_ID = /^(?:[\da-f]{40}|[\da-f]{64})$/;

export interface HistoryParts {
  folder: GitFolder;
  user: UserRepository;
  caller: Caller;
  tip: string;
  /** With null, nothing is fetched. */
  remote: Remote | null;
}

/**
 * What led to one commit. It has a git folder of its own, since a fetch with a depth may hide history
 * that other work needs. A commit with no parent here is never named as a change: it is the first,
 * or the end of a shallow clone, and seems to have written every line.
 */
export class History {
  readonly #parts: HistoryParts;
  readonly #inTurn = pLimit(1);
  #deepened: Promise<void> | undefined;

  private constructor(parts: HistoryParts) {
    this.#parts = parts;
  }

  static async open(parts: HistoryParts): Promise<History> {
    const { git, dir, objectFormat } = parts.folder;
    const home = await parts.folder.newFolder('history');
    const unbound = git.with({ env: { GIT_DIR: undefined } });
    const folder = await GitFolder.create(unbound, home, { commonDir: dir, objectFormat });
    return new History({ ...parts, folder, tip: objectId(parts.tip) });
  }

  /** Fetches the last 300 generations, once, where a shallow or partial clone lacks them. */
  deepen(): Promise<void> {
    return (this.#deepened ??= this.#inTurn(async () => {
      const { tip, user } = this.#parts;
      if (user.layout.isPartial || (await this.#isCutShort())) await this.#fetch(tip, DEPTH);
    }));
  }

  /** The commit of a hash, which may be short. Null where it is not here. */
  async find(hash: string): Promise<string | null> {
    if (!/^[\da-f]{7,64}$/.test(hash)) return null;
    return this.#git.find(['rev-parse', '--verify', '--quiet', `${hash}^{commit}`]);
  }

  /** As `find`, but a full hash is asked of the remote too. One that it lacks is null. */
  findOrFetch(hash: string): Promise<string | null> {
    return this.#inTurn(async () => {
      const found = await this.find(hash);
      if (found !== null || !FULL_ID.test(hash)) return found;
      await this.#fetch(hash, 1, /not our ref|unadvertised object|couldn't find remote ref/);
      return this.find(hash);
    });
  }

  /** The commit of one of the user's tags. */
  async tagged(name: string): Promise<string | null> {
    const tag = await this.#parts.user.tag(name);
    return tag && this.find(tag);
  }

  /** The commit, if the tip has it and its parent is here. */
  async change(hash: string): Promise<Commit | null> {
    const id = await this.find(hash);
    if (id === null || !(await this.#leadsTo(id, this.#parts.tip))) return null;
    const parent = await this.#git.find(['rev-parse', '--verify', '--quiet', `${id}^`]);
    return parent === null ? null : ((await readCommits(this.#git, [id]))[0] ?? null);
  }

  /** The commits after `from` and up to `to` that changed one of `paths`, newest first, without merges. */
  async touching(from: string, to: string, paths: string[], limit: number): Promise<Commit[]> {
    const ends = [objectId(to), `^${objectId(from)}`];
    // With no shared ancestor here, all of the history of `to` would seem to lie between.
    if (paths.length === 0 || (await this.#git.find(['merge-base', from, to])) === null) return [];
    const flags = ['--topo-order', '--min-parents=1', '--max-parents=1', `--max-count=${limit}`];
    const ids = await this.#git.text(['rev-list', ...flags, ...ends, '--', ...paths]);
    return readCommits(this.#git, ids.split('\n').filter(Boolean));
  }

  /** The last `limit` commits that changed the file, newest first, without merges. */
  async lastChanges(file: string, limit: number): Promise<Commit[]> {
    const flags = ['--min-parents=1', '--max-parents=1', `--max-count=${limit}`];
    const ids = await this.#git.text(['rev-list', ...flags, this.#parts.tip, '--', file]);
    return readCommits(this.#git, ids.split('\n').filter(Boolean));
  }

  /** What last changed a line, apart from white space and the commits in `.git-blame-ignore-revs`. */
  async blame(commit: string, file: string, line: number): Promise<Commit | null> {
    const { folder, tip } = this.#parts;
    const listed = (await this.readText(tip, '.git-blame-ignore-revs')) ?? '';
    const output = await folder.inTemporaryFolder(async (dir) => {
      const ignored = path.join(dir, 'ignored');
      // Git refuses the whole file for one malformed line.
      const ids = listed.match(new RegExp(`^[\\da-f]{${tip.length}}\\b`, 'gm')) ?? [];
      await writeFile(ignored, ids.join('\n'));
      const flags = ['--porcelain', '-w', `--ignore-revs-file=${ignored}`, `-L${line},${line}`];
      return this.#git.find(['blame', ...flags, objectId(commit), '--', file]);
    });
    const fields = output?.split('\n') ?? [];
    const id = fields[0]?.split(' ')[0];
    if (id === undefined || fields.includes('boundary')) return null;
    return (await readCommits(this.#git, [id]))[0] ?? null;
  }

  /** Null where the commit has no such file, or a partial clone lacks it. */
  readText(commit: string, file: string): Promise<string | null> {
    return this.#git.find(['cat-file', 'blob', `${objectId(commit)}:${file}`]);
  }

  /** Where a line of an earlier commit is at the tip. Null where the file is the same in both. */
  async lineNow(commit: string, file: string, line: number): Promise<LaterLine | null> {
    const sides = [objectId(commit), this.#parts.tip].map((id) => `${id}:${file}`);
    const flags = ['--unified=0', '--text', '--histogram', '--ignore-space-at-eol'];
    const diff = await this.#git.text(['diff', ...flags, ...sides, '--']);
    return /^@@ /m.test(diff) ? lineAfter(diff, line) : null;
  }

  async #leadsTo(ancestor: string, commit: string): Promise<boolean> {
    return (await this.#git.find(['merge-base', '--is-ancestor', ancestor, commit])) !== null;
  }

  async #isCutShort(): Promise<boolean> {
    const { folder, tip } = this.#parts;
    if (!isShallow(folder)) return false;
    const list = ['rev-list', '--first-parent', `--max-count=${DEPTH}`, tip, '--'];
    const ids = (await this.#git.text(list)).split('\n');
    const [last] = await readCommits(this.#git, ids.slice(-1));
    return ids.length < DEPTH && last !== undefined && last.parents.length > 0;
  }

  async #fetch(commit: string, depth: number, harmless?: RegExp): Promise<void> {
    const { folder, user, caller, remote } = this.#parts;
    if (remote === null) return;
    const signal = this.#timeLimit();
    const args = [...fetchCommand(user), `--depth=${depth}`, REMOTE_NAME, commit];
    const git = folder.git.with({ signal });
    const result = await exchange(git, remote, { ...caller, signal }, args).catch(
      (error: unknown) => {
        if (!signal.aborted || caller.signal?.aborted) throw error;
        throw new BugbotError(
          'provider',
          `${displayUrl(remote)} gave no history in ${TIME_LIMIT_SECONDS} seconds. Use a full clone.`,
        );
      },
    );
    if (result.exitCode === 0 || harmless?.test(result.stderr)) return;
    throw remoteFailure(remote, 'fetch history from', result.stderr);
  }

  get #git(): Git {
    const env = { GIT_LITERAL_PATHSPECS: '1' };
    return this.#parts.folder.git.with({ env, signal: this.#timeLimit() });
  }

  #timeLimit(): AbortSignal {
    const { signal } = this.#parts.caller;
    const limit = AbortSignal.timeout(TIME_LIMIT_SECONDS * 1000);
    return signal ? AbortSignal.any([signal, limit]) : limit;
  }
}
