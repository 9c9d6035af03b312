import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import path from 'node:path';
import { shellWord } from '@bugbot/core/internal';
import { embedded } from '../../embedded.generated.js';
import { foldersAbove, holds } from '../../folders.js';
import {
  matchesBase,
  TOOLS_FOLDER,
  type DependencyPlan,
  type PlanSources,
  type SetUpStep,
} from '../../set-up/dependency-plan.js';
import { readDeclared, type Declared } from './declared-dependencies.js';
import { CREATE_VENV, pythonInstallScript, usesUv, type InstallScript } from './install-script.js';
import { findInterpreters, pathsIn, type Interpreter } from './interpreters.js';
import { readTasks } from './manifests.js';
import { choosePython, wantedPython, type PythonChoice } from './python-version.js';
import { staticTools, type StaticTool } from './static-tools.js';
import { testProjects } from './test-projects.js';
import { wantedSets } from './wanted-sets.js';

const LOCKFILES = ['uv.lock', 'poetry.lock', 'pdm.lock', 'Pipfile.lock'];
const UNLESS_PYTEST = 'if "$python" -c "import pytest" || pytest --version; then exit; fi\n';
/** Current package managers and linters need this. */
const OLDEST_HOST_MINOR = 10;

export function isVenv(folder: string): boolean {
  return existsSync(path.join(folder, 'pyvenv.cfg'));
}

export async function pythonPlan(sources: PlanSources, dir: string): Promise<DependencyPlan> {
  const { project } = sources;
  const declared = await readDeclared(project, dir);
  const tools = await staticTools(project, dir);
  const needs = await testPackages(sources, dir);
  const interpreters = await findInterpreters(sources.env);
  const programs = [...needs, ...tools.map(({ name }) => name)];
  const wanted = wantedSets(declared.sets, programs, await readTasks(project, dir));
  const declares = wanted.length > 0 || declared.isDynamic || usesUv(sources, dir, declared);
  const choice = choosePython(await wantedPython(project, dir), interpreters);
  const { interpreter } = choice;
  const host = [interpreter, interpreters.usual, ...interpreters.all].find(
    (each) => (each?.version[1] ?? 0) >= OLDEST_HOST_MINOR,
  );
  const outside = [...new Set([interpreter, host].flatMap((each) => each?.prefix ?? []))];
  const hostWord = shellWord(host?.program ?? 'python3');

  const venv = await usersVenv(sources, dir, declared);
  const missingTools = tools.filter(
    ({ name }) => !venv || !existsSync(path.resolve(sources.root, venv, 'bin', name)),
  );
  const toolSteps = toolLines(missingTools, hostWord).map((line) => step(dir, 'warm', [line]));
  if (venv !== undefined) {
    return path.isAbsolute(venv)
      ? { outside: [...outside, venv], steps: toolSteps }
      : { outside, borrowed: [venv], steps: toolSteps };
  }

  const adds = needs.map(
    (name) =>
      `.venv/bin/python -c 'import ${name.replace('-', '_')}' 2>/dev/null || add -q ${name}`,
  );
  const planFor = (script: InstallScript, checkers: string[] = []) => {
    const lines = [...script.lines, ...adds, ...checkers];
    const steps = installSteps(sources, dir, choice, hostWord, { ...script, lines });
    return { outside, steps: [...steps, ...toolSteps] };
  };
  if (declares) {
    const script = await pythonInstallScript(sources, dir, declared, wanted);
    const checkers = tools
      .filter((tool) => tool.needsProject && tool.isCalled && !runsApart(tool))
      .map(({ name }) => `[ -x .venv/bin/${name} ] || add -q ${name}`);
    return planFor(script, checkers);
  }
  // A second Python in /usr/bin becomes `python3` only through a virtual environment.
  const isOnPath =
    !choice.missing && (interpreter === interpreters.usual || interpreter?.prefix !== null);
  const isReady = isOnPath && (needs.length === 0 || hasPytest(interpreter));
  // A folder with only a pytest.ini of its own uses the environment of the project around it.
  const above = await Promise.all(foldersAbove(dir).map((folder) => readDeclared(project, folder)));
  if (isReady || above.some(({ sets }) => sets.length > 0)) return { outside, steps: toolSteps };
  const create = `${isOnPath ? UNLESS_PYTEST : ''}${CREATE_VENV} --system-site-packages`;
  return planFor({ create, lines: [] });
}

