import { existsSync } from 'node:fs';
import path from 'node:path';
import picomatch from 'picomatch';
import * as v from 'valibot';
import { shellWord } from '../../shell-word.js';
import {
  matchesBase,
  readUsers,
  sameText,
  TOOLS_FOLDER,
  type DependencyPlan,
  type Sources,
  type Step,
} from '../../set-up/dependency-plan.js';
import { NODE_LOCKFILES, readPackage, type NodePackage } from './node-package.js';
import { folderOf, holds } from '../../folders.js';

/** These die where they cannot make their cache in node_modules. */
const CACHE_WRITERS = ['vite', 'vitest', 'nyc', 'ava'];
const PNP = [
  '.pnp.cjs',
  '.pnp.loader.mjs',
  '.pnp.data.json',
  '.yarn/cache',
  '.yarn/unplugged',
  '.yarn/install-state.gz',
];
const Globs = v.array(v.string());
const Workspaces = v.fallback(
  v.union([
    Globs,
    v.pipe(
      v.object({ packages: Globs }),
      v.transform(({ packages }) => packages),
    ),
  ]),
  [],
);
const NpmLock = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    packages: v.record(
      v.string(),
      v.object({ version: v.optional(v.string()), optional: v.optional(v.boolean()) }),
    ),
  }),
);

