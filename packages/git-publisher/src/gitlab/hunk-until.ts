import { diffRows } from './diff-rows.js';

/** A line of a diff, by its number on the sides that have it. */
interface DiffLine {
  old_line: number | null;
  new_line: number | null;
}

/** The hunk of a file's diff that holds a line, from its header to that line. Empty where none does. */
export function hunkUntil(diff: string, wanted: DiffLine): string {
  const row = diffRows(diff).find(({ sign, oldLine, newLine }) =>
    wanted.new_line === null
      ? sign !== '+' && oldLine === wanted.old_line
      : sign !== '-' && newLine === wanted.new_line,
  );
  return row
    ? diff
        .split('\n')
        .slice(row.header, row.index + 1)
        .join('\n')
    : '';
}
