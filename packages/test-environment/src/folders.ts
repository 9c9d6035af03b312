import path from 'node:path';
import { shellWord, shellWords } from '@bugbot/core/internal';

/** The folder that holds a file: empty for the top. */
export function folderOf(file: string): string {
  return file.slice(0, Math.max(file.lastIndexOf('/'), 0));
}

/** The folders above a file, nearest first. */
export function foldersAbove(file: string): string[] {
  return file === '' ? [] : [folderOf(file), ...foldersAbove(folderOf(file))];
}

/** Whether `file` is `dir` itself, or lies below it. */
export function holds(dir: string, file: string): boolean {
  return dir === '' || file === dir || file.startsWith(`${dir}/`);
}

/** Of the `folders` above a file the nearest, else the top. */
export function nearestOf(folders: ReadonlySet<string>, file: string): string {
  return foldersAbove(file).find((dir) => folders.has(dir)) ?? '';
}

/** The repository's name for a path that a tool printed in the checkout at `workdir`. */
export function inCheckout(workdir: string, file: string): string {
  return path.posix.relative(workdir, path.posix.resolve(workdir, file));
}

/** The path from `dir` to `file`. */
export function relativePath(dir: string, file: string): string {
  return path.posix.relative(`/${dir}`, `/${file}`);
}

/** The same, spelt so that no program takes it for an option. */
export function pathFrom(dir: string, file: string): string {
  const relative = relativePath(dir, file);
  return /^[-@]/.test(relative) ? `./${relative}` : relative;
}

/** What a person types at the top of the repository to run `words` in `dir`. */
export function commandIn(dir: string, words: readonly string[]): string {
  return scriptIn(dir, shellWords(words));
}

/** The same for a line of shell. */
export function scriptIn(dir: string, script: string): string {
  return dir === '' ? script : `(cd ${shellWord(pathFrom('', dir))} && ${script})`;
}
