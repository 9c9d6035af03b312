import { lstat, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { hideSecrets } from '@bugbot/core';
import { ecosystems } from '../ecosystems/ecosystems.js';
import { TOOLS_FOLDER } from '../set-up/dependency-plan.js';
import { TreeCopy } from './tree-copy.js';

/** Deep enough for lock files such as ~/.cargo/.package-cache, and for all usual settings. */
const DEPTH = 3;
const MAX_COPIED_BYTES = 4096;
const MAX_CHECKED_BYTES = 1024 * 1024;

/** Gives `target` writable outer folders, in which links lead to the bulk of set-up's HOME. */
export function homeMirror(target: string): TreeCopy {
  const writable = ecosystems().flatMap(({ writableHome }) => writableHome ?? []);
  return new TreeCopy(target, (source, stats, depth) => {
    if (!stats.isDirectory() && !stats.isFile()) return true;
    if (writable.some((pattern) => pattern.test(source))) return false;
    if (stats.isFile()) return stats.size > MAX_COPIED_BYTES;
    return depth > DEPTH || path.basename(source) === TOOLS_FOLDER;
  });
}

/** Blanks `secrets` out of a file, or of the files near the top of a folder. Returns those changed. */
export async function scrub(file: string, secrets: string[], depth = DEPTH): Promise<string[]> {
  if (secrets.length === 0) return [];
  const stats = await lstat(file);
  if (stats.isDirectory() && depth > 0) {
    const changed: string[] = [];
    for (const name of await readdir(file))
      changed.push(...(await scrub(path.join(file, name), secrets, depth - 1)));
    return changed;
  }
  if (!stats.isFile() || stats.size > MAX_CHECKED_BYTES) return [];
  const text = await readFile(file, 'utf8');
  const clean = hideSecrets(text, secrets);
  if (clean === text) return [];
  await rm(file);
  await writeFile(file, clean, { mode: stats.mode });
  return [file];
}
