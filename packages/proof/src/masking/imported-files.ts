import path from 'node:path';
import type { SourceChange } from '@bugbot/syntax';
import type { ProjectFiles } from '@bugbot/test-environment';

const SCRIPT_IMPORT = /\b(?:from|require\()\s*['"]((?:\.\.?|[@~#])\/[^'"\n]+)['"]/g;
const PYTHON_IMPORT = /^[ \t]*from +(\.*)([\w.]*) +import\b/gm;
const MODULE_ENDING = /(\/index)?\.[cm]?[jt]sx?$|(\/__init__)?\.py$/;
const MOST_FILES = 30;

/** The project's other files that the changed ones import, in JavaScript, TypeScript and Python. */
export async function importedFiles(
  project: ProjectFiles,
  changes: SourceChange[],
): Promise<{ path: string; text: string }[]> {
  const wanted = new Set(changes.flatMap(importsOf));
  if (wanted.size === 0) return [];
  const changed = new Set(changes.map((change) => change.path));
  const files = project.files.filter(
    (file) =>
      MODULE_ENDING.test(file) && !changed.has(file) && namesOf(file).some((it) => wanted.has(it)),
  );
  return Promise.all(
    files
      .slice(0, MOST_FILES)
      .map(async (file) => ({ path: file, text: (await project.read(file)) ?? '' })),
  );
}

/** A relative import gives a path from `/`. An alias or a package's name gives only a path's end. */
function importsOf({ path: file, after }: SourceChange): string[] {
  const beside = (name: string) => path.posix.join('/', path.posix.dirname(file), name);
  if (file.endsWith('.py')) {
    return [...(after ?? '').matchAll(PYTHON_IMPORT)].map(([, dots = '', module = '']) => {
      const name = module.replaceAll('.', '/');
      return dots ? beside(`${'../'.repeat(dots.length - 1)}${name}`) : name;
    });
  }
  return [...(after ?? '').matchAll(SCRIPT_IMPORT)].map(([, name = '']) =>
    (name.startsWith('.') ? beside(name) : name.slice(2)).replace(MODULE_ENDING, ''),
  );
}

function namesOf(file: string): string[] {
  const parts = file.replace(MODULE_ENDING, '').split('/');
  return [`/${parts.join('/')}`, ...parts.map((_, at) => parts.slice(at).join('/'))];
}
