/** A line of a diff, by its number on the sides that have it. */
interface DiffLine {
  old_line: number | null;
  new_line: number | null;
}

/** The hunk of a file's diff that holds a line, from its header to that line. Empty where none does. */
export function hunkUntil(diff: string, wanted: DiffLine): string {
  const lines = diff.split('\n');
  let start = -1;
  let [before, after] = [0, 0];
  for (const [index, line] of lines.entries()) {
    const header = /^@@ -(\d+)(?:,\d+)? \+(\d+)/.exec(line);
    if (header) [start, before, after] = [index, Number(header[1]), Number(header[2])];
    if (header || start === -1) continue;
    const oldLine = /^[ -]/.test(line) ? before++ : NaN;
    const newLine = /^[ +]/.test(line) ? after++ : NaN;
    if (wanted.new_line === null ? oldLine === wanted.old_line : newLine === wanted.new_line) {
      return lines.slice(start, index + 1).join('\n');
    }
  }
  return '';
}
