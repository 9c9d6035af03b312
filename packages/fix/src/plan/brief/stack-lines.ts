import type { CrashEvent } from '@bugbot/core';

const MAX_LINES = 3;

export interface StackLine {
  path: string;
  line: number;
  /** What production ran there, where the event says. */
  code: string | null;
}

/** The tracked lines nearest to a crash, innermost first. */
export function stackLines({ exceptions }: CrashEvent): StackLine[] {
  const lines = new Map<string, StackLine>();
  for (const { path, line, source } of exceptions.flatMap(({ frames }) => frames).reverse()) {
    if (path === null || line === null || lines.has(`${path}:${line}`)) continue;
    const code = source.find((one) => one.line === line)?.text.trim() ?? '';
    lines.set(`${path}:${line}`, { path, line, code: code === '' ? null : code });
  }
  return [...lines.values()].slice(0, MAX_LINES);
}

/** Where `text` has the line: at its number, or else at the nearest that reads the same. */
export function numberIn(text: string | null, { line, code }: StackLine): number | null {
  const lines = text?.split('\n') ?? [];
  if (code === null) return lines[line - 1] === undefined ? null : line;
  // An SDK cuts a long line, and redaction puts a name in brackets where it takes something out.
  const [start = ''] = code.split(/ ?\{snip\}|…|\[[a-z -]{2,20}\]/, 1);
  const here = lines[line - 1]?.trim();
  if (here === code || (start !== code && start !== '' && here?.startsWith(start))) return line;
  const same = lines.flatMap((one, index) => (one.trim() === code ? index + 1 : []));
  return same.sort((one, other) => Math.abs(one - line) - Math.abs(other - line))[0] ?? null;
}
