import { stripVTControlCharacters } from 'node:util';
import { cutAtWord } from './cut-at-word.js';

const MAX_LENGTH = 20_000;
const MAX_LINE_LENGTH = 2000;
/** How far from the end the last error is looked for, in characters. */
const WINDOW = 1_000_000;

export type LogChunks = AsyncIterable<string> | Iterable<string>;

/** The end of a job's log, in bounded memory. `untilFailure` takes out what the host's runner adds. */
export async function logEnd(
  chunks: LogChunks,
  untilFailure: (lines: string[]) => string[],
): Promise<string> {
  let window = '';
  let isCut = false;
  for await (const chunk of chunks) {
    window += chunk;
    if (window.length <= 2 * WINDOW) continue;
    window = window.slice(-WINDOW);
    isCut = true;
  }

  const kept: string[] = [];
  let length = 0;
  for (const line of untilFailure(window.split('\n').slice(isCut ? 1 : 0)).reverse()) {
    const plain = plainLine(line);
    length += plain.length + 1;
    if (length > MAX_LENGTH) break;
    kept.push(plain);
  }
  return kept.reverse().join('\n').trimEnd();
}

function plainLine(line: string): string {
  const text = line.trimEnd();
  // A progress bar draws its line again after each carriage return.
  const drawn = text.slice(text.lastIndexOf('\r') + 1);
  return stripVTControlCharacters(cutAtWord(drawn, MAX_LINE_LENGTH));
}