/** What the runners in `dir` need, which a project does not always declare. */
async function testPackages({ project }: PlanSources, dir: string): Promise<string[]> {
  const pytests = (await testProjects(project)).filter(
    (each) => each.tool === 'pytest' && holds(dir, each.dir),
  );
  const withDjango = pytests.some(({ settings }) => settings !== undefined);
  return pytests.length === 0 ? [] : ['pytest', ...(withDjango ? ['pytest-django'] : [])];
}

function hasPytest(interpreter: Interpreter | undefined): boolean {
  if (!interpreter) return false;
  const own = `python${interpreter.version.slice(0, 2).join('.')}/site-packages`;
  return [own, 'python3/dist-packages'].some((site) =>
    existsSync(path.resolve(interpreter.program, '../../lib', site, 'pytest')),
  );
}

function installSteps(
  { env }: PlanSources,
  dir: string,
  { interpreter, missing }: PythonChoice,
  host: string,
  { manager, create, lines, lists }: InstallScript,
): SetUpStep[] {
  const provide = manager ? [step(dir, 'tool', [`provide ${host} ${manager} ${manager}`])] : [];
  const start = [`python=${shellWord(interpreter?.program ?? 'python3')}`];
  const fill = ['trap finish EXIT', ...lines];
  if (!missing) return [...provide, step(dir, 'install', [...start, create, ...fill], lists)];
  // The nearest installed version often works, so it is tried if the download fails.
  const mayDownload = !/^(never|false|0)$/.test(env.UV_PYTHON_DOWNLOADS ?? '');
  const download = mayDownload ? `download ${host} ${shellWord(missing.version)} || ` : '';
  const fail = `{ ${create}; echo ${shellWord(`error: ${missing.message}`)}; exit 1; }`;
  return [
    ...provide,
    step(dir, 'install', [...start, download + fail, create]),
    step(dir, 'install', fill, lists),
  ];
}

function runsApart({ name, needsProject, hook }: StaticTool): boolean {
  return !needsProject || (name === 'mypy' && (hook?.requirements.length ?? 0) > 0);
}

/** A tool that the project's environment lacks gets one of its own, as under pre-commit. */
function toolLines(tools: StaticTool[], host: string): string[] {
  const lines = tools.filter(runsApart).map(({ name, hook }): [string, string] => {
    const pinned = hook?.requirements ?? [];
    const requirements = (pinned.length > 0 ? pinned : [name]).map(shellWord).join(' ');
    return [name, `[ -x .venv/bin/${name} ] || provide ${host} ${name} ${requirements}`];
  });
  // ruff may be there twice, and pinned only once.
  return [...new Map(lines.sort(([, a], [, b]) => a.length - b.length)).values()];
}

function step(
  dir: string,
  stage: SetUpStep['stage'],
  lines: string[],
  lists: Record<string, string> = {},
): SetUpStep {
  const folder = `${TOOLS_FOLDER}/python-lists`;
  const files = Object.entries({ ...lists, 'install.sh': embedded['python-install.sh'] });
  const start = `tools="$HOME/${TOOLS_FOLDER}" lists="$HOME/${folder}"; . "$lists/install.sh"`;
  return {
    dir,
    stage,
    script: [start, ...lines].join('\n'),
    files: Object.fromEntries(files.map(([name, text]) => [`${folder}/${name}`, text])),
  };
}

/** The user's own, where it was made for the base commit. Relative where it lies in the checkout. */
async function usersVenv(
  sources: PlanSources,
  dir: string,
  { sets }: Declared,
): Promise<string | undefined> {
  const { root, env, tracked } = sources;
  const within = (names: string[]) =>
    names.map((name) => path.join(dir, name)).filter((file) => tracked.has(file));
  const lists = sets.filter(({ kind }) => kind === 'file').map(({ name }) => name);
  const locks = within(LOCKFILES);
  const manifests = within(['pyproject.toml', 'setup.py', 'setup.cfg', 'Pipfile', ...lists]);
  if (!(await matchesBase(sources, locks.length > 0 ? locks : manifests))) return undefined;

  const active =
    env.VIRTUAL_ENV && isVenv(env.VIRTUAL_ENV) ? await realpath(env.VIRTUAL_ENV) : undefined;
  const usual = ['.venv', 'venv'].map((name) => path.join(root, dir, name));
  const own = [...usual, ...(await pathsIn([path.join(root, dir)]))].filter(isVenv);
  const venv = own.find((folder) => folder === active) ?? own[0] ?? active;
  return venv && holds(root, venv) ? path.relative(root, venv) : venv;
}
