import path from 'node:path';
import type { Patch } from '@bugbot/core';
import { textAfter } from '@bugbot/proof/internal';
import type { Box } from '@bugbot/sandbox';
import { ecosystemOf, isTestSide } from '@bugbot/test-environment/internal';
import type { Parent } from './parent.js';

/** A shorter line, such as `return None`, is in every project. */
const MIN_LINE_LENGTH = 16;
const MAX_LINES = 40;
const MAX_FILES = 20;
/** The lines to look for arrive on standard input, and the arguments are tests for `find`. */
const SEARCH = `cat >"$HOME/lines"
find / \\( -path /proc -o -path /sys -o -path /dev \\) -prune -o -type f \\( "$@" \\) \\
  -exec grep -HoaZFf "$HOME/lines" {} + 2>/dev/null`;

/** How a source file with the team's fix is recognised. */
interface FixedFile {
  name: string;
  added: string[];
  kept: string[];
}

/**
 * The path of a copy of the fixed code that an agent could read, as in a later release that is
 * installed on the machine or among the dependencies. Null without a sandbox, which hides nothing.
 */
export async function findInstalledCopy(
  parent: Parent,
  teamPatch: Patch,
  signal: AbortSignal,
): Promise<string | null> {
  const files = await fixedFiles(parent, teamPatch);
  if (files.length === 0) return null;
  const tracked = new Set(await parent.repository.files(parent.commit));
  const checkout = await parent.environment.open([], { readOnly: true });
  try {
    const { box } = checkout;
    if (!box.contained) return null;
    for (const [file, lines] of await search(box, files, signal)) {
      const hasMost = (some: string[]) => some.filter((l) => lines.has(l)).length > some.length / 2;
      const isCopy = ({ name, added, kept }: FixedFile) =>
        name === path.basename(file) && hasMost(added) && hasMost([...added, ...kept]);
      if (!tracked.has(path.relative(box.workdir, file)) && files.some(isCopy)) return file;
    }
    return null;
  } finally {
    await checkout.close();
  }
}

async function fixedFiles({ repository, commit }: Parent, teamPatch: Patch): Promise<FixedFile[]> {
  const sources = teamPatch.filter((one) => ecosystemOf(one.path) && !isTestSide(one.path));
  const files = sources.slice(0, MAX_FILES).map(async (change) => {
    const before = (await repository.readText(commit, change.path)) ?? '';
    const lines = [
      ...new Set(
        textAfter(change)
          .split('\n')
          .map((line) => line.trim()),
      ),
    ];
    const long = lines.filter((line) => line.length >= MIN_LINE_LENGTH).slice(0, 10_000);
    return {
      name: path.basename(change.path),
      added: long.filter((line) => !before.includes(line)).slice(0, MAX_LINES),
      kept: long.filter((line) => before.includes(line)).slice(0, MAX_LINES),
    };
  });
  return (await Promise.all(files)).filter(({ added }) => added.length > 0);
}

/** Which of the lines each file of the same name holds. */
async function search(box: Box, files: FixedFile[], signal: AbortSignal) {
  const found = new Map<string, Set<string>>();
  const names = files.flatMap(({ name }) => ['-o', '-name', name.replace(/[*?[\\]/g, '\\$&')]);
  await box.run({
    program: 'sh',
    args: ['-c', SEARCH, 'sh', ...names.slice(1)],
    input: `${files.flatMap(({ added, kept }) => [...added, ...kept]).join('\n')}\n`,
    signal,
    onLine(match) {
      const [file = '', line = ''] = match.split('\0');
      found.set(file, (found.get(file) ?? new Set<string>()).add(line));
    },
  });
  return found;
}
