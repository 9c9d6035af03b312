import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { pickVariables } from '@bugbot/core/internal';
import { holds } from '../../folders.js';
import type { PlanSources } from '../../set-up/dependency-plan.js';
import type { Variables, VariablesContext } from '../ecosystem.js';
import { findInterpreters, pathsIn } from './interpreters.js';
import { isVenv } from './python-plan.js';
import { choosePython, wantedPython } from './python-version.js';

export async function pythonVariables(context: VariablesContext): Promise<Variables> {
  const { sources, dirs, workdir, shared, outside, isSetUp } = context;
  const inside = shared.filter(({ source }) => isVenv(source)).map(({ target }) => target);
  const venvs = [...outside.filter(isVenv), ...inside].reverse();
  const seen = (name: string) => path.resolve(workdir, name);
  const folders = isSetUp ? [] : await pythonPath(sources, dirs, venvs);
  const version = await versionVariables(sources, dirs.at(-1), outside);
  return {
    path: [...venvs.map((venv) => path.join(seen(venv), 'bin')), ...(version.path ?? [])],
    env: {
      ...version.env,
      ...pickVariables(sources.env, ['UV_PYTHON_DOWNLOADS']),
      // Python judges its cache by size and whole seconds, so a quick edit could go unseen.
      PYTHONDONTWRITEBYTECODE: '1',
      ...(venvs[0] !== undefined && { VIRTUAL_ENV: seen(venvs[0]), UV_NO_SYNC: '1' }),
      ...(folders.length > 0 && { PYTHONPATH: folders.map(seen).join(path.delimiter) }),
    },
  };
}

/** Makes `python3` the version that the plan chose, for a setup-command too. */
async function versionVariables(
  { project, env }: PlanSources,
  dir: string | undefined,
  outside: string[],
): Promise<Variables> {
  const hasVersionFile = project.files.some((file) => file.endsWith('.python-version'));
  if (dir === undefined && !hasVersionFile) return {};
  const interpreters = await findInterpreters(env);
  const wanted = await wantedPython(project, dir ?? '');
  const { interpreter } = choosePython(wanted, interpreters);
  const prefix = interpreter?.prefix ?? null;
  // The sandbox shows all of pyenv. With a setup-command, it shows nothing that the plan names.
  const isInPyenv = interpreters.pyenvVersion !== null && Boolean(interpreter?.pyenv);
  const isChosen = prefix !== null && (isInPyenv || outside.includes(prefix));
  const isUsual = interpreter === interpreters.usual && !wanted.pin;
  // pyenv's shims all fail where .python-version names a release that is not installed.
  const versions = [isChosen && interpreter?.pyenv, interpreters.pyenvVersion].filter(Boolean);
  return {
    path: isChosen && !isUsual ? [path.join(prefix, 'bin')] : [],
    env: hasVersionFile && interpreters.pyenvVersion ? { PYENV_VERSION: versions.join(':') } : {},
  };
}

/**
 * The folders that must come first on Python's path. A virtual environment in the checkout needs
 * none: it is mounted at the path that it names, or rewritten in its copy.
 */
async function pythonPath(
  { project, root }: PlanSources,
  dirs: string[],
  venvs: string[],
): Promise<string[]> {
  const editable = await editableFolders(venvs.filter((venv) => path.isAbsolute(venv)));
  const uninstalled = dirs
    .filter((dir) => !venvs.some((venv) => !path.isAbsolute(venv) && holds(dir, venv)))
    .flatMap((dir) => {
      const src = path.join(dir, 'src');
      const hasSrc = project.files.some((file) => holds(src, file) && file.endsWith('.py'));
      return hasSrc && !project.files.includes(`${src}/__init__.py`) ? [src, dir] : [dir];
    });
  const own = editable
    .filter((folder) => holds(root, folder))
    .map((folder) => path.relative(root, folder));
  return [...new Set([...own, ...uninstalled])];
}

/** From .pth files, and from the finders that setuptools writes, which name each package's folder. */
async function editableFolders(venvs: string[]): Promise<string[]> {
  const versions = await pathsIn(venvs.map((venv) => path.join(venv, 'lib')));
  const installed = await pathsIn(versions.map((version) => path.join(version, 'site-packages')));
  const files = installed.filter((file) => /\.pth$|\/__editable__[^/]*\.py$/.test(file));
  const texts = await Promise.all(files.map((file) => readFile(file, 'utf8')));
  return texts.flatMap((text) => {
    const packages = /^MAPPING.*/m.exec(text)?.[0].match(/(?<=: ')\/[^']+/g) ?? [];
    return [...(text.match(/^\/.*/gm) ?? []), ...packages.map((folder) => path.dirname(folder))];
  });
}
