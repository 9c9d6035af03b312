import type { Repository } from '@bugbot/workspace';
import type { BranchState } from './branch-state.js';
import type { Delta } from './lay.js';

/** The files in which `change` takes away a line that a person's commit added. */
export async function overwrittenFiles(
  repository: Repository,
  { peoplesDeltas, peoplesMerges }: BranchState,
  change: Delta,
): Promise<string[]> {
  if (peoplesDeltas.length + peoplesMerges.length === 0) return [];
  const theirs = new Set<string>();
  for (const { from, to } of peoplesDeltas) {
    for (const { path, hunks } of await repository.fileDiffs(from, to)) {
      for (const line of changedLines(hunks, '+')) theirs.add(`${path}\0${line}`);
    }
  }
  const overwritten: string[] = [];
  for (const { path, hunks } of await repository.fileDiffs(change.from, change.to)) {
    const moved = new Set(changedLines(hunks, '+'));
    const lost = changedLines(hunks, '-').filter((line) => !moved.has(line));
    if (lost.length === 0) continue;
    const merged = await writtenInMerges(repository, peoplesMerges, path);
    if (lost.some((line) => merged.has(line) || theirs.has(`${path}\0${line}`)))
      overwritten.push(path);
  }
  return overwritten;
}

/** The lines of a file that a merge has and none of its parents, as after a conflict. */
async function writtenInMerges(
  repository: Repository,
  merges: BranchState['peoplesMerges'],
  path: string,
): Promise<Set<string>> {
  const linesIn = async (commit: string) =>
    (await repository.readText(commit, path))?.split('\n').map((line) => line.trim()) ?? [];
  const written = new Set<string>();
  for (const { id, parents } of merges) {
    const known = new Set((await Promise.all(parents.map(linesIn))).flat());
    for (const line of await linesIn(id)) if (!known.has(line)) written.add(line);
  }
  return written;
}

/** A line with no word in it, such as a closing bracket, could be anybody's. */
function changedLines(hunks: { lines: string[] }[], sign: '+' | '-'): string[] {
  return hunks
    .flatMap(({ lines }) => lines)
    .filter((line) => line.startsWith(sign) && /[\p{L}\d]/u.test(line))
    .map((line) => line.slice(1).trim());
}
