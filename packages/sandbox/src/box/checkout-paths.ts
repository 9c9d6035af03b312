import { lstat, mkdir, realpath, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { BugbotError } from '@bugbot/core';
import { execa } from 'execa';
import { resolveInside } from './box-folders.js';
import type { SharedPath } from '../sandbox.js';

export type PathKind = 'folder' | 'file';

export function findCheckout(checkout: string): Promise<string> {
  return realpath(checkout).catch((cause: unknown) => {
    throw new BugbotError('setup', `There is no checkout at ${checkout}.`, { cause });
  });
}

/** Whether `inner` is `outer` or lies in it, by their absolute, normal names alone. */
export function contains(outer: string, inner: string): boolean {
  return inner === outer || inner.startsWith(outer.endsWith('/') ? outer : `${outer}/`);
}

/** The order in which mounts and copies must be made. Of two at one path, the later stays on top. */
export function outermostFirst<T extends { target: string }>(places: T[]): T[] {
  return places.toSorted((a, b) => a.target.length - b.target.length);
}

/** Refuses a link: install scripts write what is shared, and could point one at any secret. */
export async function kindOfShared(source: string): Promise<PathKind> {
  const stats = await lstat(source).catch(() => null);
  if (stats?.isDirectory()) return 'folder';
  if (stats?.isFile()) return 'file';
  throw new BugbotError(
    'setup',
    `${source} cannot be shared with a checkout: it is ${stats ? 'a link or a special file' : 'missing'}. Make it a real folder or file.`,
  );
}

/**
 * Makes sure that `name` is a real folder or file of `root`, with no link on the way, and returns its
 * path. What is missing is made, unless `create` is false.
 */
export async function ensureRealPath(
  root: string,
  name: string,
  kind: PathKind,
  create = true,
): Promise<string> {
  const wanted = resolveInside(root, name);
  let current = root;
  for (const part of path.relative(root, wanted).split(path.sep)) {
    current = path.join(current, part);
    const needed = current === wanted ? kind : 'folder';
    if (create) {
      // Neither call follows a link. Whether it worked is judged below.
      const making = needed === 'file' ? writeFile(current, '', { flag: 'wx' }) : mkdir(current);
      await making.catch(() => undefined);
    }
    const stats = await lstat(current).catch(() => null);
    if (needed === 'file' ? stats?.isFile() : stats?.isDirectory()) continue;
    const found = stats?.isSymbolicLink() ? 'a link' : stats ? `no ${needed}` : 'missing';
    throw new BugbotError(
      'setup',
      `Nothing can be put at ${name}: ${current} is ${found}. Make it a real ${needed}.`,
    );
  }
  return wanted;
}

/** Puts a copy of each source in its target's place. */
export async function copyShared(checkout: string, shared: SharedPath[]): Promise<void> {
  const clone = process.platform === 'darwin' ? '-c' : '--reflink=auto';
  for (const { source, target } of outermostFirst(shared)) {
    const copy = await ensureRealPath(checkout, below(target), await kindOfShared(source));
    if (copy === (await realpath(source))) continue;
    const copyWith = async (...flags: string[]) => {
      await rm(copy, { recursive: true, force: true });
      const args = ['-a', ...flags, path.resolve(source), copy];
      return execa('/bin/cp', args, { env: {}, extendEnv: false, reject: false });
    };
    // BusyBox's cp has no such flag, and macOS clones only within one APFS volume.
    if (!(await copyWith(clone)).failed) continue;
    const { failed, stderr } = await copyWith();
    if (failed) {
      throw new BugbotError(
        'setup',
        `${source} could not be copied into the checkout: ${stderr.slice(0, 500)}. Check the free space and its permissions.`,
      );
    }
  }
}

export async function emptyFolder(checkout: string, name: string): Promise<void> {
  const folder = await ensureRealPath(checkout, below(name), 'folder');
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder);
}

/** Refuses a name that is not strictly inside a checkout. */
export function below(name: string): string {
  const [first] = path.normalize(name).split(path.sep);
  if (first && first !== '.' && first !== '..') return name;
  throw new BugbotError('bug', `The path "${name}" is not inside the checkout. Give one that is.`);
}
