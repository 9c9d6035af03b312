import { createHash } from 'node:crypto';
import { lstatSync, readdirSync } from 'node:fs';
import { readFile, readlink, rm, symlink, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { holds } from '../folders.js';

const MAX_SCRIPT_BYTES = 64 * 1024;
const NAMES_ITS_ORIGIN = /\/\.?bin\/[^/]+$|\.(pth|egg-link)$|\/__editable__[^/]*\.py$/;

/** Points the links, scripts and editable installs in `paths` of `dir` away from where they were made. */
export async function relocate(dir: string, paths: string[], origins: string[]): Promise<void> {
  for (const { file, stats } of entries(dir, paths, [])) {
    if (stats?.isSymbolicLink()) {
      const target = await readlink(file);
      const origin = origins.find((folder) => holds(folder, target));
      if (origin === undefined) continue;
      await rm(file);
      await symlink(dir + target.slice(origin.length), file);
    } else if (
      stats?.isFile() &&
      stats.size <= MAX_SCRIPT_BYTES &&
      NAMES_ITS_ORIGIN.test(file.slice(dir.length))
    ) {
      const text = await readFile(file, 'utf8');
      const origin = origins.find((folder) => text.includes(folder));
      if (origin === undefined || text.includes('\0')) continue;
      await rm(file);
      await writeFile(file, text.split(origin).join(dir), { mode: stats.mode });
    }
  }
}

/** Changes when anything in `paths` of `dir` does, `caches` aside. */
export function fingerprint(dir: string, paths: string[], caches: string[]): string {
  const hash = createHash('sha256');
  for (const { file, stats } of entries(dir, paths, caches)) {
    hash.update(`${file}\0${String(stats?.isDirectory() ? stats.mode : stats?.ctimeMs)}\0`);
  }
  return hash.digest('hex');
}

function* entries(dir: string, paths: string[], skipped: string[]) {
  const skip = new Set(skipped.map((name) => path.join(dir, name)));
  const pending = paths.map((name) => path.join(dir, name));
  for (const file of pending) {
    if (skip.has(file)) continue;
    const stats = lstatSync(file, { throwIfNoEntry: false });
    yield { file, stats };
    if (stats?.isDirectory()) for (const name of readdirSync(file)) pending.push(`${file}/${name}`);
  }
}
