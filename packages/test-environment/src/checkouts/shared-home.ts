import {
  copyFile,
  lstat,
  mkdir,
  readdir,
  readFile,
  rm,
  symlink,
  writeFile,
} from 'node:fs/promises';
import path from 'node:path';
import { hideSecrets } from '@bugbot/core';
import { ecosystems } from '../ecosystems/ecosystems.js';
import { TOOLS_FOLDER } from '../set-up/dependency-plan.js';

/** Deep enough for lock files such as ~/.cargo/.package-cache, and for all usual settings. */
const DEPTH = 3;
const MAX_COPIED_BYTES = 4096;
const MAX_CHECKED_BYTES = 1024 * 1024;

/** Gives `target` writable outer folders, in which links lead to the bulk of `source`. */
export async function mirrorHome(source: string, target: string, depth = 1): Promise<void> {
  await mkdir(target, { recursive: true });
  const entries = await readdir(source, { withFileTypes: true });
  await Promise.all(
    entries.map(async (entry) => {
      const [from, to] = [path.join(source, entry.name), path.join(target, entry.name)];
      const isOuter =
        (depth <= DEPTH && entry.name !== TOOLS_FOLDER) ||
        ecosystems().some(({ writableHome }) => writableHome?.test(from));
      if (entry.isDirectory() && isOuter) return mirrorHome(from, to, depth + 1);
      const isSmall = entry.isFile() && (await lstat(from)).size <= MAX_COPIED_BYTES;
      return isSmall ? copyFile(from, to) : symlink(from, to);
    }),
  );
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
