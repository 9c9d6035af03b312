/** A line of a hunk. */
export interface DiffRow {
  sign: '+' | '-' | ' ';
  /** On a side that lacks the line, the number of the next one. */
  oldLine: number;
  newLine: number;
  /** Where it, and the header of its hunk, are among the lines of the diff. */
  index: number;
  header: number;
}

export function diffRows(diff: string): DiffRow[] {
  const rows: DiffRow[] = [];
  let [header, oldLine, newLine] = [-1, 0, 0];
  for (const [index, line] of diff.split('\n').entries()) {
    const starts = /^@@ -(\d+)(?:,\d+)? \+(\d+)/.exec(line);
    if (starts) [header, oldLine, newLine] = [index, Number(starts[1]), Number(starts[2])];
    const sign = line[0];
    if (header === -1 || (sign !== '+' && sign !== '-' && sign !== ' ')) continue;
    rows.push({ sign, oldLine, newLine, index, header });
    if (sign !== '+') oldLine++;
    if (sign !== '-') newLine++;
  }
  return rows;
}
