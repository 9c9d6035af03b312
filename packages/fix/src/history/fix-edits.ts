import { createHash } from 'node:crypto';
import type { Patch } from '@bugbot/core';
import type { NoteRecord } from '@bugbot/notes-store/internal';
import { textAfter } from '@bugbot/proof/internal';
import type { Repository } from '@bugbot/workspace';

const MAX_EDITS = 100;
/** As many as a hunk has. With fewer, it touches an end of its file. */
const CONTEXT = 3;
/** These stand for a file's two ends. */
const [START, END] = ['\0start', '\0end'];

/** A place that a fix changed, with a digest of its lines before and after. */
export type Edit = NonNullable<NoteRecord['edits']>[number];

/** The places that `patch` changes on top of `earlier`, by which a later run knows a revert. */
export async function fixEdits(
  repository: Repository,
  base: string,
  earlier: Patch,
  patch: Patch,
): Promise<Edit[]> {
  const from = await repository.write(base, earlier);
  const to = await repository.write(from, patch);
  const edits: Edit[] = [];
  for (const { path, status, hunks } of await repository.fileDiffs(from, to)) {
    const change = patch.findLast((one) => one.path === path);
    if (!change || status === 'renamed') continue;
    const fixed = textAfter(change);
    for (const { lines } of hunks.slice(0, MAX_EDITS - edits.length)) {
      const edit = editOf(lines, fixed);
      if (edit) edits.push({ path, ...edit });
    }
  }
  return edits;
}

/** Whether `text` has the lines that were digested, one after the other. */
export function hasLines(text: string, digest: string): boolean {
  const lines = significant([START, ...text.split('\n'), END]);
  const whole = lines.join('');
  const length = parseInt(digest, 10);
  let offset = 0;
  return lines.some((line) => {
    const passage = whole.slice(offset, offset + length);
    offset += line.length;
    return passage.endsWith('\n') && digestOf([passage.slice(0, -1)]) === digest;
  });
}

export function createsFile({ before }: Edit): boolean {
  return before === digestOf([START, END]);
}

/** With as few lines around it as tell the old code from all of the fixed file. */
function editOf(hunk: string[], fixed: string): Omit<Edit, 'path'> | null {
  const lines = hunk.filter((line) => !line.startsWith('\\'));
  const isChange = (line: string) => /^[+-]/.test(line);
  const [first, last] = [lines.findIndex(isChange), lines.findLastIndex(isChange)];
  const side = (part: string[], other: string) =>
    part.flatMap((line) => (line.startsWith(other) || !line.slice(1).trim() ? [] : line.slice(1)));
  const above = [...(first < CONTEXT ? [START] : []), ...side(lines.slice(0, first), '+')];
  const below = [
    ...side(lines.slice(last + 1), '+'),
    ...(lines.length - last <= CONTEXT ? [END] : []),
  ];
  const changed = lines.slice(first, last + 1);
  for (let around = 1; around <= CONTEXT; around++) {
    const digest = (other: string) =>
      digestOf([...above.slice(-around), ...side(changed, other), ...below.slice(0, around)]);
    const [before, after] = [digest('+'), digest('-')];
    if (!hasLines(fixed, before)) return { before, after };
  }
  return null;
}

/** The length comes first, so that a search hashes only passages of that length. */
function digestOf(lines: string[]): string {
  const passage = significant(lines).join('');
  return `${passage.length}:${createHash('sha256').update(passage).digest('hex').slice(0, 12)}`;
}

/** Blank lines and line ends do not count. Indentation does: in Python it can be the fix. */
function significant(lines: string[]): string[] {
  const trimmed = lines.map((line) => line.replace(/^\uFEFF/, '').trimEnd());
  return trimmed.filter(Boolean).map((line) => `${line}\n`);
}
