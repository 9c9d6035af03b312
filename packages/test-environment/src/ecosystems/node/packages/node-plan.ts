import { existsSync } from 'node:fs';
import path from 'node:path';
import { shellWord } from '@bugbot/core/internal';
import * as v from 'valibot';
import { folderOf, holds } from '../../../folders.js';
import { parseJsonAs } from '../../../parse-json.js';
import {
  matchesBase,
  readUserFile,
  sameText,
  TOOLS_FOLDER,
  type DependencyPlan,
  type PlanSources,
  type SetUpStep,
} from '../../../set-up/dependency-plan.js';
import type { NodePackage } from './node-package.js';
import { readNodeWorkspace, type PackageManager } from './workspace.js';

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
/** Git hooks and Cypress's browser serve no test that bugbot runs. */
const SKIP_EXTRAS = 'export HUSKY=0 CYPRESS_INSTALL_BINARY=0';
const NPM_QUIET = '--no-audit --no-fund';
const NpmLock = v.object({
  packages: v.record(
    v.string(),
    v.object({ version: v.optional(v.string()), optional: v.optional(v.boolean()) }),
  ),
});

export async function nodePlan(sources: PlanSources, dir: string): Promise<DependencyPlan> {
  const { project, root } = sources;
  const { packages, manager } = await readNodeWorkspace(project, dir);
  const { lockfile } = manager;
  const lock = (lockfile && (await project.read(lockfile))) ?? '';
  const provide = provideScript(manager, lock);

  const tools: SetUpStep[] = provide ? [{ dir, script: provide, stage: 'tool' }] : [];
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
    const needsTool =
      manager.runner !== 'npm' ||
      packages
        .flatMap((each) => Object.entries(each.scripts))
        .some(([name, script]) => /test|build/.test(name) && /\b(pnpm|yarn|bun)\b/.test(script));
    const borrowed = wanted.filter((file) => isThere(file) && !isCommitted(file));
    return {
      borrowed,
      copyBorrowed: borrowed.some((at) => CACHE_WRITERS.some((name) => isThere(`${at}/${name}`))),
      steps: needsTool ? tools : [],
    };
  }
  if (packages.every(({ needs }) => needs.size === 0)) return { borrowed: [], steps: [] };
  return { steps: [...tools, { dir, script: installScript(manager), stage: 'install' }] };
}

/** False after an install that left out the development dependencies, or some of the workspace. */
function hasNeeds(root: string, { dir, needs }: NodePackage): boolean {
  const resolves = (name: string, from: string): boolean =>
    existsSync(path.join(root, from, 'node_modules', name)) ||
    (from !== '' && resolves(name, folderOf(from)));
  return [...needs.keys()].every((name) => resolves(name, dir));
}

/** npm and pnpm record what they installed, which a `git pull` leaves behind. */
async function isStale(sources: PlanSources, dir: string, lock: string): Promise<boolean> {
  const pnpm = await readUserFile(sources, path.join(dir, 'node_modules/.pnpm/lock.yaml'));
  if (pnpm !== null && lock !== '') return !sameText(pnpm, lock);
  const wanted = parseJsonAs(NpmLock, lock);
  const found = parseJsonAs(
    NpmLock,
    await readUserFile(sources, path.join(dir, 'node_modules/.package-lock.json')),
  );
  if (!wanted || !found) return false;
  return Object.entries(wanted.packages).some(
    ([name, { version, optional }]) =>
      name.includes('node_modules/') && !optional && found.packages[name]?.version !== version,
  );
}

/** Installs the package manager, unless PATH has the right one. Null for npm. */
function provideScript({ kind, version }: PackageManager, lock: string): string | null {
  if (kind === 'npm') return null;
  const format = Number(/^(?:lockfileVersion: '?|__metadata:\s+version: )(\d+)/m.exec(lock)?.[1]);
  const { program, name, major } = {
    pnpm: { program: 'pnpm', name: 'pnpm', major: format === 5 ? 7 : format === 6 ? 8 : 10 },
    bun: { program: 'bun', name: 'bun', major: 1 },
    yarn: { program: 'yarn', name: 'yarn', major: 1 },
    berry: { program: 'yarn', name: '@yarnpkg/cli-dist', major: format <= 6 ? 3 : 4 },
  }[kind];
  const anyVersion = kind === 'pnpm' ? '.' : `'^${major}\\.'`;
  const wanted = version ? `-xF ${shellWord(version)}` : anyVersion;
  const install = (wish: string | number) =>
    `npm install --global --force --prefix "$HOME/${TOOLS_FOLDER}" ${shellWord(`${name}@${wish}`)}`;
  // Not every release of Yarn is on npm. Any other hands over to the project's `yarnPath`.
  const wishes = version ? [version, ...(kind === 'berry' ? [major] : [])] : [major];
  return [`${program} --version 2>/dev/null | grep -q ${wanted}`, ...wishes.map(install)].join(
    ' || ',
  );
}

/**
 * Where the strict install fails, a lenient one follows, so that one package's script does not
 * leave the tests with nothing. The step still fails: it is named as the cause if they do not run.
 */
function installScript({ kind, lockfile }: PackageManager): string {
  const no = lockfile ? '' : 'no-';
  const [strict, lenient] = {
    npm: [
      lockfile ? `npm ci ${NPM_QUIET}` : npmWithoutLockfile(),
      // npm keeps what it installed only where the top package's own script failed.
      `[ -f node_modules/.package-lock.json ] || { npm install --no-save --legacy-peer-deps --ignore-scripts ${NPM_QUIET} && npm rebuild; }`,
    ],
    pnpm: [
      `pnpm install --${no}frozen-lockfile`,
      'pnpm install --no-frozen-lockfile --ignore-scripts --config.engine-strict=false && pnpm rebuild',
    ],
    yarn: [
      'yarn install --frozen-lockfile --non-interactive',
      'yarn install --pure-lockfile --non-interactive --ignore-engines || yarn install --pure-lockfile --non-interactive --ignore-engines --ignore-scripts',
    ],
    bun: ['bun install --frozen-lockfile', 'bun install --no-save --ignore-scripts'],
    berry: [`yarn install --${no}immutable`, 'yarn install --no-immutable'],
  }[kind];
  return `${SKIP_EXTRAS}\n${strict} || { ${lenient} || true; exit 1; }`;
}

/** Newer releases can break a project with no lockfile, so those of the commit's day come second. */
function npmWithoutLockfile(): string {
  const install = `npm install --no-package-lock ${NPM_QUIET}`;
  return `${install} || { rm -rf node_modules && ${install} --before "$(git log -1 --format=%cI)"; }`;
}
