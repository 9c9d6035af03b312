import path from 'node:path';
import { parse } from 'smol-toml';
import * as v from 'valibot';
import { folderOf, holds } from '../../folders.js';
import type { ProjectFiles } from '../../project-files.js';
import { automationText, filesAtOrAbove } from '../automation-text.js';
import { isInTestFolder } from '../test-folders.js';

const MANIFEST =
  /(^|\/)(pyproject\.toml|setup\.(py|cfg)|\.?pytest\.(ini|toml)|tox\.ini|Pipfile|requirements[^/]*\.txt)$/;
const IN_REQUIREMENTS_FOLDER = /(^|\/)requirements\/[^/]+\.(txt|in|pip)$/;
const TASK_FILE = /^(tox\.ini|noxfile\.py|tasks\.py|pyproject\.toml|lefthook\.yml)$/;
const SCRIPT = /^(scripts|bin)\/(run[-_])?(test|lint|format|check)[^/]*$/;

/** The project that this file is a manifest of. Null for other files, and among tests. */
export function manifestFolder(file: string): string | null {
  const isInFolder = IN_REQUIREMENTS_FOLDER.test(file);
  if (!isInFolder && !MANIFEST.test(file)) return null;
  const dir = isInFolder ? folderOf(folderOf(file)) : folderOf(file);
  return isInTestFolder(`${dir}/`) ? null : dir;
}

/** Without a byte order mark, and with LF line ends. Empty where the file is absent. */
export async function readText(project: ProjectFiles, dir: string, name: string): Promise<string> {
  const file = path.posix.join(dir, name);
  const text = project.files.includes(file) ? await project.read(file) : null;
  return (text ?? '').replaceAll('\r\n', '\n');
}

/** The texts of those of `names` that `dir` has. */
export function readIn(project: ProjectFiles, dir: string, names: string[]): Promise<string[]> {
  const present = names.filter((name) => project.files.includes(path.posix.join(dir, name)));
  return Promise.all(present.map((name) => readText(project, dir, name)));
}

/** Those of `files` whose text passes `test`, the shortest path first. */
export async function filesWhere(
  project: ProjectFiles,
  files: string[],
  test: (text: string) => boolean,
): Promise<string[]> {
  const texts = await Promise.all(files.map((file) => readText(project, '', file)));
  return files.filter((_, at) => test(texts[at] ?? '')).sort((a, b) => a.length - b.length);
}

/** The CI files and task runners' files of `dir` and the folders above it, as one text. */
export async function readTasks(project: ProjectFiles, dir: string): Promise<string> {
  const scripts = project.files.filter(
    (file) => holds(dir, file) && SCRIPT.test(dir ? file.slice(dir.length + 1) : file),
  );
  const own = await readIn(project, '', [...filesAtOrAbove(project, dir, TASK_FILE), ...scripts]);
  return [await automationText(project, dir), ...own]
    .join('\n')
    .replaceAll('\r', '')
    .replace(/^[ \t]*#.*/gm, '');
}

/** An empty table where the text is no TOML: the tool that needs the file will say what is wrong. */
export function parseToml(text: string): unknown {
  try {
    return parse(text);
  } catch {
    return {};
  }
}

const Table = v.record(v.string(), v.unknown());

/** What lies under these keys of nested tables. */
export function valueAt(value: unknown, ...keys: string[]): unknown {
  return keys.reduce((table, key) => (v.is(Table, table) ? table[key] : undefined), value);
}

export function textAt(value: unknown, ...keys: string[]): string | undefined {
  const found = valueAt(value, ...keys);
  return typeof found === 'string' ? found : undefined;
}

export function listAt(value: unknown, ...keys: string[]): unknown[] {
  const found = valueAt(value, ...keys);
  return Array.isArray(found) ? found : [];
}

export function textsAt(value: unknown, ...keys: string[]): string[] {
  return listAt(value, ...keys).filter((each) => typeof each === 'string');
}

export function entriesAt(value: unknown, ...keys: string[]): [string, unknown][] {
  const found = valueAt(value, ...keys);
  return v.is(Table, found) ? Object.entries(found) : [];
}

/** The keys of one section of an INI file, each with the lines of its value. */
export function iniSection(text: string, name: string): Map<string, string[]> {
  const section = text.split(/^(?=\[)/m).find((part) => part.startsWith(`[${name}]`)) ?? '';
  const entries = section
    .replace(/(^|[ \t])#.*/gm, '')
    .matchAll(/^([\w.-]+)[ \t]*[=:](.*(?:\n(?:[ \t].*)?$)*)/gm);
  return new Map(
    [...entries].map(([, key = '', value = '']) => [
      key,
      value.split('\n').flatMap((line) => line.trim() || []),
    ]),
  );
}
