import path from 'node:path';
import type { ProjectFiles } from '../project-files.js';
import { isNamedAsTest } from '../test-side.js';

const MAX_RELATED = 40;
const MAX_READ = 5000;

/** The tests that changed, then those named after a changed file, that mention it, or lie beside it. */
export async function relatedTests(project: ProjectFiles, changed: string[]): Promise<string[]> {
  const sources = changed.filter((file) => !isNamedAsTest(file));
  const names = new Set(sources.map(moduleName));
  const folders = new Set(sources.map((file) => path.posix.dirname(file)));
  const tests = project.files.filter(isNamedAsTest);
  const mentions = (text: string) => text.split(/[^\p{L}\d_-]+/u).some((word) => names.has(word));

  const namesakes = tests.filter((file) => names.has(subjectOf(file)));
  const neighbours = tests.filter((file) => folders.has(path.posix.dirname(file)));
  const importers = await Promise.all(
    tests
      .slice(0, MAX_READ)
      .map(async (file) => (mentions((await project.read(file)) ?? '') ? [file] : [])),
  );
  const edited = tests.filter((file) => changed.includes(file));
  return [...new Set([...edited, ...namesakes, ...importers.flat(), ...neighbours])].slice(
    0,
    MAX_RELATED,
  );
}

/** What an import calls this file. */
function moduleName(file: string): string {
  const { name, dir } = path.posix.parse(file);
  return ['index', '__init__', 'mod'].includes(name) ? path.posix.basename(dir) : name;
}

function subjectOf(test: string): string {
  return path.posix.parse(test).name.replace(/^test[_-]|[._-](test|spec)$|Tests?$/, '');
}
