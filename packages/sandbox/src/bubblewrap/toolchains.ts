import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { pickVariables, type Environment } from '@bugbot/core/internal';
import { contains } from '../box/checkout-paths.js';

/** The variable by which each version manager finds its root when HOME is fresh. */
const MANAGER_ROOTS = new Map([
  ['pyenv', 'PYENV_ROOT'],
  ['rbenv', 'RBENV_ROOT'],
  ['nodenv', 'NODENV_ROOT'],
  ['goenv', 'GOENV_ROOT'],
  ['asdf', 'ASDF_DATA_DIR'],
  ['mise', 'MISE_DATA_DIR'],
  ['volta', 'VOLTA_HOME'],
]);
const ROOT_VARIABLES = [
  ...MANAGER_ROOTS.values(),
  ...['ASDF_DIR', 'RUSTUP_HOME', 'GOROOT', 'JAVA_HOME', 'DOTNET_ROOT', 'CONDA_PREFIX'],
];
/** A Python from the runner's tool cache finds its own library through LD_LIBRARY_PATH. */
const SETTINGS = ['PYENV_VERSION', 'RBENV_VERSION', 'RUSTUP_TOOLCHAIN', 'LD_LIBRARY_PATH'];
/** Programs that are often links into an install that is not itself on PATH. */
const PROGRAMS = [
  ...['node', 'npm', 'pnpm', 'yarn', 'bun', 'python', 'python3', 'pytest', 'uv', 'poetry', 'go'],
  ...['java', 'mvn', 'gradle', 'ruby', 'php', 'composer', 'dotnet', 'mise', 'git'],
];
const SIGNS_OF_A_PREFIX = ['lib', 'libexec', 'pyvenv.cfg', 'conda-meta', 'pkg/tool'];
/** These hold credentials or other programs' data beside their tools. */
const MIXED_FOLDERS =
  /\/\.(local(\/share)?|cargo|m2|gradle|config|cache|docker|composer|gem)$|^\/(tmp|run|var|var\/run|etc|home|opt|mnt|srv)$|^\/(proc|sys|dev)(\/|$)/;

/** The installs behind PATH, to show read-only. No path is, or contains, one of `hidden`. */
export function findToolchains(env: Environment, hidden: string[]) {
  const entries = (env.PATH ?? '')
    .split(path.delimiter)
    .filter((entry) => path.isAbsolute(entry))
    .map((entry) => path.resolve(entry));
  const programs = entries.flatMap((entry) => PROGRAMS.map((name) => path.join(entry, name)));
  const programFolders = [process.execPath, ...programs].flatMap(real).map((p) => path.dirname(p));
  const folders = [...new Set([...entries, ...entries.flatMap(real), ...programFolders])];

  const roots = Object.entries({ ...managerRoots(entries), ...pickVariables(env, ROOT_VARIABLES) });
  const safeRoots = roots.filter(([, root]) => isSafe(root, hidden));
  const prefixes = folders.map(prefixOf);
  const found = [
    ...safeRoots.map(([, root]) => path.resolve(root)),
    ...folders,
    ...prefixes,
    ...prefixes.flatMap((prefix) => baseInterpreter(prefix, hidden)),
  ].filter((folder) => isSafe(folder, hidden));
  return {
    paths: [...new Set([process.execPath, ...found, ...found.flatMap(real)])],
    variables: { ...Object.fromEntries(safeRoots), ...pickVariables(env, SETTINGS) },
  };
}

/**
 * The Python that a virtual environment was made from; nothing for any other folder. A repository
 * can write pyvenv.cfg, so only what has the layout of a Python install is believed.
 */
export function baseInterpreter(folder: string, hidden: string[]): string[] {
  const file = path.join(folder, 'pyvenv.cfg');
  if (!existsSync(file)) return [];
  const stats = statSync(file);
  if (!stats.isFile() || stats.size > 64 * 1024) return [];
  const settings = readFileSync(file, 'utf8');
  const home = /^home *=(.*)$/m.exec(settings)?.[1]?.trim();
  const version = /^version(?:_info)? *= *(\d+\.\d+)/m.exec(settings)?.[1];
  if (!home || !version || !path.isAbsolute(home)) return [];
  const programs = real(path.join(home, `python${version}`));
  return [path.resolve(home, '..'), ...programs.map((program) => path.resolve(program, '../..'))]
    .filter((prefix) => existsSync(path.join(prefix, `lib/python${version}/os.py`)))
    .filter((prefix) => isSafe(prefix, hidden));
}

function managerRoots(entries: string[]): Record<string, string> {
  const roots: Record<string, string> = {};
  for (const parent of entries.map((entry) => path.dirname(entry))) {
    const name = path.basename(parent).replace(/^\./, '');
    const variable = name === 'cargo' ? 'RUSTUP_HOME' : MANAGER_ROOTS.get(name);
    if (variable) roots[variable] ??= parent.replace(/cargo$/, 'rustup');
  }
  return roots;
}

/** The install that a folder of programs belongs to, or else that folder. */
function prefixOf(folder: string): string {
  const packages = /^.*?\/node_modules(?=\/)/.exec(folder)?.[0];
  if (packages) return packages;
  const parent = path.dirname(folder);
  const has = (name: string) => existsSync(path.join(parent, name));
  if (!['bin', 'sbin', 'condabin'].includes(path.basename(folder))) return folder;
  // Homebrew is a clone. Any other with bin and lib is someone's project, with its own secrets.
  if (has('Cellar')) return parent;
  return SIGNS_OF_A_PREFIX.some(has) && !has('.git') ? parent : folder;
}

function isSafe(folder: string, hidden: string[]): boolean {
  if (!path.isAbsolute(folder) || !existsSync(folder)) return false;
  return [path.resolve(folder), ...real(folder)].every(
    (name) => !MIXED_FOLDERS.test(name) && !hidden.some((secret) => contains(name, secret)),
  );
}

/** The path with its links resolved, or nothing where it does not exist. */
export function real(name: string): string[] {
  return existsSync(name) ? [realpathSync.native(name)] : [];
}
