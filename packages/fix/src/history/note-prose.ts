import { createHash } from 'node:crypto';

const FRONT_MATTER = /^\uFEFF?\s*---\r?\n[^]*?\n---[ \t]*(?:\r?\n|$)/;

/** A note's front matter and all that follows it, as they are written. */
export function splitNote(text: string): { frontMatter: string; prose: string } {
  const frontMatter = FRONT_MATTER.exec(text)?.[0] ?? '';
  return { frontMatter, prose: text.slice(frontMatter.length) };
}

/** The lines under the front matter, without line ends. */
export function proseLines(text: string | null): string[] {
  const { prose } = splitNote(text ?? '');
  return prose.split('\n').map((line) => line.trimEnd());
}

/** By this, a note in a commit that a person amended or rebased is known to be unedited. */
export function proseDigest(text: string): string {
  const prose = proseLines(text).join('\n').trim();
  return createHash('sha256').update(prose).digest('hex').slice(0, 12);
}
