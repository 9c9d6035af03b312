import { shellWords } from '@bugbot/core/internal';
import { holds, pathFrom } from '../../folders.js';
import type { ProjectFiles } from '../../project-files.js';
import type { Formatter } from '../ecosystem.js';
import { isInTestFolder } from '../test-folders.js';
import { readDeclared } from './declared-dependencies.js';
import { readIn } from './manifests.js';
import { staticTools, type StaticTool } from './static-tools.js';

/** Of a hook's arguments, those that rewrite files or set what is printed. */
const UNWANTED =
  /^--(fix|fix-only|unsafe-fixes|show-fixes|exit-non-zero-on-\w+|exit-zero|quiet|diff|check(-only)?|output-format=.*|install-types|non-interactive)$|^-q$/;
const MYPY_CONFIGS = ['mypy.ini', '.mypy.ini', 'pyproject.toml', 'setup.cfg'];
const LAUNCHER =
  /^(uv run|uvx|(poetry|pipenv|pdm) run)( (--(group|only-group|extra|with|python)|-p) [^\s-]\S*| -\S+)* (?=(python3? -m )?(mypy|pyright|ruff|flake8|pylint|isort|black)( |$))/;

export async function pythonChecks(project: ProjectFiles, dir: string): Promise<string[]> {
  const tools = await staticTools(project, dir);
  const sources = sourcesIn(project, dir);
  const tops = topsOf(sources);
  const packages = tops.filter(
    (name) =>
      name === 'src' || (sources.includes(`${name}/__init__.py`) && !isInTestFolder(`${name}/`)),
  );
  const code = packages.length > 0 ? packages : tops;
  const configs = await readIn(project, dir, MYPY_CONFIGS);
  const mypyHasFiles = configs.some((text) =>
    /^\[(tool\.)?mypy\]\n((?!\[).*\n)*?(files|packages|modules)\s*=/m.test(text),
  );
  const { names } = await readDeclared(project, dir);

  const wordsOf = (tool: StaticTool): string[] => {
    const args = argumentsOf(tool);
    // pre-commit runs mypy apart from the project's dependencies.
    const isApart = !names.has('mypy') && (tool.hook?.requirements.length ?? 0) > 0;
    return {
      mypy: [
        ...['mypy', ...args, ...(isApart ? ['--ignore-missing-imports'] : [])],
        ...['--no-pretty', '--cache-dir=/dev/null', ...(mypyHasFiles ? [] : code)],
      ],
      pyright: ['pyright', ...args],
      ruff: ['ruff', 'check', ...args, '--no-fix', '--no-cache', '--output-format=pylint', '.'],
      flake8: ['flake8', ...args, ...tops],
      pylint: ['pylint', ...args, '--score=n', ...code],
      isort: ['isort', ...args, '--check-only', '.'],
      black: ['black', ...args, '--check', '.'],
      'ruff-format': ['ruff', 'format', ...args, '--check', '--no-cache', '.'],
    }[tool.id];
  };
  const installed = tools.filter(
    (tool) => !tool.needsProject || tool.isCalled || names.has(tool.name),
  );
  return sources.length === 0 ? [] : installed.map((tool) => shellWords(wordsOf(tool)));
}

/** Imports are sorted first, since that may undo formatting. */
export async function pythonFormatters(project: ProjectFiles, dir: string): Promise<Formatter[]> {
  const tools = await staticTools(project, dir);
  const usesRuff = tools.some(({ id }) => id === 'ruff-format');
  const starts: Partial<Record<StaticTool['id'], string[]>> = {
    isort: ['isort', '--filter-files'],
    ...(!usesRuff && { black: ['black', '--quiet'] }),
    'ruff-format': ['ruff', 'format', '--no-cache', '--force-exclude'],
  };
  return tools.flatMap((tool) => {
    const start = starts[tool.id];
    if (!start) return [];
    const command = (files: readonly string[]) =>
      shellWords([...start, ...argumentsOf(tool), ...files]);
    return { name: tool.name, files: /\.pyi?$/, command };
  });
}

/** pre-commit and the package managers' `run` need the network, or a tool that set-up does without. */
export async function expandCheck(
  project: ProjectFiles,
  dir: string,
  command: string,
): Promise<string[] | null> {
  if (/^(\S+ ){0,4}pre[-_]commit run\b/.test(command)) return pythonChecks(project, dir);
  const bare = command
    .replace(LAUNCHER, '')
    .replace(/^((?:python3? -m )?flake8(?: -\S+)*)(?: \.(?= |$)|$)/, (_, start: string) =>
      `${start} ${shellWords(topsOf(sourcesIn(project, dir)))}`.trim(),
    );
  return bare === command ? null : [bare];
}

function sourcesIn({ files }: ProjectFiles, dir: string): string[] {
  return files
    .filter((file) => holds(dir, file) && /\.pyi?$/.test(file))
    .map((file) => pathFrom(dir, file));
}

/** flake8 and pylint would enter the virtual environment if they were given the whole folder. */
function topsOf(sources: string[]): string[] {
  const tops = sources.map((file) => /^(\.\/)?[^/]+/.exec(file)?.[0] ?? file);
  return [...new Set(tops)].filter((name) => !/^\.\w/.test(name));
}

function argumentsOf({ hook }: StaticTool): string[] {
  return (hook?.args ?? []).filter(
    (arg, index, all) => !UNWANTED.test(arg) && ![arg, all[index - 1]].includes('--output-format'),
  );
}
