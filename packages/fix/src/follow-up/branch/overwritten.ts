import type { Repository } from '@bugbot/workspace';
import type { Delta } from './lay.js';

/** The files in which `change` takes away a line that one of `peoples` changes added. */
export async function overwrittenFiles(
  repository: Repository,
  peoples: Delta[],
  change: Delta,
): Promise<string[]> {
  if (peoples.length === 0) return [];
  const theirs = new Set<string>();
  for (const { from, to } of peoples) {
    for (const { path, hunks } of await repository.fileDiffs(from, to)) {
      for (const line of changedLines(hunks, '+')) theirs.add(`${path}\0${line}`);
    }
  }
  return (await repository.fileDiffs(change.from, change.to)).flatMap(({ path, hunks }) => {
    const moved = new Set(changedLines(hunks, '+'));
    const isLost = (line: string) => !moved.has(line) && theirs.has(`${path}\0${line}`);
    return changedLines(hunks, '-').some(isLost) ? path : [];
  });
}

/** A line with no word in it, such as a closing bracket, could be anybody's. */
function changedLines(hunks: { lines: string[] }[], sign: '+' | '-'): string[] {
  return hunks
    .flatMap(({ lines }) => lines)
    .filter((line) => line.startsWith(sign) && /[\p{L}\d]/u.test(line))
    .map((line) => line.slice(1).trim());
}
