import { existsSync } from 'node:fs';
import { readFile, realpath } from 'node:fs/promises';
import path from 'node:path';
import type { Environment } from '@bugbot/core';
import { holds } from '../../folders.js';
import { listFolder } from '../../list-folder.js';
import { versionNumbers } from './version-range.js';

export interface Interpreter {
  /** With links resolved. */
  program: string;
  version: number[];
  /** The folder of its install, where that holds nothing else and commands must be shown it. */
  prefix: string | null;
  /** Its name in pyenv. */
  pyenv: string | null;
}

export interface Interpreters {
  all: Interpreter[];
  /** The one that `python3` starts outside any project, where that can be told. */
  usual: Interpreter | undefined;
  /** pyenv's own choice outside any project. Null where PATH has no pyenv. */
  pyenvVersion: string | null;
}

/** Those on PATH, and those of pyenv, asdf, mise, uv and a GitHub runner. None is started. */
export async function findInterpreters(env: Environment): Promise<Interpreters> {
  const entries = (env.PATH ?? '').split(path.delimiter).filter((each) => path.isAbsolute(each));
  const managers = entries
    .filter((each) => each.endsWith('/shims'))
    .map((each) => path.dirname(each));
  const pyenv = managers.find((root) => root === env.PYENV_ROOT || root.endsWith('pyenv'));
  const under = (root: string | undefined, name: string) => (root ? [path.join(root, name)] : []);
  const pyenvStores = under(pyenv ?? env.PYENV_ROOT, 'versions');
  const stores = [
    ...pyenvStores,
    ...managers.flatMap((root) => under(root, 'installs/python')),
    ...under(env.RUNNER_TOOL_CACHE, 'Python'),
    ...under(env.UV_PYTHON_INSTALL_DIR, '.'),
    ...under(env.HOME, '.local/share/uv/python'),
  ];
  const stored = (await pathsIn(stores)).flatMap((install) =>
    ['.', 'x64', 'arm64'].map((folder) => path.join(install, folder, 'bin/python3')),
  );
  const onPath = (await pathsIn(entries)).filter((file) => /\/python3(\.\d+)?$/.test(file));
  const isInPyenv = (file: string) => pyenvStores.some((store) => holds(store, file));
  const inspected = await Promise.all(
    [...stored, ...onPath].map((file) => inspect(file, isInPyenv(file))),
  );
  const found = inspected.filter((each) => each !== null);
  const all = found.filter(
    (each) => found.find(({ program }) => program === each.program) === each,
  );

  const pyenvVersion = pyenv === undefined ? null : await chosenIn(pyenv, env);
  const [first = ''] = (pyenvVersion ?? '').split(':');
  const isShims = (entry: string) => path.dirname(entry) === pyenv;
  const entry = entries.find(
    (each) => existsSync(path.join(each, 'python3')) && !(isShims(each) && first === 'system'),
  );
  const program = entry && (await realpath(path.join(entry, 'python3')));
  const usual = all.find((each) =>
    entry && isShims(entry)
      ? `${each.pyenv ?? ''}.`.startsWith(`${first}.`)
      : each.program === program,
  );
  return { all, usual, pyenvVersion };
}

async function chosenIn(pyenv: string, env: Environment): Promise<string> {
  const saved = await readFile(path.join(pyenv, 'version'), 'utf8').catch(() => '');
  return [env.PYENV_VERSION, saved.trim().split(/\s+/).join(':')].find(Boolean) ?? 'system';
}

/** What these folders of this machine hold. */
export async function pathsIn(folders: string[]): Promise<string[]> {
  const list = async (dir: string) => (await listFolder(dir)).map((name) => path.join(dir, name));
  return (await Promise.all(folders.map(list))).flat();
}

/** Nothing for a shim, or for an install with no standard library. */
async function inspect(file: string, isPyenv: boolean): Promise<Interpreter | null> {
  const program = await realpath(file).catch(() => '');
  const name = path.basename(program).replace(/m$/, '');
  const prefix = path.resolve(program, '../..');
  const hasLibrary = (lib: string) => existsSync(path.join(prefix, lib, name, 'os.py'));
  if (!/^python3\.\d+$/.test(name) || !['lib', 'lib64'].some(hasLibrary)) return null;
  const minor = name.replace('python', '');
  const header = await readFile(path.join(prefix, 'include', name, 'patchlevel.h'), 'utf8').catch(
    () => '',
  );
  const exact = /PY_VERSION\s+"(.*)"/.exec(header)?.[1] ?? /\b3\.\d+\.\d+/.exec(prefix)?.[0] ?? '';
  // A prefix such as /usr or ~/.local holds more than Python.
  const isOwn = isPyenv || /python|\b3\.\d+/i.test(prefix.split('/').slice(-2).join('/'));
  return {
    program,
    version: versionNumbers(exact.startsWith(`${minor}.`) ? exact : minor),
    prefix: isOwn ? prefix : null,
    pyenv: isPyenv ? path.basename(path.resolve(file, '../..')) : null,
  };
}
