import path from 'node:path';
import { parseCiYaml } from '../../ci/ci-yaml.js';
import { foldersAbove } from '../../folders.js';
import type { ProjectFiles } from '../../project-files.js';
import { listAt, readIn, readTasks, textAt, textsAt } from './manifests.js';

/** A type checker, linter or formatter that the project has set up. */
export interface StaticTool {
  /** As pre-commit names it: `ruff` lints, and `ruff-format` formats. */
  id: (typeof SIGNS)[number][0];
  /** Its package and its program. */
  name: string;
  /** Whether it has to import the project's dependencies. */
  needsProject: boolean;
  /** By CI, a task runner or pre-commit. A file of settings may serve only an editor. */
  isCalled: boolean;
  hook: Hook | undefined;
}

interface Hook {
  args: string[];
  /** What pre-commit would install for it. Empty for a hook that uses the project's own. */
  requirements: string[];
}

/** Each tool's own files, its section in a shared one, and its call in CI or a task runner. */
const SIGNS = [
  ['mypy', ['mypy.ini', '.mypy.ini'], /^\[(tool\.)?mypy\]/m, /mypy/],
  ['pyright', ['pyrightconfig.json'], /^\[tool\.pyright\]/m, /pyright/],
  ['ruff', ['ruff.toml', '.ruff.toml'], /^\[tool\.ruff[\].](?!format)/m, /ruff check/],
  ['flake8', ['.flake8'], /^\[flake8\]/m, /flake8/],
  ['pylint', ['.pylintrc', 'pylintrc'], /^\[(tool\.)?pylint\b/m, /pylint/],
  ['isort', ['.isort.cfg'], /^\[(tool[.:])?isort\]/m, /isort/],
  ['black', [], /^\[tool\.black\]/m, /black/],
  ['ruff-format', [], /^\[(tool\.ruff\.)?format\]/m, /ruff format/],
] as const;
const SHARED = ['pyproject.toml', 'setup.cfg', 'tox.ini', 'ruff.toml', '.ruff.toml'];
const CALL_START = String.raw`(^\s*[@-]?\s*|(run|script|commands|cmd) ?[:=] |(run( -\S+)*|uvx|-m|&&) |bin/)`;

export async function staticTools(project: ProjectFiles, dir: string): Promise<StaticTool[]> {
  const folders = [dir, ...foldersAbove(dir)];
  const paths = (names: readonly string[]) =>
    folders.flatMap((folder) => names.map((name) => path.posix.join(folder, name)));
  const shared = await readIn(project, '', paths(SHARED));
  const configs = await readIn(project, '', paths(['.pre-commit-config.yaml']));
  const tasks = await readTasks(project, dir);
  const hooks = new Map(configs.reverse().flatMap(hooksIn));
  return SIGNS.flatMap(([id, files, section, call]) => {
    const hook = hooks.get(id);
    // A name with a version after it, or alone on its line, is an entry in a list of packages.
    const end = call.source.includes(' ') ? String.raw`\b` : String.raw` +[-.\w$]`;
    const isCalled = hooks.has(id) || new RegExp(CALL_START + call.source + end, 'm').test(tasks);
    const isConfigured =
      shared.some((text) => section.test(text)) ||
      paths(files).some((file) => project.files.includes(file));
    const needsProject = ['mypy', 'pyright', 'pylint'].includes(id);
    return isCalled || isConfigured
      ? { id, name: packageOf(id), needsProject, isCalled, hook }
      : [];
  });
}

function packageOf(id: string): string {
  return id.replace('-format', '');
}

function hooksIn(text: string): [string, Hook][] {
  return listAt(parseCiYaml(text), 'repos').flatMap((repo) =>
    listAt(repo, 'hooks')
      .filter((hook) => textsAt(hook, 'stages').join() !== 'manual')
      .map((hook): [string, Hook] => {
        const id = (textAt(hook, 'id') ?? '').replace(/-(check|jupyter)$/, '');
        const version = /^v?(\d+(\.\d+)+)$/.exec(textAt(repo, 'rev') ?? '')?.[1];
        const requirement = packageOf(id) + (version === undefined ? '' : `==${version}`);
        const isLocal = textAt(repo, 'repo') === 'local';
        const requirements = [requirement, ...textsAt(hook, 'additional_dependencies')];
        return [id, { args: textsAt(hook, 'args'), requirements: isLocal ? [] : requirements }];
      }),
  );
}
