import { lstat, mkdir, mkdtemp, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { BugbotError } from '@bugbot/core';
import { removeFolder } from './remove-folder.js';

const MAX_READ_BYTES = 64 * 1024 * 1024;
const GIT_IDENTITY = '[user]\n\tname = bugbot\n\temail = bugbot@example.invalid\n';

/** A box's HOME and temporary folder on the host. Commands may have left anything in them. */
export class BoxFolders {
  /** Commands see nothing else of `root`. */
  private constructor(
    readonly root: string,
    readonly home = path.join(root, 'home'),
    readonly tmp = path.join(root, 'tmp'),
  ) {}

  static async create(scratch: string, home?: string): Promise<BoxFolders> {
    await mkdir(scratch, { recursive: true });
    const folders = new BoxFolders(await mkdtemp(path.join(await realpath(scratch), 'box-')), home);
    await mkdir(folders.tmp);
    // Ordinary tests assume a cache folder and a git identity. Any other git setting outranks this.
    await mkdir(path.join(folders.home, '.cache'), { recursive: true });
    await folders.write('.config/git/config', GIT_IDENTITY);
    return folders;
  }

  /** Returns the file's path on the host. */
  async write(name: string, text: string): Promise<string> {
    const file = resolveInside(this.home, name);
    let folder = path.dirname(this.home);
    for (const part of path.relative(folder, path.dirname(file)).split(path.sep)) {
      folder = path.join(folder, part);
      if ((await lstat(folder).catch(() => null))?.isDirectory()) continue;
      await rm(folder, { force: true });
      await mkdir(folder, { recursive: true });
    }
    await rm(file, { force: true, recursive: true });
    await writeFile(file, text, { flag: 'wx', mode: 0o600 });
    return file;
  }

  async read(name: string): Promise<string | null> {
    const file = resolveInside(this.home, name);
    if ((await realpath(file).catch(() => null)) !== file) return null;
    const stats = await lstat(file);
    return stats.isFile() && stats.size <= MAX_READ_BYTES ? readFile(file, 'utf8') : null;
  }

  remove(): Promise<void> {
    return removeFolder(this.root);
  }
}

/** Judges the name alone: links are not resolved. */
export function resolveInside(folder: string, name: string): string {
  const resolved = path.resolve(folder, name);
  if (path.relative(folder, resolved).split(path.sep)[0] === '..') {
    throw new BugbotError('bug', `The path ${name} leaves ${folder}. Give a path inside it.`);
  }
  return resolved;
}
