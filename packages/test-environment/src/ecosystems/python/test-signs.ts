import { foldersAbove, holds } from '../../folders.js';
import type { ProjectFiles } from '../../project-files.js';
import { readDeclared } from './declared-dependencies.js';
import { readIn, readTasks, readText } from './manifests.js';

/** What a project's configuration says of pytest. */
export interface PytestSigns {
  isUsed: boolean;
  /** It has `python_files`. */
  namesFiles: boolean;
  hasDjangoPlugin: boolean;
  /** It gives Django its settings. */
  setsUpDjango: boolean;
}

/** What some of the test files have. */
export interface TestStyle {
  /** Tests that unittest would not load, or would pass over. */
  pytest: boolean;
  unittest: boolean;
  django: boolean;
  /** Subclasses of a TestCase. */
  hasCases: boolean;
  /** pytest-django's mark. */
  marksDatabase: boolean;
}

const OWN_FILES = ['pytest.ini', '.pytest.ini', 'pytest.toml', '.pytest.toml'];
const SHARED_FILES = ['pyproject.toml', 'setup.cfg', 'tox.ini'];
const MAX_READ = 100;

export async function pytestSigns(project: ProjectFiles, dir: string): Promise<PytestSigns> {
  const conftests = project.files.filter(
    (file) => /(^|\/)conftest\.py$/.test(file) && holds(dir, file),
  );
  const [fixtures, own, shared, tasks, declared] = await Promise.all([
    readSome(project, conftests),
    readIn(project, dir, OWN_FILES),
    readIn(project, dir, SHARED_FILES),
    readTasks(project, dir),
    Promise.all([dir, ...foldersAbove(dir)].map((folder) => readDeclared(project, folder))),
  ]);
  const declares = (name: string) => declared.some(({ names }) => names.has(name));
  const sections = shared
    .flatMap((text) => text.split(/^(?=\[)/m))
    .filter((section) => /^\[(tool[.:])?pytest\b/.test(section));
  const config = [...own, ...sections];
  return {
    isUsed:
      config.length + fixtures.length > 0 || declares('pytest') || /\bpy\.?test\b/.test(tasks),
    namesFiles: config.some((text) => text.includes('python_files')),
    hasDjangoPlugin: declares('pytest-django') || tasks.includes('pytest-django'),
    setsUpDjango:
      config.some((text) => /DJANGO_SETTINGS_MODULE|--ds\b/i.test(text)) ||
      fixtures.some((text) => /DJANGO_SETTINGS_MODULE|settings\.configure\(/.test(text)),
  };
}

export async function testStyle(project: ProjectFiles, tests: string[]): Promise<TestStyle> {
  const texts = await readSome(project, tests);
  const has = (pattern: RegExp) => texts.some((text) => pattern.test(text));
  return {
    pytest: has(/^((import|from) pytest\b|(async )?def test_|class Test\w*(\((object)?\))?:)/m),
    unittest: has(/\bunittest\b/),
    django: has(/^(from|import) (django|rest_framework)\b/m),
    hasCases: has(/^class \w+\(.*TestCase\)/m),
    marksDatabase: has(/\bmark\.django_db\b/),
  };
}

/** Spread over the whole list, since one folder's tests may differ from the others'. */
function readSome(project: ProjectFiles, files: string[]): Promise<string[]> {
  const step = Math.ceil(files.length / MAX_READ);
  const some = files.filter((_, index) => index % step === 0);
  return Promise.all(some.map((file) => readText(project, '', file)));
}
