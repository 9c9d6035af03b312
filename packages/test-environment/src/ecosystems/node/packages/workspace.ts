import path from 'node:path';
import * as v from 'valibot';
import { foldersAbove } from '../../../folders.js';
import type { ProjectFiles } from '../../../project-files.js';
import { memberFolders, readPackage } from './node-package.js';

export const NODE_LOCKFILES = [
  'pnpm-lock.yaml',
  'yarn.lock',
  'npm-shrinkwrap.json',
  'package-lock.json',
  'bun.lock',
  'bun.lockb',
];

export interface PackageManager {
  /** `berry` is Yarn 2 and later. */
  kind: 'npm' | 'pnpm' | 'yarn' | 'berry' | 'bun';
  /** Where package.json pins one. */
  version: string | undefined;
  /** The folder that it installs from. */
  dir: string;
  lockfile: string | undefined;
  /** Yarn's Plug'n'Play, which has no node_modules. */
  isPnp: boolean;
  /** The program that runs scripts and tools. npm comes with Node, so it is used wherever it works. */
  runner: 'npm' | 'pnpm' | 'yarn';
}

const DevEngines = v.object({ packageManager: v.object({ name: v.picklist(['pnpm', 'yarn']) }) });

/** The package in `dir` and its members, with what installs them. */
export async function readNodeWorkspace(project: ProjectFiles, dir: string) {
  const top = await readPackage(project, dir);
  const folders = await memberFolders(project, top);
  const members = await Promise.all(folders.map((folder) => readPackage(project, folder)));
  const manager = await packageManagerOf(project, dir);
  return { top, members, packages: [top, ...members], manager };
}

/** What installs the package in `folder`, which may be a member of a workspace. */
export async function packageManagerOf(
  project: ProjectFiles,
  folder: string,
): Promise<PackageManager> {
  const lockfilesIn = (at: string) =>
    NODE_LOCKFILES.map((name) => path.join(at, name)).filter((file) =>
      project.files.includes(file),
    );
  const dir = lockfilesIn(folder).length > 0 ? folder : await workspaceFolder(project, folder);
  const { manifest } = await readPackage(project, dir);
  const [, pinned, version] =
    /^(npm|pnpm|yarn|bun)@(\d[\w.-]*)/.exec(manifest.packageManager) ?? [];
  // npm refuses to run anything where `devEngines` names another manager.
  const engines = manifest['devEngines'];
  const required = v.is(DevEngines, engines) ? engines.packageManager.name : undefined;
  const named = pinned ?? required;
  const lockfile = lockfilesIn(dir).find((file) => !named || programOf(file) === named);
  const isPnpmWorkspace = project.files.includes(path.join(dir, 'pnpm-workspace.yaml'));
  const program = named ?? (isPnpmWorkspace ? 'pnpm' : programOf(lockfile ?? ''));
  const found = { version, dir, lockfile, isPnp: false, runner: required ?? 'npm' } as const;
  if (program === 'pnpm' || program === 'bun') return { ...found, kind: program };
  if (program !== 'yarn') return { ...found, kind: 'npm' };

  const isBerry = version
    ? !version.startsWith('1.')
    : ((await project.read(path.join(dir, 'yarn.lock'))) ?? '').includes('__metadata:');
  if (!isBerry) return { ...found, kind: 'yarn' };
  const settings = (await project.read(path.join(dir, '.yarnrc.yml'))) ?? '';
  const isPnp = !/^nodeLinker: *['"]?(node-modules|pnpm)/m.test(settings);
  return { ...found, kind: 'berry', isPnp, runner: isPnp ? 'yarn' : found.runner };
}

/** The folder of the workspace that `dir` is a member of, or else `dir`. */
async function workspaceFolder(project: ProjectFiles, dir: string): Promise<string> {
  for (const above of foldersAbove(dir)) {
    if ((await memberFolders(project, await readPackage(project, above))).includes(dir))
      return above;
  }
  return dir;
}

function programOf(lockfile: string): string {
  return /(pnpm|yarn|bun)[.-]lock[.a-z]*$/.exec(lockfile)?.[1] ?? 'npm';
}
