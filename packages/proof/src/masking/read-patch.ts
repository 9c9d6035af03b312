import { callOf, type Node, type SourceChange } from '@bugbot/syntax/internal';
import { catchMasks, narrowAnswers } from './catch-masks.js';
import type { Imported } from './imported-files.js';
import type { File, Suspect } from './language-rules.js';
import { versionReader, type Version } from './read-version.js';
import { touchedCallees } from './wrapper-masks.js';

/** The changed files, parsed. Both lists have them in the same order. */
export interface ReadPatch {
  before: Version[];
  after: Version[];
  /** The callees whose uses the patch adds, removes or changes. */
  touched: Set<string>;
  /** The masks that start at a node of any file. */
  suspectsAt: (file: File, node: Node) => Suspect[];
}

/** `imported` has, for each changed file, the files whose functions it can use. */
export function readPatch(
  changes: SourceChange[],
  imported = new Map<string, Imported[]>(),
): ReadPatch {
  const read = versionReader();
  const changed = changes.map(({ path, after }) => ({ path, text: after ?? '', route: [] }));
  // The patch's own files count even where no import to them was understood.
  const usableIn = (path: string) => {
    const reached = imported.get(path) ?? [];
    const known = new Set([path, ...reached.map((other) => other.path)]);
    return [...reached, ...changed.filter((other) => !known.has(other.path))];
  };
  const before = changes.map(({ path, before }) => read(path, before, usableIn(path)));
  const after = changes.map(({ path, after }) => read(path, after, usableIn(path)));
  const oldFiles = before.flatMap(({ file }) => file ?? []);
  const newFiles = after.flatMap(({ file }) => file ?? []);
  const heeded = new Set(oldFiles.flatMap((file) => file.rules.heeded?.(file) ?? []));
  const narrow = new Set(oldFiles.flatMap(narrowAnswers));
  return {
    before,
    after,
    touched: touchedCallees(oldFiles, newFiles),
    suspectsAt: (file, node) =>
      catchMasks(file, node, narrow).concat(
        file.rules.judge({ file, node, call: callOf(node), heeded }) ?? [],
      ),
  };
}
