import { existsSync } from 'node:fs';
import { readdir, realpath } from 'node:fs/promises';
import path from 'node:path';
import { parse } from 'smol-toml';
import * as v from 'valibot';
import { shellWord } from '../../shell-word.js';
import {
  matchesBase,
  TOOLS_FOLDER,
  type DependencyPlan,
  type Sources,
} from '../../set-up/dependency-plan.js';
import { holds } from '../../folders.js';

const FOR_TESTS = /^(tests?|testing|dev|develop|development)$/;
const REQUIREMENTS =
  /^((dev|tests?)[-_]requirements|requirements([-_./](base|dev|tests?|testing))?|tests?\/requirements)\.txt$/;
const Table = v.fallback(v.record(v.string(), v.unknown()), {});
const Lists = v.fallback(v.record(v.string(), v.array(v.unknown())), {});
const List = v.fallback(v.array(v.string()), []);
const PyprojectSchema = v.object({
  project: v.optional(
    v.object({ dependencies: List, dynamic: List, 'optional-dependencies': Lists }),
  ),
  'dependency-groups': Lists,
  tool: Table,
});

export function isVenv(folder: string): boolean {
  return existsSync(path.join(folder, 'pyvenv.cfg'));
}

export async function pythonPlan(sources: Sources, dir: string): Promise<DependencyPlan> {
  const { project, tracked } = sources;
  const within = (names: string[]) =>
    names.map((name) => path.join(dir, name)).filter((file) => tracked.has(file));
  const requirements = project.files
    .filter((file) => file.endsWith('.txt') && holds(dir, file))
    .map((file) => path.relative(`/${dir}`, `/${file}`))
    .filter((name) => REQUIREMENTS.test(name));
  const locks = within(['uv.lock', 'poetry.lock', 'Pipfile.lock']);
  const manifests = within(['pyproject.toml', 'setup.py', 'setup.cfg', ...requirements]);
  if (await matchesBase(sources, locks.length > 0 ? locks : manifests)) {
    const venv = await usersVenv(sources, dir);
    if (venv)
      return path.isAbsolute(venv)
        ? { outside: [venv], steps: [] }
        : { borrowed: [venv], steps: [] };
  }
  const script = await installScript(sources, dir, requirements);
  if (!script) return { steps: [] };
  // Without a half-made environment, the tests may still run on the Python of PATH.
  const orNothing = `trap '[ $? = 0 ] || rm -rf .venv' EXIT\n${script}`;
  return { steps: [{ dir, script: orNothing, stage: 'install' }] };
}

/** Relative to the checkout where it lies in it. */
async function usersVenv({ root, env }: Sources, dir: string): Promise<string | undefined> {
  const active =
    env.VIRTUAL_ENV && isVenv(env.VIRTUAL_ENV) ? await realpath(env.VIRTUAL_ENV) : undefined;
  const names = await readdir(path.join(root, dir)).catch(() => []);
  const own = ['.venv', 'venv', ...names].map((name) => path.join(root, dir, name)).filter(isVenv);
  const venv = own.find((folder) => folder === active) ?? own[0] ?? active;
  return venv && holds(root, venv) ? path.relative(root, venv) : venv;
}

/** Null where the project declares no dependency. */
async function installScript(
  { project, tracked }: Sources,
  dir: string,
  requirements: string[],
): Promise<string | null> {
  const read = async (name: string) => (await project.read(path.join(dir, name))) ?? '';
  const has = (name: string) => tracked.has(path.join(dir, name));
  const pyproject = readPyproject(await read('pyproject.toml'));
  const legacy = (await read('setup.py')) + (await read('setup.cfg'));
  const groups = Object.keys(pyproject['dependency-groups']).filter((name) => FOR_TESTS.test(name));
  const extras = [
    ...Object.keys(pyproject.project?.['optional-dependencies'] ?? {}),
    ...(legacy.includes('extras_require') ? ['test', 'tests', 'testing', 'dev'] : []),
  ].filter((name) => FOR_TESTS.test(name));
  const flags = (flag: string, names: string[]) =>
    names.map((name) => ` ${flag} ${shellWord(name)}`).join('');

  if (has('uv.lock')) {
    return `${provide('uv')}\nuv sync --frozen --all-packages${flags('--extra', extras)}${flags('--group', groups)}`;
  }
  if (has('poetry.lock') || 'poetry' in pyproject.tool) {
    return `${provide('poetry')}\nPOETRY_VIRTUALENVS_IN_PROJECT=true poetry install --no-interaction${flags('--extras', extras)}`;
  }
  const listed = (await Promise.all(requirements.map(read))).some((text) =>
    /^\s*[^#\s]/m.test(text),
  );
  const grouped = groups
    .flatMap((name) => pyproject['dependency-groups'][name] ?? [])
    .filter((entry) => typeof entry === 'string');
  const { dependencies = [], dynamic = [] } = pyproject.project ?? {};
  const declares =
    dependencies.length + extras.length + grouped.length > 0 || dynamic.includes('dependencies');
  if (!listed && !declares && !legacy.includes('install_requires')) return null;
  const editable =
    pyproject.project || has('setup.py')
      ? [extras.length > 0 ? `.[${extras.join(',')}]` : '.']
      : [];
  const pip = '.venv/bin/python -m pip install --disable-pip-version-check --retries 1';
  return [
    'python3 -m venv .venv',
    `${pip}${flags('-r', requirements)}${flags('-e', editable)} ${grouped.map(shellWord).join(' ')}`,
    `.venv/bin/python -c 'import pytest' 2>/dev/null || ${pip} pytest`,
  ].join('\n');
}

function provide(tool: string): string {
  const [venv, bin] = [`"$HOME/${TOOLS_FOLDER}/${tool}"`, `"$HOME/${TOOLS_FOLDER}/bin"`];
  return `command -v ${tool} || { python3 -m venv ${venv} && ${venv}/bin/pip install --retries 1 ${tool} && mkdir -p ${bin} && ln -s ${venv}/bin/${tool} ${bin}; }`;
}

function readPyproject(text: string): v.InferOutput<typeof PyprojectSchema> {
  try {
    return v.parse(PyprojectSchema, parse(text));
  } catch {
    // The test runner will say what is wrong with the file.
    return v.parse(PyprojectSchema, {});
  }
}
