import { folderOf, holds, pathFrom } from '../../folders.js';
import type { ProjectFiles } from '../../project-files.js';
import { filesWhere, readTasks, readText } from './manifests.js';

export interface DjangoSettings {
  /** The module that the project's tests use, where manage.py does not pick it by itself. */
  forTests: string | undefined;
  /** The one that manage.py names. */
  usual: string | undefined;
}

const NAMED_FOR_TESTS =
  /(^|\/)((settings|config)\/test(s|ing)?|settings_test(s|ing)?|test(s|ing)?_?settings)\.py$/;
const AMONG_TESTS = /(^|\/)(tests?|test_?(app|project|proj))\/(\w+\/)?settings(\/__init__)?\.py$/;
const IN_MANAGE = /DJANGO_SETTINGS_MODULE['"]\]?\s*[,=]\s*['"]([\w.]+)['"]/g;
const IN_TEST_COMMAND = /(?:\btest\b.*--settings|--ds)[= ]['"]?([\w.]+)/g;
const IN_VARIABLE = /DJANGO_SETTINGS_MODULE['"]?\s*[=:]\s*['"]?([\w.]+)/g;

/** Outermost first. Flask projects have files of this name too. */
export function findManageScripts(project: ProjectFiles, sources: string[]): Promise<string[]> {
  const named = sources.filter((file) => /(^|\/)manage\.py$/.test(file) && !file.includes('{{'));
  return filesWhere(project, named, (text) =>
    /execute_from_command_line|DJANGO_SETTINGS/.test(text),
  );
}

export async function djangoSettings(
  project: ProjectFiles,
  dir: string,
  manage: string | undefined,
): Promise<DjangoSettings> {
  const script = manage === undefined ? '' : await readText(project, '', manage);
  const tasks = await readTasks(project, dir);
  const named = (text: string, pattern: RegExp) =>
    [...text.matchAll(pattern)].flatMap(([, name]) => name ?? []);
  const inManage = named(script, IN_MANAGE);
  const usual = inManage.find((name) => name.includes('test')) ?? inManage[0];
  const sources = project.files.filter((file) => holds(dir, file) && file.endsWith('.py'));
  const exists = (name: string) => {
    const stem = `/${name.replaceAll('.', '/')}`;
    return sources.some((file) => `/${file}`.replace(/(\/__init__)?\.py$/, '').endsWith(stem));
  };

  const [typed] = named(tasks, IN_TEST_COMMAND).filter(exists);
  if (typed !== undefined) return { forTests: typed, usual };
  if (/['"]test['"]/.test(script) || usual?.includes('test')) return { forTests: undefined, usual };

  // A variable in a CI file may belong to a job that deploys.
  const variables = named(tasks, IN_VARIABLE).filter(exists);
  const top = manage === undefined ? dir : folderOf(manage);
  const candidates = sources
    .filter((file) => holds(top, file))
    .filter(
      (file) => NAMED_FOR_TESTS.test(file) || (usual === undefined && AMONG_TESTS.test(file)),
    );
  // test_settings.py may as well hold the tests of a settings page.
  const isSettings = (text: string) =>
    /^([A-Z_]+\s*=|from \S+ import \*)/m.test(text) && !/\bdef test/.test(text);
  const [file] = await filesWhere(project, candidates, isSettings);
  const forTests =
    variables.find((name) => /test|\bci\b/.test(name)) ??
    (file && moduleName(pathFrom(top, file))) ??
    (usual === undefined ? variables[0] : undefined);
  return { forTests, usual };
}

function moduleName(file: string): string {
  return file.replace(/^src\/|(\/__init__)?\.py$/g, '').replaceAll('/', '.');
}
