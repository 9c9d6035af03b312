import { holds, relativePath } from '../../folders.js';
import type { ProjectFiles } from '../../project-files.js';
import {
  entriesAt,
  iniSection,
  listAt,
  parseToml,
  readText,
  textAt,
  textsAt,
  valueAt,
} from './manifests.js';
import { merge, packageName, readRequirements, type Requirements } from './requirements-file.js';
import { indexOptions, tableRequirements } from './requirement-tables.js';

type SetKind = 'main' | 'extra' | 'group' | 'file';

/** One list of dependencies that can be asked for by name. */
export interface DependencySet extends Requirements {
  /** `main` is what the project needs in any case. A `file` is named by its path from the project. */
  kind: SetKind;
  name: string;
}

export interface Declared {
  sets: DependencySet[];
  /** Of all packages in all sets. */
  names: ReadonlySet<string>;
  pyproject: unknown;
  /** Whether the project has dependencies that only building it will tell. */
  isDynamic: boolean;
}

const REQUIREMENTS_FILE =
  /^((\w+[-_.])?requirements([-_.][\w.-]+)?\.(txt|in|pip)|requirements\/[^/]+\.(txt|in|pip)|tests?\/requirements[\w.-]*\.txt)$/;

export async function readDeclared(project: ProjectFiles, dir: string): Promise<Declared> {
  const read = (name: string) => readText(project, dir, name);
  const pyproject = parseToml(await read('pyproject.toml'));
  const [setupPy, setupCfg] = [await read('setup.py'), await read('setup.cfg')];
  const sets = [
    ...standardSets(pyproject),
    ...poetrySets(valueAt(pyproject, 'tool', 'poetry')),
    ...pipfileSets(parseToml(await read('Pipfile'))),
    ...setuptoolsSets(setupPy, setupCfg),
    ...(await fileSets(project, dir)),
  ].filter(({ kind, packages }) => kind === 'extra' || packages.length > 0);
  return {
    sets,
    names: new Set(sets.flatMap(namesIn)),
    pyproject,
    isDynamic:
      textsAt(pyproject, 'project', 'dynamic').includes('dependencies') ||
      (setupPy + setupCfg).includes('install_requires'),
  };
}

export function namesIn({ packages }: Requirements): string[] {
  return packages.flatMap((line) => packageName(line) ?? []);
}

function set(kind: SetKind, name: string, packages: string[]): DependencySet {
  return { kind, name, ...merge([{ packages }]) };
}

function standardSets(pyproject: unknown): DependencySet[] {
  const own = packageName(textAt(pyproject, 'project', 'name') ?? '');
  const extras = valueAt(pyproject, 'project', 'optional-dependencies');
  const groups = valueAt(pyproject, 'dependency-groups');
  // `shop[test]` in shop's own lists means that extra, and no package of a registry.
  const expand = (entries: unknown[], seen: string[] = []): string[] =>
    entries.flatMap((entry) => {
      const inner = (table: unknown, name: string, key: string) =>
        seen.includes(key) ? [] : expand(listAt(table, name), [...seen, key]);
      if (typeof entry !== 'string') {
        const name = textAt(entry, 'include-group') ?? '';
        return inner(groups, name, `group ${name}`);
      }
      if (own === null || packageName(entry) !== own) return entry;
      const names = /\[(.*?)\]/.exec(entry)?.[1]?.split(',') ?? [];
      return names.flatMap((name) => inner(extras, name.trim(), `extra ${name}`));
    });
  const sets = (kind: SetKind, table: unknown) =>
    entriesAt(table).map(([name, entries]) => set(kind, name, expand(listAt(entries))));
  const tool = (...keys: string[]) => valueAt(pyproject, 'tool', ...keys);
  const sources = listAt(tool('pdm', 'source'));
  const indexes = indexOptions(sources, !sources.some((each) => textAt(each, 'name') === 'pypi'));
  return [
    set('main', '', textsAt(pyproject, 'project', 'dependencies')),
    ...sets('extra', extras),
    ...sets('group', groups),
    ...sets('group', tool('pdm', 'dev-dependencies')),
    ...sets('group', { dev: tool('uv', 'dev-dependencies') ?? tool('rye', 'dev-dependencies') }),
    ...entriesAt(tool('hatch', 'envs')).map(([name, env]) =>
      set('group', name === 'default' ? 'dev' : name, [
        ...textsAt(env, 'dependencies'),
        ...textsAt(env, 'extra-dependencies'),
      ]),
    ),
  ].map((each) => ({ ...each, options: indexes }));
}

