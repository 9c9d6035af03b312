import { posix } from 'node:path';

/** A name that a project's settings give to a path. Each may hold one `*`. */
export interface Alias {
  name: string;
  target: string;
}

/** A file whose imports are looked for. */
export interface Importer {
  path: string;
  folder: string;
  text: string;
  layout: FileLayout;
  aliases: Alias[];
}

/** A repository's tracked files, arranged for look-up. */
export class FileLayout {
  readonly #tracked: Set<string>;
  readonly #byName = new Map<string, string[]>();
  readonly #byFolder = new Map<string, string[]>();

  constructor(files: readonly string[]) {
    this.#tracked = new Set(files);
    for (const file of files) {
      const folder = posix.dirname(file);
      if (!this.#byFolder.has(folder))
        add(this.#byName, `${posix.basename(folder)}/`, `${folder}/`);
      add(this.#byFolder, folder, file);
      add(this.#byName, posix.basename(file), file);
    }
  }

  has(path: string): boolean {
    return this.#tracked.has(path);
  }

  first(paths: string[]): string | undefined {
    return paths.find((path) => this.#tracked.has(path));
  }

  filesIn(folder: string, pattern: RegExp): string[] {
    return (this.#byFolder.get(folder.replace(/\/$/, '')) ?? []).filter((it) => pattern.test(it));
  }

  /** The files whose paths end so, nearest to `folder` first. With a final slash, the folders. */
  endingIn(tail: string, folder: string): string[] {
    const name = posix.basename(tail) + (tail.endsWith('/') ? '/' : '');
    const distance = (path: string) => posix.relative(`/${folder}`, `/${path}`).split('/').length;
    return (this.#byName.get(name) ?? [])
      .filter((path) => path === tail || path.endsWith(`/${tail}`))
      .map((path) => ({ path, distance: distance(path) }))
      .sort((one, other) => one.distance - other.distance)
      .map(({ path }) => path);
  }
}

function add(lists: Map<string, string[]>, key: string, value: string): void {
  const list = lists.get(key) ?? [];
  list.push(value);
  lists.set(key, list);
}

export function captures(text: string, pattern: RegExp): string[] {
  return Array.from(text.matchAll(pattern), ([, captured = '']) => captured);
}

export function tails(path: string): string[] {
  return path.split('/').map((_, at, parts) => parts.slice(at).join('/'));
}

/** Each of `paths`, in each of `roots`, in `folder` and every folder above it. */
export function under(folder: string, roots: string[], paths: string[]): string[] {
  const here = roots.flatMap((root) => paths.map((path) => posix.join(folder, root, path)));
  const parent = posix.dirname(folder);
  return parent === folder ? here : [...here, ...under(parent, roots, paths)];
}
