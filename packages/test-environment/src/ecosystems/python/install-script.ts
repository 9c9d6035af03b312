import path from 'node:path';
import { groupBy, shellWord } from '@bugbot/core/internal';
import type { PlanSources } from '../../set-up/dependency-plan.js';
import type { Declared, DependencySet } from './declared-dependencies.js';
import { entriesAt, readText, valueAt } from './manifests.js';
import { lockedPackages } from './requirement-tables.js';
import { merge, packageName, type Requirements } from './requirements-file.js';

/** Lines that fill `.venv`, for `embedded/python-install.sh`, and the lists that they read. */
export interface InstallScript {
  /** The package manager to provide, where it is not pip. */
  manager?: 'uv' | 'poetry' | 'pipenv';
  /** Makes it from `$python`. */
  create: string;
  lines: string[];
  lists?: Record<string, string>;
}

export const CREATE_VENV = '"$python" -m venv .venv';

export function usesUv({ tracked }: PlanSources, dir: string, { pyproject }: Declared): boolean {
  // pip knows nothing of these, and would look for the packages on PyPI.
  const needsUv = (key: string) => valueAt(pyproject, 'tool', 'uv', key) !== undefined;
  return tracked.has(path.join(dir, 'uv.lock')) || ['sources', 'index', 'workspace'].some(needsUv);
}

export async function pythonInstallScript(
  sources: PlanSources,
  dir: string,
  declared: Declared,
  wanted: DependencySet[],
): Promise<InstallScript> {
  const { pyproject } = declared;
  const has = (name: string) => sources.tracked.has(path.join(dir, name));
  const named = (kind: string) => [
    ...new Set(wanted.filter((set) => set.kind === kind).map(({ name }) => name)),
  ];
  const keysOf = (...keys: string[]) => entriesAt(pyproject, ...keys).map(([name]) => name);
  const flags = (flag: string, kind: string, known: string[]) =>
    named(kind)
      .filter((name) => known.includes(name))
      .map((name) => ` ${flag} ${shellWord(name)}`)
      .join('');
  const extras = keysOf('project', 'optional-dependencies');
  const groups = keysOf('dependency-groups');

  if (usesUv(sources, dir, declared)) {
    const options = `${has('uv.lock') ? ' --frozen' : ''} --all-packages --compile-bytecode`;
    return {
      manager: 'uv',
      create: 'uv venv --no-project --python "$python" .venv',
      lines: [
        `uv_sync --python .venv${options}${flags('--extra', 'extra', extras)}${flags('--group', 'group', groups)}`,
      ],
    };
  }

  const lockfile = ['poetry.lock', 'pdm.lock', 'Pipfile.lock'].find(has);
  const all = merge(wanted);
  const text = lockfile && (await readText(sources.project, dir, lockfile));
  const locked =
    lockfile && text ? lockedPackages(lockfile, text, [...named('group'), ...named('extra')]) : [];
  const lists = listsOf(locked.length > 0 ? { ...all, packages: locked } : all);
  const script = { create: CREATE_VENV, lists };
  const hasOwnIndex = !lockfile && all.options.some((line) => line.includes('extra-index-url'));
  // A lockfile has named every dependency.
  const isBuilt = declared.isDynamic && lockfile === undefined;
  const target = named('extra').length > 0 ? `.[${named('extra').join(',')}]` : '.';
  const own = isBuilt
    ? `install_project ${shellWord(target)}`
    : addProject(pyproject, has('setup.py'));

  const poetry = (...keys: string[]) => keysOf('tool', 'poetry', ...keys);
  if (has('poetry.lock') || poetry('dependencies').length + poetry('group').length > 0) {
    const options =
      flags('--extras', 'extra', [...extras, ...poetry('extras')]) +
      flags('--with', 'group', poetry('group'));
    const install = `VIRTUAL_ENV="$PWD/.venv" poetry install -n --no-ansi --no-root${options}`;
    // Without hashes, pip could take a private package's namesake from PyPI.
    const line = hasOwnIndex ? `${install} || exit` : `${install} || install_lists`;
    return { ...script, manager: 'poetry', lines: [line, 'compile', own] };
  }
  if (has('Pipfile') && hasOwnIndex) {
    const install = 'PIPENV_VENV_IN_PROJECT=1 pipenv install --dev --skip-lock';
    return { ...script, manager: 'pipenv', lines: [install] };
  }
  return { ...script, lines: ['install_lists', own] };
}

function addProject(pyproject: unknown, hasSetupPy: boolean): string {
  const has = (key: string) => valueAt(pyproject, key) !== undefined;
  const isApplication =
    valueAt(pyproject, 'tool', 'poetry', 'package-mode') === false ||
    valueAt(pyproject, 'tool', 'pdm', 'distribution') === false;
  const isPackage = hasSetupPy || has('build-system') || has('project');
  // Many an application has a manifest that does not build, and runs from its folder.
  return isPackage && !isApplication ? 'add -q --no-deps -e . || link_sources' : 'link_sources';
}

function listsOf({ packages, options, constraints }: Requirements): Record<string, string> {
  const isHashed = (line: string) => line.includes(' --hash');
  // Whichever part of a list is being installed, the versions are those that the whole names.
  const pinned = packages.filter((line) => /^[\w.-]+\s*(\[.*?\])?\s*==/.test(line));
  const pins = [...groupBy(pinned, packageName).values()].flatMap((lines) => lines.slice(0, 1));
  const text = (lines: string[]) => lines.map((line) => `${line}\n`).join('');
  return {
    hashed: text(packages.filter(isHashed)),
    plain: text(packages.filter((line) => !isHashed(line))),
    options: text(options.filter((line) => line !== '--require-hashes')),
    constraints: text(
      [...pins, ...constraints].map((line) => line.replace(/^([\w.-]+)\s*\[.*?\]| --.*/g, '$1')),
    ),
  };
}
