import * as v from 'valibot';
import { parse } from 'yaml';
import { foldersAbove } from '../../folders.js';
import type { ProjectFiles } from '../../project-files.js';
import { listAt, readIn, readTasks, textAt, textsAt } from './manifests.js';

/** A type checker, linter or formatter that the project has set up. */
export interface StaticTool {
  /** As pre-commit names it: `ruff` lints, and `ruff-format` formats. */
  id: ToolId;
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

type ToolId = keyof typeof SIGNS;

/** Each tool's own files, its section in a shared one, and its call in CI or a task runner. */
const SIGNS = {
  mypy: [['mypy.ini', '.mypy.ini'], /^\[(tool\.)?mypy\]/m, /mypy/],
  pyright: [['pyrightconfig.json'], /^\[tool\.pyright\]/m, /pyright/],
  ruff: [['ruff.toml', '.ruff.toml'], /^\[tool\.ruff[\].](?!format)/m, /ruff check/],
  flake8: [['.flake8'], /^\[flake8\]/m, /flake8/],
  pylint: [['.pylintrc', 'pylintrc'], /^\[(tool\.)?pylint\b/m, /pylint/],
  isort: [['.isort.cfg'], /^\[(tool[.:])?isort\]/m, /isort/],
  black: [[], /^\[tool\.black\]/m, /black/],
  'ruff-format': [[], /^\[(tool\.ruff\.)?format\]/m, /ruff format/],
} satisfies Record<string, [string[], RegExp, RegExp]>;
const SHARED = ['pyproject.toml', 'setup.cfg', 'tox.ini', 'ruff.toml', '.ruff.toml'];
const CALL_START = String.raw`(^\s*[@-]?\s*|(run|script|commands|cmd) ?[:=] |(run( -\S+)*|uvx|-m|&&) |bin/)`;

export async function staticTools(project: ProjectFiles, dir: string): Promise<StaticTool[]> {
  const folders = [dir, ...foldersAbove(dir)];
  const read = async (names: string[]) =>
    (await Promise.all(folders.map((folder) => readIn(project, folder, names)))).flat();
  const [shared, configs, tasks] = await Promise.all([
    read(SHARED),
    read(['.pre-commit-config.yaml']),
    readTasks(project, dir),
  ]);
  const hooks = new Map(configs.reverse().flatMap(hooksIn));
  const tools = await Promise.all(
    Object.entries(SIGNS).map(async ([key, [files, section, call]]) => {
      const hook = hooks.get(key);
      // A name with a version after it, or alone on its line, is an entry in a list of packages.
      const end = call.source.includes(' ') ? String.raw`\b` : String.raw` +[-.\w$]`;
      const isCalled = new RegExp(CALL_START + call.source + end, 'm').test(tasks);
      const isConfigured =
        shared.some((text) => section.test(text)) || (await read(files)).length > 0;
      if (!isToolId(key) || !(hook !== undefined || isCalled || isConfigured)) return [];
      const needsProject = ['mypy', 'pyright', 'pylint'].includes(key);
      return [
        {
          id: key,
          name: packageOf(key),
          needsProject,
          isCalled: isCalled || hook !== undefined,
          hook,
        },
      ];
    }),
  );
  return tools.flat();
}

function isToolId(id: string): id is ToolId {
  return id in SIGNS;
}

function packageOf(id: string): string {
  return id.replace('-format', '');
}

function hooksIn(text: string): [string, Hook][] {
  return listAt(parseYaml(text), 'repos').flatMap((repo) =>
    listAt(repo, 'hooks')
      .filter((hook) => textsAt(hook, 'stages').join() !== 'manual')
      .map((hook): [string, Hook] => {
        const id = (textAt(hook, 'id') ?? '').replace(/-(check|jupyter)$/, '');
        const version = /^v?(\d+(\.\d+)+)$/.exec(textAt(repo, 'rev') ?? '')?.[1];
        const requirement = packageOf(id) + (version === undefined ? '' : `==${version}`);
        const isLocal = textAt(repo, 'repo') === 'local';
        const args = listAt(hook, 'args').filter((arg) =>
          v.is(v.union([v.string(), v.number()]), arg),
        );
        const requirements = [requirement, ...textsAt(hook, 'additional_dependencies')];
        return [id, { args: args.map(String), requirements: isLocal ? [] : requirements }];
      }),
  );
}

function parseYaml(text: string): unknown {
  try {
    return parse(text, { logLevel: 'error' });
  } catch {
    return null;
  }
}
