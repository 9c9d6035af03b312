export interface LaterLine {
  /** For a removed line, the one that followed it. */
  line: number;
  fate: 'kept' | 'changed' | 'removed';
}

const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;

/** What a diff with no context makes of a line of its old side. */
export function lineAfter(diff: string, line: number): LaterLine {
  let shift = 0;
  for (const text of diff.split('\n')) {
    const [header, oldStart, oldCount = 1, newStart, newCount = 1] = HUNK_HEADER.exec(text) ?? [];
    if (header === undefined) continue;
    const [removed, added] = [Number(oldCount), Number(newCount)];
    // An empty side is numbered by the line before it.
    const offset = line - Number(oldStart) - (removed === 0 ? 1 : 0);
    if (offset < 0) break;
    if (offset < removed) {
      return added === 0
        ? { line: Number(newStart) + 1, fate: 'removed' }
        : { line: Number(newStart) + Math.min(offset, added - 1), fate: 'changed' };
    }
    shift += added - removed;
  }
  return { line: line + shift, fate: 'kept' };
}
