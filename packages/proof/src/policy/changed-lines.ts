import { diffArrays } from 'diff';

export interface ChangedLines {
  /** The text of each added line, by its number in the new file. */
  added: Map<number, string>;
  removed: number;
}

/** Null where more than `limit` lines changed, which is found without working out the rest. */
export function changedLines(before: string, after: string, limit: number): ChangedLines | null {
  const parts = diffArrays(linesOf(before), linesOf(after), { maxEditLength: Math.max(limit, 1) });
  if (!parts) return null;
  const changed: ChangedLines = { added: new Map(), removed: 0 };
  let number = 0;
  for (const { added, removed, value } of parts) {
    if (removed) changed.removed += value.length;
    else if (added) for (const text of value) changed.added.set(++number, text);
    else number += value.length;
  }
  return changed;
}

function linesOf(text: string): string[] {
  return text ? text.replace(/\n$/, '').split('\n') : [];
}
