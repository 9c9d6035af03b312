import { createHash } from 'node:crypto';
import { enclosingFolders, fromRawPath, type RawPath } from '../raw-path.js';

export const MODES = {
  file: '100644',
  executable: '100755',
  link: '120000',
  submodule: '160000',
} as const;

export interface TreeEntry {
  mode: string;
  id: string;
}

/** The entry that each path is to have. Null deletes it. */
export type Edits = Map<RawPath, TreeEntry | null>;

/** One side of a line in git's raw diff format. Null where the file is absent. */
export function diffSide(mode = '000000', id = ''): TreeEntry | null {
  return mode === '000000' ? null : { mode, id };
}

export function isRegular({ mode }: TreeEntry): boolean {
  return mode.startsWith('100');
}

/** The output of `ls-tree -r -z`, kept as one string: an object for each file takes far more memory. */
class ParsedListing {
  readonly starts = new Map<RawPath, number>();
  readonly submodules: RawPath[] = [];
  #folders: Set<RawPath> | undefined;

  constructor(
    readonly treeish: string,
    readonly text: string,
  ) {
    for (let start = 0; start < text.length; start = text.indexOf('\0', start) + 1) {
      const tab = text.indexOf('\t', start);
      const path = text.slice(tab + 1, text.indexOf('\0', tab));
      this.starts.set(path, start);
      if (text.startsWith(MODES.submodule, start)) this.submodules.push(path);
    }
  }

  get folders(): Set<RawPath> {
    return (this.#folders ??= enclosingFolders(this.starts.keys()));
  }

  get(path: RawPath): TreeEntry | undefined {
    const start = this.starts.get(path);
    if (start === undefined) return undefined;
    const id = this.text.slice(
      this.text.indexOf(' ', start + 7) + 1,
      this.text.indexOf('\t', start),
    );
    return { mode: this.text.slice(start, start + 6), id };
  }
}

/** Every file, link and submodule of a tree. An edited one shares its listing with the original. */
export class TreeListing {
  #files: readonly string[] | undefined;

  private constructor(
    private readonly listing: ParsedListing,
    private readonly edits: Edits,
  ) {}

  static parse(treeish: string, output: Buffer): TreeListing {
    return new TreeListing(new ParsedListing(treeish, output.toString('latin1')), new Map());
  }

  get size(): number {
    const { starts } = this.listing;
    const replaced = [...this.edits.keys()].filter((path) => starts.has(path));
    return starts.size - replaced.length + this.#written().length;
  }

  /** Equal for listings with the same edits of one tree, in whatever order and steps they were made. */
  digest(): string {
    const edits = [...this.edits].map(([path, entry]) => `${entry?.mode} ${entry?.id} ${path}`);
    const parts = [this.listing.treeish, ...edits.sort()];
    return createHash('sha256').update(parts.join('\0')).digest('hex');
  }

  with(edits: Edits): TreeListing {
    return new TreeListing(this.listing, new Map([...this.edits, ...edits]));
  }

  get(path: RawPath): TreeEntry | undefined {
    return this.edits.has(path) ? (this.edits.get(path) ?? undefined) : this.listing.get(path);
  }

  has(path: RawPath): boolean {
    return this.edits.has(path) ? this.edits.get(path) !== null : this.listing.starts.has(path);
  }

  *keys(): Generator<RawPath> {
    for (const path of this.listing.starts.keys()) if (!this.edits.has(path)) yield path;
    yield* this.#written();
  }

  *[Symbol.iterator](): Generator<[RawPath, TreeEntry]> {
    for (const path of this.keys()) {
      const entry = this.get(path);
      if (entry) yield [path, entry];
    }
  }

  /** The regular files whose names are UTF-8. */
  files(): readonly string[] {
    if (this.#files) return this.#files;
    const files: string[] = [];
    for (const [path, entry] of this) {
      const name = isRegular(entry) ? fromRawPath(path) : null;
      if (name !== null) files.push(name);
    }
    return (this.#files = files);
  }

  submodules(): RawPath[] {
    const candidates = new Set([...this.listing.submodules, ...this.edits.keys()]);
    return [...candidates].filter((path) => this.get(path)?.mode === MODES.submodule);
  }

  folders(): ReadonlySet<RawPath> {
    if (this.edits.size === 0) return this.listing.folders;
    // Only a deletion can take a folder away.
    if ([...this.edits.values()].includes(null)) return enclosingFolders(this.keys());
    return new Set([...this.listing.folders, ...enclosingFolders(this.edits.keys())]);
  }

  #written(): RawPath[] {
    return [...this.edits].flatMap(([path, entry]) => (entry ? path : []));
  }
}
