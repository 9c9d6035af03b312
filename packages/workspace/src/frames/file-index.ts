import path from 'node:path';
import { enclosingFolders, foldersOf } from '../git/raw-path.js';

const BUCKETS = 4093;
const PROJECT_FILE =
  /^(package\.json|pyproject\.toml|setup\.py|requirements\.txt|go\.mod|cargo\.toml|gemfile|composer\.json|mix\.exs|dockerfile)$/;

/** Tracked files by how their paths end. */
export class FileIndex {
  readonly #folderNames = new Set<string>();
  readonly #projects = new Set(['.']);
  /** By a hash of the name. An entry for each name would take most of a large run's memory. */
  readonly #buckets = new Map<number, string[]>();
  /** Filled for a name when it is first asked for: most names never are. */
  readonly #bySuffix = new Map<string, string[]>();

  constructor(files: readonly string[]) {
    for (const file of files) {
      const name = nameOf(file);
      append(this.#buckets, bucketOf(name), file);
      if (PROJECT_FILE.test(name)) this.#projects.add(path.posix.dirname(file));
    }
    for (const folder of enclosingFolders(files))
      this.#folderNames.add(path.posix.basename(folder));
  }

  has(file: string): boolean {
    return this.#buckets.get(bucketOf(nameOf(file)))?.includes(file) ?? false;
  }

  hasFolderNamed(name: string): boolean {
    return this.#folderNames.has(name);
  }

  /** The top of the repository, or a folder with a package manifest. */
  isProject(folder: string): boolean {
    return this.#projects.has(folder);
  }

  /** In any letter case. */
  named(name: string): string[] {
    const wanted = name.toLowerCase();
    return this.#buckets.get(bucketOf(wanted))?.filter((file) => nameOf(file) === wanted) ?? [];
  }

  /** The files that share the most last segments, and how many. Null where none has the name. */
  longestSuffix(segments: string[], ignoresCase: boolean) {
    this.#indexSuffixes(segments.at(-1)?.toLowerCase() ?? '');
    for (let length = segments.length; length > 0; length--) {
      const suffix = segments.slice(-length).join('/');
      const found = this.#bySuffix.get(suffix.toLowerCase()) ?? [];
      const files = ignoresCase ? found : found.filter((file) => file.endsWith(suffix));
      if (files.length > 0) return { length, files };
    }
    return null;
  }

  #indexSuffixes(name: string): void {
    if (this.#bySuffix.has(name)) return;
    for (const file of this.named(name)) {
      const key = file.toLowerCase();
      append(this.#bySuffix, key, file);
      for (const folder of foldersOf(key))
        append(this.#bySuffix, key.slice(folder.length + 1), file);
    }
  }
}

function nameOf(file: string): string {
  return file.slice(file.lastIndexOf('/') + 1).toLowerCase();
}

function bucketOf(name: string): number {
  let hash = 0;
  for (let at = 0; at < name.length; at++) hash = (hash * 31 + name.charCodeAt(at)) % BUCKETS;
  return hash;
}

function append<Key>(map: Map<Key, string[]>, key: Key, file: string): void {
  const files = map.get(key);
  if (files) files.push(file);
  else map.set(key, [file]);
}
