import path from 'node:path';
import { groupBy } from '@bugbot/core/internal';
import type { Box } from '@bugbot/sandbox';

const SEARCH = [
  ...['-rHaE', '--null', '--exclude-dir=node_modules', '--exclude-dir=.git'],
  ...['java', 'kt', 'scala', 'groovy'].map((extension) => `--include=*.${extension}`),
  // Only a top-level declaration starts in the first column.
  '^[^[:alnum:]]*package[[:space:]]|^([^[:space:]/*].*[[:space:]])?(class|object|interface|enum|record)[[:space:]]',
  '.',
];
const PACKAGE = /^\s*package\s+([\p{L}\p{N}_.`]+)/u;
const CLASS = /^(?:[^"/]*\s)?(?:class|object|interface|enum|record)\s+`?([\p{L}_][\p{L}\p{N}_]*)/u;
const BUILD_OUTPUT = /^((?!src\/)[^/]+\/)*(target|build)\/(?!(.*\/)?src\/)/;

interface JvmSourceFile {
  packageName: string;
  classes: Set<string>;
}

/**
 * Which file declares which class. A file need not lie in its package's folder, and outside Java
 * need not be named after its class.
 */
export class SourceIndex {
  readonly #sources = new Map<string, JvmSourceFile>();
  readonly #byFileName: Map<string, string[]>;
  readonly #byClass: Map<string, { file: string }[]>;

  /** Searches in the box, where the patch's files are too. */
  static async of(box: Box, signal: AbortSignal): Promise<SourceIndex> {
    const lines: string[] = [];
    await box.run({ program: 'grep', args: SEARCH, signal, onLine: (line) => lines.push(line) });
    return new SourceIndex(lines);
  }

  /** Each line is a path, NUL and a line of that file. */
  constructor(lines: readonly string[]) {
    for (const line of lines) {
      const [found = '', text = ''] = line.split('\0');
      const file = path.posix.normalize(found);
      if (BUILD_OUTPUT.test(file)) continue;
      const source = this.#sources.get(file) ?? emptySource(file);
      this.#sources.set(file, source);
      source.packageName ||= PACKAGE.exec(text)?.[1]?.replaceAll('`', '') ?? '';
      const name = CLASS.exec(text)?.[1];
      if (name) source.classes.add(name);
    }
    const files = [...this.#sources.keys()].sort();
    const classes = files.flatMap((file) => this.classesOf(file).map((name) => ({ name, file })));
    this.#byClass = groupBy(classes, ({ name }) => name);
    this.#byFileName = groupBy(
      files,
      (file) => `${this.#sources.get(file)?.packageName ?? ''}/${path.posix.basename(file)}`,
    );
  }

  /** The full names of its top-level classes. */
  classesOf(file: string): string[] {
    const { packageName, classes } = this.#sources.get(file) ?? emptySource(file);
    return [...classes].map((name) => (packageName ? `${packageName}.${name}` : name));
  }

  /** Of namesakes in several modules, the one nearest to the path `near`. */
  fileOfClass(className: string, near: string): string | null {
    const files = this.#byClass.get(className.replace(/\$.*/s, ''))?.map(({ file }) => file);
    return nearest(files, near);
  }

  fileOfFrame(className: string, fileName: string, near: string): string | null {
    const packageName = className.replace(/\$.*/s, '').replace(/\.?[^.]*$/, '');
    return nearest(this.#byFileName.get(`${packageName}/${fileName}`), near);
  }
}

function emptySource(file: string): JvmSourceFile {
  return { packageName: '', classes: new Set([path.posix.parse(file).name]) };
}

function nearest(files: string[] | undefined, near: string): string | null {
  const folders = near.split('/');
  const shared = (file: string) => {
    const index = file.split('/').findIndex((name, at) => name !== folders[at]);
    return index < 0 ? folders.length : index;
  };
  return files?.toSorted((a, b) => shared(b) - shared(a))[0] ?? null;
}
