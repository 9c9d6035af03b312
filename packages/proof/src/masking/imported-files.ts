import { posix } from 'node:path';
import { words, type SourceChange } from '@bugbot/syntax';
import { IMPORT_SETTINGS, importResolver, importStatements } from '@bugbot/syntax/imports';
import type { ProjectFiles } from '@bugbot/test-environment';

const MOST_FILES = 300;
const MOST_STEPS = 4;
/** In these, the files of one folder see each other's names with no import. */
const SHARES_FOLDER = /\.(go|java|kt|php)$/;
/** A statement that takes in every name of a file. */
const TAKES_ALL = /\*|^(require|include|extend|prepend|class|\.\.\.|exports *=)/;

/** A file whose functions a changed file can call. */
export interface Imported {
  path: string;
  text: string;
  /** The statements that lead there from the changed file. None where it needs no import. */
  route: string[];
}

/** For each changed file, the project's files that it can use, as the patch leaves them. */
export async function importedFiles(
  project: ProjectFiles,
  changes: SourceChange[],
): Promise<Map<string, Imported[]>> {
  const texts = new Map(changes.map(({ path, after }) => [path, after]));
  const files = [...new Set([...project.files, ...texts.keys()])].filter(
    (it) => texts.get(it) !== null,
  );
  const read = async (path: string) => {
    if (!texts.has(path)) texts.set(path, await project.read(path));
    return texts.get(path) ?? '';
  };
  const settings = [];
  if (changes.some(({ path }) => /\.([cm]?[jt]sx?|vue|svelte)$/.test(path))) {
    for (const path of nearestFirst(
      files.filter((it) => IMPORT_SETTINGS.test(it)),
      changes,
    )) {
      settings.push({ path, text: await read(path) });
    }
  }
  const tree = { files, read, importsOf: importResolver(files, settings) };
  const imported = new Map<string, Imported[]>();
  for (const { path, after } of changes)
    imported.set(path, await reachedFrom(path, after ?? '', tree));
  return imported;
}

interface Tree {
  files: string[];
  read: (path: string) => Promise<string>;
  importsOf: (path: string, text: string) => string[];
}

/** What the file imports, and from there on what is only handed through to it. */
async function reachedFrom(start: string, text: string, tree: Tree): Promise<Imported[]> {
  const { files, read, importsOf } = tree;
  const stepsFrom = (path: string, statements: string[], route: string[]) =>
    statements.flatMap((one) =>
      importsOf(path, one).map((to) => ({ path: to, route: [...route, one] })),
    );
  const stated = stepsFrom(start, importStatements(start, text), []);
  const beside = SHARES_FOLDER.test(start)
    ? files.filter((it) => SHARES_FOLDER.test(it) && posix.dirname(it) === posix.dirname(start))
    : [];
  const implied = [...importsOf(start, text), ...beside].filter(
    (it) => !stated.some(({ path }) => path === it),
  );
  const queue = [...stated, ...implied.map((path) => ({ path, route: new Array<string>() }))];

  const used = new Set(words(text));
  const reached: Imported[] = [];
  const expanded = new Set([start]);
  for (const { path, route } of queue) {
    if (reached.length === MOST_FILES) break;
    if (path === start) continue;
    const file = { path, route, text: await read(path) };
    reached.push(file);
    if (route.length === 0 || route.length === MOST_STEPS || expanded.has(path)) continue;
    expanded.add(path);
    const wanted = (name: string) => used.has(name) || namesIn(route.at(-1) ?? '').includes(name);
    const onward = importStatements(path, file.text).filter(
      (one) => TAKES_ALL.test(one) || namesIn(one).some(wanted),
    );
    queue.push(...stepsFrom(path, onward, route));
  }
  return reached;
}

/** Without its keywords, and without the source that it names. */
function namesIn(statement: string): string[] {
  const names = statement.replace(/^from +[\w.]+|['"][^'"]*['"]/g, '');
  return words(names).filter(
    (it) =>
      !/^(import|export|from|as|type|const|let|var|require|pub|use|crate|self|super|static)$/.test(
        it,
      ),
  );
}

/** An alias means what the settings nearest to the changed file say. */
function nearestFirst(paths: string[], changes: SourceChange[]): string[] {
  const rank = (path: string) => {
    const folder = path.slice(0, path.lastIndexOf('/') + 1);
    return changes.some((change) => change.path.startsWith(folder)) ? folder.length : -1;
  };
  return paths.toSorted((one, other) => rank(other) - rank(one)).slice(0, MOST_FILES);
}
