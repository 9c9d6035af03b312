import { formatNote, parseNote } from '@bugbot/notes-store/internal';
import { proseDigest, proseLines, splitNote } from '../../history/note-prose.js';

/** The paragraphs of a note that people wrote in, by the heading above them. */
export type PeoplesText = ReadonlyMap<string, readonly string[]>;

const HEADING = /^## (?:Findings|Proposed solution|Risks)$/;
const PRETTIER_MARK = /^<!-- prettier-ignore-(?:start|end) -->$/;

/** The paragraphs of `text` that have a line from `written`. Half a paragraph would not make sense. */
export function peoplesTextOf(text: string | null, written: ReadonlySet<string>): PeoplesText {
  const found = new Map<string, string[]>();
  let heading = '';
  let paragraph: string[] = [];
  let isFenced = false;
  for (const line of [...proseLines(text), null]) {
    if (line !== null && /^ {0,3}(?:```|~~~)/.test(line)) isFenced = !isFenced;
    const isProse = (one: string) => one !== '' && !HEADING.test(one) && !PRETTIER_MARK.test(one);
    if (line !== null && (isFenced || isProse(line))) {
      paragraph.push(line);
      continue;
    }
    if (paragraph.some((one) => one !== '' && written.has(one))) {
      const paragraphs = found.get(heading) ?? [];
      paragraphs.push(paragraph.join('\n'));
      found.set(heading, paragraphs);
    }
    paragraph = [];
    if (line !== null && HEADING.test(line)) heading = line;
  }
  return found;
}

/** `text` with each of people's paragraphs that it lacks, at the end of the same section. */
export function withPeoplesText(text: string, peoples: PeoplesText): string {
  const present = new Set(proseLines(text));
  let lines = text.split('\n');
  for (const [heading, paragraphs] of peoples) {
    const missing = paragraphs.filter((one) => !one.split('\n').every((it) => present.has(it)));
    if (missing.length === 0) continue;
    const start = lines.indexOf(heading);
    const isEnd = (line: string, at: number) =>
      start >= 0 && at > start && (HEADING.test(line) || PRETTIER_MARK.test(line));
    const end = lines.findIndex(isEnd);
    const [above, below] = end < 0 ? [lines, []] : [lines.slice(0, end), lines.slice(end)];
    const parts = [above.join('\n').trimEnd(), start < 0 ? heading : '', ...missing];
    lines = [...parts.filter(Boolean).join('\n\n').split('\n'), '', ...below];
  }
  return lines.join('\n');
}

/** Where a new note only says again what the old one does, people's own spelling of it stays. */
export function withOldProse(fresh: string, old: string, path: string): string {
  const isSame = proseDigest(formatNote(parseNote(old, path))) === proseDigest(fresh);
  return isSame ? `${splitNote(fresh).frontMatter}${splitNote(old).prose}` : fresh;
}
