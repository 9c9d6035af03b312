import { folderOf, foldersAbove, holds } from '../../folders.js';
import type { ProjectFiles } from '../../project-files.js';
import { isNamedAsTest, isTestSide } from '../../test-side.js';
import { readDeclared } from './declared-dependencies.js';
import { djangoSettings, findManageScripts } from './django-settings.js';
import { manifestFolder, readIn } from './manifests.js';

/** A folder whose tests one tool runs. */
export interface TestProject {
  dir: string;
  tool: 'pytest' | 'unittest' | 'django';
  tests: string[];
  /** The projects inside `dir`, whose tests other runners take. */
  nested: string[];
  /** Django's manage.py. */
  manage: string | null;
  /** Django's settings module, where the tool has to be told. */
  settings: string | null;
}

const OTHER_MANIFEST =
  /(^|\/)(package\.json|go\.mod|composer\.json|pom\.xml|build\.gradle(\.kts)?|Gemfile|Cargo\.toml|[^/]*\.csproj)$/;
const FOREIGN = /(^|\/)(node_modules|site-packages|vendor|third_party|testdata|docs?)\//;
const PYTEST_FILES = ['pytest.ini', '.pytest.ini', 'pytest.toml', '.pytest.toml'];
const SHARED_CONFIG = ['pyproject.toml', 'setup.cfg', 'tox.ini'];
/** What unittest would not load, or would pass over. */
const PYTEST_STYLE = /^\uFEFF?((import|from) pytest\b|(async )?def test_|class Test\w*(\(\))?:)/m;
const USES_DJANGO = /^\uFEFF?(from|import) (django|rest_framework)\b/m;
const MAX_READ = 200;

export function isPythonTest(file: string): boolean {
  return file.endsWith('.py') && isNamedAsTest(file);
}

/** Files outside any project belong to the top folder. */
export async function testProjects(project: ProjectFiles): Promise<TestProject[]> {
  const files = project.files.filter((file) => !FOREIGN.test(file));
  const sources = files.filter((file) => file.endsWith('.py'));
  const roots = new Set(files.flatMap((file) => manifestFolder(file) ?? []));
  const rootOf = (file: string) => foldersAbove(file).find((dir) => roots.has(dir)) ?? '';
  const scripts = await findManageScripts(project, sources);
  // A stray script does not make a project in another language need pytest.
  const onlyPython = !files.some((file) => OTHER_MANIFEST.test(file));

  const found = await Promise.all(
    [...new Set(sources.map(rootOf))].map(async (dir) => {
      const own = (file: string) => rootOf(file) === dir;
      const [tests, manages] = [sources.filter(isPythonTest).filter(own), scripts.filter(own)];
      const isProject = roots.has(dir) || tests.length + manages.length > 0 || onlyPython;
      return isProject ? projectsIn(project, dir, tests, manages) : [];
    }),
  ).then((all) => all.flat());
  const suites = found.filter(({ tests }) => tests.length > 0).map(({ dir }) => dir);
  return found.map((each) => ({
    ...each,
    nested: suites.filter((other) => other !== each.dir && holds(each.dir, other)),
  }));
}

async function projectsIn(
  project: ProjectFiles,
  dir: string,
  tests: string[],
  manages: string[],
): Promise<Omit<TestProject, 'nested'>[]> {
  const read = (files: string[]) =>
    Promise.all(files.slice(0, MAX_READ).map(async (file) => (await project.read(file)) ?? ''));
  const conftests = project.files.filter(
    (file) => holds(dir, file) && /(^|\/)conftest\.py$/.test(file) && !FOREIGN.test(file),
  );
  const [texts, fixtures, own, shared, declared] = await Promise.all([
    read(tests),
    read(conftests),
    readIn(project, dir, PYTEST_FILES),
    readIn(project, dir, SHARED_CONFIG),
    Promise.all([dir, ...foldersAbove(dir)].map((folder) => readDeclared(project, folder))),
  ]);
  const declares = (name: string) => declared.some(({ names }) => names.has(name));
  const some = (all: string[], pattern: RegExp) => all.some((text) => pattern.test(text));
  const config = [...own, ...shared.filter((text) => /^\[(tool[.:])?pytest\b/m.test(text))];
  const hasPytestTests = some(texts, PYTEST_STYLE);
  const [manage = null] = manages;

  const isConfigured =
    some(config, /^\s*DJANGO_SETTINGS_MODULE\s*=|--ds\b/im) ||
    some(fixtures, /DJANGO_SETTINGS_MODULE|settings\.configure\(/);
  if (isConfigured) return [{ dir, tool: 'pytest', tests, manage, settings: null }];
  if (declares('pytest-django') || some(texts, /\bmark\.django_db\b/)) {
    const { forTests, usual } = await djangoSettings(project, dir, manage);
    return [{ dir, tool: 'pytest', tests, manage, settings: forTests ?? usual }];
  }

  const withDjango = async (folder: string, script: string | null, files: string[]) => {
    const { forTests } = await djangoSettings(project, folder, script);
    return {
      dir: folder,
      tool: 'django' as const,
      tests: files,
      manage: script,
      settings: forTests,
    };
  };
  const usesPytest = config.length + fixtures.length > 0 || declares('pytest');
  const plain = async (files: string[]) => {
    const sample = files.length === tests.length ? texts : await read(files);
    if (!some(sample, PYTEST_STYLE) && some(sample, USES_DJANGO)) {
      const app = await withDjango(dir, manage, files);
      if (app.manage !== null || app.settings !== null) return app;
    }
    const isUnittest = !usesPytest && !some(sample, PYTEST_STYLE) && some(sample, /\bunittest\b/);
    const tool = isUnittest ? ('unittest' as const) : ('pytest' as const);
    return { dir, tool, tests: files, manage: null, settings: null };
  };

  const siteOf = (file: string) => manages.findLast((script) => holds(folderOf(script), file));
  const sites = manages.filter((script) =>
    tests.length > 0 ? tests.some((file) => siteOf(file) === script) : !isTestSide(script),
  );
  const needsDjango = !hasPytestTests || some(texts, /^class \w+\(.*TestCase\)/m);
  if (sites.length === 0 || !needsDjango) return [await plain(tests)];
  const rest = tests.filter((file) => siteOf(file) === undefined);
  return Promise.all([
    ...sites.map((script) =>
      withDjango(
        folderOf(script),
        script,
        tests.filter((file) => siteOf(file) === script),
      ),
    ),
    ...(rest.length > 0 ? [plain(rest)] : []),
  ]);
}
