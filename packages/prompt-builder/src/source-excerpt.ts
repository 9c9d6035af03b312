import { plainText, truncate, type Frame } from '@bugbot/core/internal';

const MAX_LINE_LENGTH = 160;

export interface Excerpt {
  /** Numbered lines of the current file, with `>` on the frame's own. */
  source: string[];
  /** Production's line, where the current file does not show it. */
  ran: string | null;
}

/** Production may lag the repository, so the excerpt follows a line that has moved. */
export function sourceExcerpt(
  frame: Frame,
  lines: string[] | undefined,
  radius: number,
  numberNow: number | null,
): Excerpt {
  const ran = frame.source.find(({ line }) => line === frame.line)?.text.trim() ?? '';
  const shown = ran ? truncate(ran, MAX_LINE_LENGTH) : null;
  if (!lines || frame.line === null) return { source: [], ran: shown };

  const found = ran ? nearestLine(lines, ran, numberNow ?? frame.line) : null;
  const centre = found ?? numberNow ?? frame.line;
  const first = Math.max(1, centre - radius);
  const source = lines.slice(first - 1, centre + radius).map((text, index) => {
    const number = first + index;
    const code = plainText(truncate(text, MAX_LINE_LENGTH));
    return `${number === centre ? '>' : ' '}${String(number).padStart(4)} | ${code}`.trimEnd();
  });
  return { source, ran: found === null ? shown : null };
}

function nearestLine(lines: string[], text: string, around: number): number | null {
  let nearest: number | null = null;
  for (const [index, line] of lines.entries()) {
    const isNearer = nearest === null || Math.abs(index + 1 - around) < Math.abs(nearest - around);
    if (isNearer && line.trim() === text) nearest = index + 1;
  }
  return nearest;
}
