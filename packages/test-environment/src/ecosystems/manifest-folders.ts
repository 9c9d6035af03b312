import path from 'node:path';
import { folderOf, holds } from '../folders.js';
import type { ProjectFiles } from '../project-files.js';

export const NOT_A_PROJECT = /(^|\/)(node_modules|vendor|testdata|(__)?fixtures(__)?)\//;

/** The folders that hold a file of this name, but for dependencies and tests' data. */
export function foldersWith({ files }: ProjectFiles, name: RegExp): string[] {
  const found = files.filter((file) => name.test(path.basename(file)) && !NOT_A_PROJECT.test(file));
  return [...new Set(found.map(folderOf))];
}

/** Leaves out the members of a workspace, unless they have one of `lockfiles` of their own. */
export async function withoutMembers(
  { files }: ProjectFiles,
  dirs: string[],
  lockfiles: string[],
  isWorkspace: (dir: string) => Promise<boolean>,
): Promise<string[]> {
  const tracked = new Set(files);
  const answers = await Promise.all(dirs.map(isWorkspace));
  const workspaces = dirs.filter((_, index) => answers[index]);
  return dirs.filter(
    (dir) =>
      lockfiles.some((name) => tracked.has(path.join(dir, name))) ||
      !workspaces.some((outer) => outer !== dir && holds(outer, dir)),
  );
}
