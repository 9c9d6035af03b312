import type { TaskOf } from '../task.js';

/** A fix or a deferral, with its note among its files. */
export interface EntryFiles {
  shortIds: string[];
  paths: string[];
  isFix: boolean;
}

/**
 * Those that the agent is asked about, in turn. `pointedAt` says how many of the first the task
 * points at by an id or a file; where it points at none, it may be about any fix.
 */
export function concernedEntries(
  entries: EntryFiles[],
  task: TaskOf<'revise' | 'repair'>,
): { inTurn: EntryFiles[]; pointedAt: number } {
  const fixes = entries.filter(({ isFix }) => isFix);
  const possible = task.kind === 'repair' ? fixes : entries;
  if (task.kind === 'revise' && task.isLimited) {
    const named = entries.filter(({ shortIds }) =>
      shortIds.some((one) => task.shortIds.includes(one)),
    );
    return { inTurn: named, pointedAt: named.length };
  }
  const clues = cluesOf(task).map((clue) => possible.filter(clue));
  const pointed = clues.find((found) => found.length > 0) ?? [];
  // A deferral is worked on only where it is meant, or there is nothing else.
  const rest = fixes.length > 0 || pointed.length > 0 ? fixes : possible;
  return { inTurn: [...new Set([...pointed, ...rest])], pointedAt: pointed.length };
}

/** The surest first. */
function cluesOf(task: TaskOf<'revise' | 'repair'>): ((entry: EntryFiles) => boolean)[] {
  const namedIn = (text: string) => (entry: EntryFiles) =>
    entry.paths.some((path) => text.includes(path));
  if (task.kind === 'repair') {
    const texts = task.checks.flatMap(({ summary, annotations }) => [
      summary,
      ...annotations.map(({ path }) => path),
    ]);
    return [namedIn(texts.join('\n')), namedIn(task.checks.map(({ log }) => log).join('\n'))];
  }
  return [
    ({ shortIds }) => shortIds.some((shortId) => task.shortIds.includes(shortId)),
    ({ paths }) => paths.some((path) => path === task.place?.path),
    namedIn(task.origin.text),
  ];
}