/** The package at `dir`, and then the members of its workspace. */
export async function workspacePackages(
  { project }: Sources,
  dir: string,
): Promise<[NodePackage, ...NodePackage[]]> {
  const top = await readPackage(project.read, dir);
  const pnpm = (await project.read(path.join(dir, 'pnpm-workspace.yaml'))) ?? '';
  const listed =
    /^packages:((?:.*)(?:\r?\n[\s#-].*)*)/m
      .exec(pnpm)?.[1]
      ?.replace(/#.*/g, '')
      .match(/[^\s'",[\]]+/g) ?? [];
  const globs = [...v.parse(Workspaces, top.workspaces), ...listed]
    .map((glob) => glob.replace(/\/$/, ''))
    .filter((glob) => glob !== '-' && glob !== '');
  const ignore = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
  const isMember = picomatch(
    globs.filter((glob) => !glob.startsWith('!')),
    { ignore },
  );
  const members = project.files
    .filter((file) => file.endsWith('/package.json') && holds(dir, file))
    .map(folderOf)
    .filter((folder) => folder !== dir && isMember(path.relative(`/${dir}`, `/${folder}`)));
  return [top, ...(await Promise.all(members.map((member) => readPackage(project.read, member))))];
}

export async function nodePlan(sources: Sources, dir: string): Promise<DependencyPlan> {
  const { project, tracked, root } = sources;
  const packages = await workspacePackages(sources, dir);
  const lockfiles = NODE_LOCKFILES.map((name) => path.join(dir, name)).filter((file) =>
    tracked.has(file),
  );
  const [, pinned, version] = /^(npm|pnpm|yarn)@(\d[\w.-]*)/.exec(packages[0].packageManager) ?? [];
  const lockfile = lockfiles.find((file) => pinned === undefined || toolOf(file) === pinned);
  const lock = (lockfile && (await project.read(lockfile))) ?? '';
  const tool =
    pinned ??
    (tracked.has(path.join(dir, 'pnpm-workspace.yaml')) ? 'pnpm' : toolOf(lockfile ?? ''));
  const { provide, install } = commandsOf(tool, version, lock);

  const tools: Step[] = provide ? [{ dir, script: provide, stage: 'tool' }] : [];
  const isThere = (file: string) => existsSync(path.join(root, file));
  const isCommitted = (file: string) => project.files.some((name) => holds(file, name));
  const isPnp = ['.pnp.cjs', '.yarn/cache'].every((name) => isThere(path.join(dir, name)));
  const manifests = packages.map((each) => path.join(each.dir, 'package.json'));
  const isInstalled =
    (await matchesBase(sources, lockfile ? [lockfile] : manifests)) &&
    (isPnp ||
      (packages.every((each) => hasNeeds(root, each)) && !(await isStale(sources, dir, lock))));
  if (isInstalled) {
    const wanted = isPnp
      ? PNP.map((name) => path.join(dir, name))
      : packages.map((each) => path.join(each.dir, 'node_modules'));
    const scripts = packages.flatMap((each) => Object.entries(each.scripts));
    const needsTool =
      isPnp || scripts.some(([name, script]) => /test|build/.test(name) && script.includes(tool));
    const borrowed = wanted.filter((file) => isThere(file) && !isCommitted(file));
    return {
      borrowed,
      copyBorrowed: borrowed.some((at) => CACHE_WRITERS.some((name) => isThere(`${at}/${name}`))),
      steps: needsTool ? tools : [],
    };
  }
  if (packages.every(({ needs }) => needs.length === 0)) return { borrowed: [], steps: [] };
  return { steps: [...tools, { dir, script: install, stage: 'install' }] };
}

function toolOf(lockfile: string): string {
  return /(pnpm|yarn)[.-]lock[.a-z]*$/.exec(lockfile)?.[1] ?? 'npm';
}

function commandsOf(tool: string, version: string | undefined, lock: string) {
  const provide = (name: string, fallback: string) => {
    const wanted = version
      ? `-xF ${shellWord(version)}`
      : tool === 'yarn'
        ? `'^${fallback}\\.'`
        : '.';
    const spec = shellWord(`${name}@${version ?? fallback}`);
    return `${tool} --version 2>/dev/null | grep -q ${wanted} || npm install --global --force --prefix "$HOME/${TOOLS_FOLDER}" ${spec}`;
  };
  if (tool === 'npm') {
    return {
      provide: '',
      install: `npm ${lock ? 'ci' : 'install --no-package-lock'} --no-audit --no-fund`,
    };
  }
  if (tool === 'pnpm') {
    const format = /^lockfileVersion: '?(\d+)/m.exec(lock)?.[1];
    const major = format === '5' ? '7' : format === '6' ? '8' : '10';
    return {
      provide: provide('pnpm', major),
      install: `pnpm install --${lock ? '' : 'no-'}frozen-lockfile`,
    };
  }
  const isBerry = version ? !version.startsWith('1.') : lock.includes('__metadata:');
  return isBerry
    ? {
        provide: provide(
          '@yarnpkg/cli-dist',
          /^__metadata:\s+version: [4-6]\b/m.test(lock) ? '3' : '4',
        ),
        install: `yarn install --${lock ? '' : 'no-'}immutable`,
      }
    : {
        provide: provide('yarn', '1'),
        install: 'yarn install --frozen-lockfile --non-interactive',
      };
}

/** False after an install that left out the development dependencies, or some of the workspace. */
function hasNeeds(root: string, { dir, needs }: NodePackage): boolean {
  const resolves = (name: string, from: string): boolean =>
    existsSync(path.join(root, from, 'node_modules', name)) ||
    (from !== '' && resolves(name, folderOf(from)));
  return needs.every((name) => resolves(name, dir));
}

/** npm and pnpm record what they installed, which a `git pull` leaves behind. */
async function isStale(sources: Sources, dir: string, lock: string): Promise<boolean> {
  const pnpm = await readUsers(sources, path.join(dir, 'node_modules/.pnpm/lock.yaml'));
  if (pnpm !== null && lock !== '') return !sameText(pnpm, lock);
  const wanted = v.safeParse(NpmLock, lock);
  const found = v.safeParse(
    NpmLock,
    await readUsers(sources, path.join(dir, 'node_modules/.package-lock.json')),
  );
  if (!wanted.success || !found.success) return false;
  return Object.entries(wanted.output.packages).some(
    ([name, { version, optional }]) =>
      name.includes('node_modules/') &&
      !optional &&
      found.output.packages[name]?.version !== version,
  );
}
