import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { mkdtemp, readdir, readFile, rm, symlink } from 'node:fs/promises';
import path from 'node:path';
import { codeOf } from '@bugbot/core/internal';
import type { Git } from './git.js';

/** bugbot's own bare repository. It borrows the user's objects and holds every new one. */
export class GitFolder {
  /** The ids of some blobs that it holds, which need not be stored again. */
  readonly knownBlobs = new Set<string>();

  private constructor(
    readonly git: Git,
    readonly dir: string,
    readonly objectFormat: string,
    readonly objectFolders: string[],
  ) {}

  static async create(
    isolated: Git,
    home: string,
    { commonDir, objectFormat }: { commonDir: string; objectFormat: string },
  ): Promise<GitFolder> {
    const dir = path.join(home, 'git');
    await isolated.bytes(['init', '--bare', '--template=', `--object-format=${objectFormat}`, dir]);

    // A sandbox mounts our checkout over the user's, so their objects need a path elsewhere.
    const objects = path.join(commonDir, 'objects');
    const link = path.join(home, 'borrowed-objects');
    await symlink(objects, link);
    const borrowed = [link, ...(await alternatesOf(objects))];
    borrow(dir, borrowed, commonDir);

    const git = isolated.with({ env: { GIT_DIR: dir } });
    return new GitFolder(git, dir, objectFormat, [path.join(dir, 'objects'), ...borrowed]);
  }

  /** Makes `gitDir` a repository at `commit` that borrows every object and refers to no remote. */
  createBorrower(gitDir: string, commit: string): void {
    const config = [
      '[core]',
      'repositoryformatversion = 1',
      ...(this.objectFormat === 'sha1'
        ? []
        : ['[extensions]', `objectformat = ${this.objectFormat}`]),
      '[user]',
      'name = bugbot',
      'email = bugbot@example.invalid',
      '[gc]',
      'auto = 0',
    ];
    mkdirSync(path.join(gitDir, 'refs/heads'), { recursive: true });
    writeFileSync(path.join(gitDir, 'HEAD'), `${commit}\n`);
    writeFileSync(path.join(gitDir, 'config'), `${config.join('\n')}\n`);
    borrow(gitDir, this.objectFolders, this.dir);
  }

  async removeOwnObjects(): Promise<void> {
    this.knownBlobs.clear();
    const objects = path.join(this.dir, 'objects');
    for (const name of await readdir(objects)) {
      if (name !== 'info') await rm(path.join(objects, name), { recursive: true });
    }
  }

  /** A new private folder, which the caller removes. */
  newFolder(prefix: string): Promise<string> {
    return mkdtemp(path.join(path.dirname(this.dir), `${prefix}-`));
  }

  async inTemporaryFolder<T>(work: (dir: string) => Promise<T>): Promise<T> {
    const dir = await this.newFolder('work');
    try {
      return await work(dir);
    } finally {
      await rm(dir, { recursive: true, force: true });
    }
  }
}

function borrow(gitDir: string, objectFolders: string[], lender: string): void {
  // Git reads a line that starts with a quote as a C string.
  const lines = objectFolders.map((folder) =>
    folder.includes('\n') ? JSON.stringify(folder) : folder,
  );
  mkdirSync(path.join(gitDir, 'objects/info'), { recursive: true });
  writeFileSync(path.join(gitDir, 'objects/info/alternates'), `${lines.join('\n')}\n`);
  const shallow = path.join(lender, 'shallow');
  if (existsSync(shallow)) copyFileSync(shallow, path.join(gitDir, 'shallow'));
}

/** The folders that `objects` borrows from in turn, as after `git clone --reference`. */
async function alternatesOf(objects: string): Promise<string[]> {
  const found = new Set([objects]);
  for (const folder of found) {
    const text = await readFile(path.join(folder, 'info/alternates'), 'utf8').catch(unlessAbsent);
    for (const line of text?.split('\n') ?? []) {
      if (/^[^#"]/.test(line)) found.add(path.resolve(folder, line));
    }
  }
  return [...found].slice(1);
}

export function unlessAbsent(error: unknown): undefined {
  if (codeOf(error) !== 'ENOENT') throw error;
  return undefined;
}