function poetrySets(poetry: unknown): DependencySet[] {
  const sources = listAt(poetry, 'source');
  const isSecond = (source: unknown) =>
    !/primary|default/.test(textAt(source, 'priority') ?? 'primary');
  const indexes = indexOptions(sources, sources.every(isSecond));
  return [
    set('main', '', tableRequirements(poetry, 'dependencies')),
    set('group', 'dev', tableRequirements(poetry, 'dev-dependencies')),
    ...entriesAt(poetry, 'group').map(([name, group]) =>
      set('group', name, tableRequirements(group, 'dependencies')),
    ),
    ...entriesAt(poetry, 'extras').map(([name, list]) => set('extra', name, textsAt(list))),
  ].map((each) => ({ ...each, options: indexes }));
}

function pipfileSets(pipfile: unknown): DependencySet[] {
  return [
    set('main', 'Pipfile', tableRequirements(pipfile, 'packages')),
    set('group', 'dev', tableRequirements(pipfile, 'dev-packages')),
  ].map((each) => ({ ...each, options: indexOptions(listAt(pipfile, 'source'), false) }));
}

/** Of setup.py, only lists that are written out. */
function setuptoolsSets(setupPy: string, setupCfg: string): DependencySet[] {
  const code = setupPy.replace(/(^|\s)#.*/g, '');
  const list = String.raw`\[((?:"[^"]*"|'[^']*'|[\s,])*)\]`;
  const lines = (all: string[] = []) => all.filter((line) => packageName(line) !== null);
  const strings = (text = '') =>
    lines(text.match(/"[^"]*"|'[^']*'/g)?.map((each) => each.slice(1, -1)));
  const argument = (name: string) =>
    strings(new RegExp(String.raw`\b${name}\s*=\s*${list}`, 'i').exec(code)?.[1]);
  const extras = /\bextras_require\s*=\s*\{([^}]*)\}/i.exec(code)?.[1];
  const written = [
    ...(extras ?? '').matchAll(new RegExp(`["']([\\w-]+)["']\\s*:\\s*(?:${list})?`, 'g')),
  ];
  const guessed = code.includes('extras_require') && extras === undefined;
  const options = iniSection(setupCfg, 'options');
  return [
    set('main', '', [...argument('install_requires'), ...lines(options.get('install_requires'))]),
    set('group', 'test', [...argument('tests_require'), ...lines(options.get('tests_require'))]),
    ...written.map(([, name = '', text]) => set('extra', name, strings(text))),
    ...(guessed ? ['test', 'tests', 'testing', 'dev'] : []).map((name) => set('extra', name, [])),
    ...[...iniSection(setupCfg, 'options.extras_require')].map(([name, all]) =>
      set('extra', name, lines(all)),
    ),
  ];
}

function fileSets(project: ProjectFiles, dir: string): Promise<DependencySet[]> {
  const names = project.files
    .filter((file) => file.includes('requirements') && holds(dir, file))
    .map((file) => relativePath(dir, file))
    .filter((name) => REQUIREMENTS_FILE.test(name));
  // pip-compile makes the .txt file from the .in file.
  const compiled = (name: string) =>
    name.endsWith('.in') && names.includes(`${name.slice(0, -2)}txt`);
  return Promise.all(
    names
      .filter((name) => !compiled(name))
      .map(async (name) => ({
        kind: 'file',
        name,
        ...(await readRequirements(project, dir, name)),
      })),
  );
}
