import { lstatSync, lutimesSync } from 'node:fs';
import path from 'node:path';
import type { Patch } from '@bugbot/core';
import { foldersAbove } from '../folders.js';

/** 2020-01-01, in seconds. A ZIP file, and so a jar or a wheel, holds no time before 1980. */
const LONG_AGO = 1_577_836_800;

/**
 * Gives one old time to the base commit's files and folders that `patch` leaves alone. Build tools
 * go by these times, and so find only the patch to be newer than what set-up built.
 */
export function backdate(dir: string, files: readonly string[], patch: Patch): void {
  const withFolders = (file: string) => [file, ...foldersAbove(file)];
  const patched = new Set(patch.flatMap((change) => withFolders(change.path)));
  const unpatched = files.filter((file) => !patched.has(file));
  for (const name of new Set(unpatched.flatMap(withFolders))) {
    if (patched.has(name)) continue;
    const file = path.join(dir, name);
    const stats = lstatSync(file, { throwIfNoEntry: false });
    if (stats && stats.mtimeMs !== LONG_AGO * 1000) lutimesSync(file, LONG_AGO, LONG_AGO);
  }
}
