import { diffArrays } from 'diff';

/** Beyond this many changed lines, a diff would take quadratic time. */
const MAX_CHANGED_LINES = 2000;

interface Replacement {
  start: number;
  end: number;
  lines: string[];
}

/**
 * A three-way merge that, unlike git's, takes changes which touch without overlapping, such as a
 * test that is taken out and the one appended after it. Null on a conflict.
 */
export function mergeTouching(base: string, one: string, other: string): string | null {
  const lines = linesOf(base);
  const [ours, theirs] = [replacements(lines, linesOf(one)), replacements(lines, linesOf(other))];
  if (!ours || !theirs) return null;
  const parts: string[][] = [];
  let last: Replacement | undefined;
  for (const next of [...ours, ...theirs].sort((a, b) => a.start - b.start || a.end - b.end)) {
    // Two insertions at one place have no order.
    if (last && (next.start < last.end || next.end === last.start)) return null;
    parts.push(lines.slice(last?.end ?? 0, next.start), next.lines);
    last = next;
  }
  const merged = [...parts, lines.slice(last?.end ?? 0)].flat();
  return merged.slice(0, -1).every((line) => line.endsWith('\n')) ? merged.join('') : null;
}

function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

function replacements(before: string[], after: string[]): Replacement[] | null {
  const changes = diffArrays(before, after, { maxEditLength: MAX_CHANGED_LINES });
  if (!changes) return null;
  const found: Replacement[] = [];
  let at = 0;
  for (const { added, removed, value } of changes) {
    const start = at;
    if (!added) at += value.length;
    if (!added && !removed) continue;
    const open = found.at(-1)?.end === start ? found.pop() : undefined;
    const lines = [...(open?.lines ?? []), ...(added ? value : [])];
    found.push({ start: open?.start ?? start, end: at, lines });
  }
  return found;
}
