import { hideSecrets, plainText, truncate } from '@bugbot/core/internal';

const MAX_FILES = 30;
const MAX_LINES = 300;
const MAX_LINE_LENGTH = 300;
const FILE_START = '\ndiff --git ';

interface ShownFile {
  path: string;
  added: number;
  removed: number;
  /** The start of its hunks, each line with git's first character. None for a binary or empty file. */
  lines: string[];
  moreLines: number;
}

export interface ShownDiff {
  files: ShownFile[];
  moreFiles: number;
}

/** Git's diff, with no renames, for people to read. Each file is cut alone, so that a lockfile hides no other. */
export function diffByFile(diff: string, secrets: readonly string[]): ShownDiff {
  const files = `\n${diff}`.split(FILE_START).slice(1);
  return {
    files: files.slice(0, MAX_FILES).map((text) => shownFile(text, secrets)),
    moreFiles: Math.max(0, files.length - MAX_FILES),
  };
}

function shownFile(text: string, secrets: readonly string[]): ShownFile {
  const [names = '', ...rest] = text.split('\n');
  const start = rest.findIndex((line) => line.startsWith('@@'));
  const lines = start === -1 ? [] : rest.slice(start).filter(Boolean);
  const count = (sign: string) => lines.filter((line) => line.startsWith(sign)).length;
  const safe = (line: string) =>
    truncate(hideSecrets(plainText(line).replaceAll('\n', ''), secrets), MAX_LINE_LENGTH);
  return {
    path: safe(pathOf(names)),
    added: count('+'),
    removed: count('-'),
    lines: lines.slice(0, MAX_LINES).map((line) => line.charAt(0) + safe(line.slice(1))),
    moreLines: Math.max(0, lines.length - MAX_LINES),
  };
}

/** Git writes `a/NAME b/NAME`, and puts both in quotes where it has escaped a character. */
function pathOf(names: string): string {
  const first = names.slice(0, (names.length - 1) / 2);
  return first.startsWith('"') ? first.slice('"a/'.length, -1) : first.slice('a/'.length);
}
