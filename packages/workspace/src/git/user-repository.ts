import { readdir, stat } from 'node:fs/promises';
import path from 'node:path';
import { BugbotError } from '@bugbot/core';
import { FETCH, type Git } from './git.js';

interface RepositoryLayout {
  root: string;
  /** The git folder that all worktrees share. */
  commonDir: string;
  objectFormat: string;
  isPartial: boolean;
  /** It was made empty, because the user has no checkout. */
  isEmpty: boolean;
}

/** The repository that the user pointed at. Only `createBranch` writes to it. */
export class UserRepository {
  private constructor(
    readonly git: Git,
    readonly layout: RepositoryLayout,
  ) {}

  static async find(isolated: Git, dir: string): Promise<UserRepository> {
    const stats = await stat(dir).catch(() => null);
    if (!stats?.isDirectory()) {
      throw new BugbotError('setup', `${dir} is not a folder. Point --repo at a git repository.`);
    }
    const git = isolated.with({ cwd: dir });
    const ask = ['rev-parse', '--show-object-format', '--path-format=absolute', '--git-common-dir'];
    const { exitCode, stdout, stderr } = await git.attempt(ask);
    if (exitCode !== 0) {
      const cause = stderr.includes('not a git repository (or any') ? '' : ` (${stderr})`;
      throw new BugbotError(
        'setup',
        `${dir} is not a git repository${cause}. Run bugbot inside one, or name one with --repo.`,
      );
    }
    // One path a call, since a path may hold a newline.
    const [, objectFormat = '', commonDir = ''] = /^(\w+)\n(.*)\n$/s.exec(stdout.toString()) ?? [];
    const [top, anyCommit] = await Promise.all([
      git.find(['rev-parse', '--show-toplevel']),
      git.find(['rev-list', '--max-count=1', '--all']),
    ]);
    const root = top ?? commonDir;
    if (anyCommit === '') {
      throw new BugbotError('setup', `${root} has no commits yet. Commit your code first.`);
    }
    const packs = await readdir(path.join(commonDir, 'objects/pack')).catch(() => []);
    const isPartial = packs.some((name) => name.endsWith('.promisor'));
    return new UserRepository(git, { root, commonDir, objectFormat, isPartial, isEmpty: false });
  }

  static async createEmpty(isolated: Git, root: string): Promise<UserRepository> {
    await isolated.bytes(['init', '--bare', '--template=', root]);
    const layout = { root, commonDir: root, objectFormat: 'sha1', isPartial: false, isEmpty: true };
    return new UserRepository(isolated.with({ cwd: root }), layout);
  }

  /** The same checkout and LFS files, with the refs, settings and history of the git folder `dir`. */
  withHistoryOf(dir: string): UserRepository {
    const layout = { ...this.layout, isPartial: false };
    return new UserRepository(this.git.with({ cwd: dir }), layout);
  }

  originUrl(): Promise<string | null> {
    return this.git.find(['config', '--get', 'remote.origin.url']);
  }

  async head(): Promise<string> {
    const commit = await this.git.find(['rev-parse', '--verify', 'HEAD^{commit}']);
    if (commit !== null) return commit;
    throw new BugbotError(
      'setup',
      `The current branch of ${this.layout.root} has no commits yet. Commit your code, or switch to another branch.`,
    );
  }

  async findCommit(name: string): Promise<string | null> {
    const verify = (revision: string) =>
      this.git.find(['rev-parse', '--verify', '--end-of-options', revision]);
    // For `^main` git answers with an id that has the same mark before it.
    const object = await verify(name);
    return object !== null && /^[\da-f]+$/.test(object) ? verify(`${object}^{commit}`) : null;
  }

  async branch(name: string): Promise<string | null> {
    return (await this.branchTips(name))[0] ?? null;
  }

  async branchTips(name: string): Promise<string[]> {
    const refs = [`refs/heads/${name}`, `refs/remotes/origin/${name}`];
    return (await Promise.all(refs.map((ref) => this.#ref(ref)))).filter((tip) => tip !== null);
  }

  /** The object that the tag names, which may be a tag object. */
  tag(name: string): Promise<string | null> {
    return this.#ref(`refs/tags/${name}`);
  }

  currentBranch(): Promise<string | null> {
    return this.#target('HEAD', 'refs/heads/');
  }

  async defaultBranch(): Promise<string | null> {
    const named = await this.#target('refs/remotes/origin/HEAD', 'refs/remotes/origin/');
    for (const name of [named, 'main', 'master']) {
      if (name !== null && (await this.branch(name)) !== null) return name;
    }
    return null;
  }

  /** Copies what `commit` needs from the git folder `source`, then names it. */
  async createBranch(name: string, commit: string, source: string): Promise<void> {
    const ref = `refs/heads/${name}`;
    const existing = await this.#ref(ref);
    if (existing === commit) return;
    const refusal = (cause: string): BugbotError =>
      new BugbotError(
        'setup',
        `The branch ${name} could not be created in ${this.layout.root}: ${cause}`,
      );
    if (existing !== null) throw refusal('it already exists. Rename or delete it, and run again.');

    const steps = [
      // Without --update-shallow, a base that was fetched without its parents would break fsck.
      [...FETCH, '--no-write-fetch-head', '--no-auto-gc', '--update-shallow', source, commit],
      ['update-ref', '-m', 'bugbot', ref, commit, ''],
    ];
    const git = this.git.with({ env: { GIT_ALLOW_PROTOCOL: 'file' } });
    for (const step of steps) {
      const { exitCode, stderr } = await git.attempt(step);
      if (exitCode !== 0) {
        throw refusal(`${stderr}\nCheck that the name is free and the repository is writable.`);
      }
    }
  }

  async #target(symbolicRef: string, prefix: string): Promise<string | null> {
    const ref = await this.git.find(['symbolic-ref', '--quiet', symbolicRef]);
    return ref?.startsWith(prefix) ? ref.slice(prefix.length) : null;
  }

  #ref(ref: string): Promise<string | null> {
    return this.git.find(['show-ref', '--verify', '--hash', ref]);
  }
}
