import { writeText, type FileChange, type Patch } from '@bugbot/core/internal';
import { textAfter } from '@bugbot/proof/internal';
import type { Repository } from '@bugbot/workspace';
import { proseLines } from '../../history/note-prose.js';
import { isFix, type BranchState, type Step } from './branch-state.js';
import { filesAsIn } from './lay.js';
import { peoplesTextOf, withOldProse, withPeoplesText } from './peoples-text.js';
import { shortIdOfNote } from './read-branch.js';

export interface BranchCommits {
  /** What the first commit goes on: the base where the branch is rewritten, and else its head. */
  parent: string;
  isRewrite: boolean;
  /** Their trees hold the notes too. */
  commits: Step[];
}

/** Puts each note in its issue's last commit, with what people wrote in its earlier version. */
export async function branchCommits(
  repository: Repository,
  state: BranchState,
  given: Patch,
): Promise<BranchCommits> {
  const { head, base, notes, entries } = state;
  const isRewrite = state.steps === null;
  const parent = isRewrite ? base : head;
  const fresh = new Map(given.map((change) => [shortIdOfNote(change.path), change]));
  const pathOf = (shortId: string) => notes.get(shortId)?.path ?? fresh.get(shortId)?.path;
  const staying = entries.flatMap(({ shortIds }) => shortIds);
  const steps = state.steps ?? stepsOfRewrite(state);
  const unplaced = staying.filter(
    (one) => fresh.has(one) && !steps.some(({ shortIds }) => shortIds.includes(one)),
  );
  const about = { subject: null, message: null, merged: null };
  const last: Step = { ...about, kind: 'note', shortIds: unplaced, tree: state.tree };

  const paths = [...notes.values()].map(({ path }) => path);
  const standing = new Map(
    (isRewrite ? [] : await filesAsIn(repository, head, paths)).map((one) => [one.path, one]),
  );
  const commits: Step[] = [];
  let before = await repository.write(parent, []);
  for (const step of unplaced.length > 0 ? [...steps, last] : steps) {
    for (const shortId of step.shortIds) {
      const path = pathOf(shortId);
      if (!path) continue;
      const note = { shortId, path, fresh: fresh.get(shortId), isDropped: step.kind === 'drop' };
      standing.set(path, await noteAfter(repository, state, note));
    }
    const tree = await repository.write(step.tree, [...standing.values()]);
    if (tree === before && step.kind === 'note') continue;
    commits.push({ ...step, tree });
    before = tree;
  }
  return { parent, isRewrite, commits };
}

function stepsOfRewrite({ entries, base }: BranchState): Step[] {
  let tree = base;
  return entries.map((entry) => {
    const { shortIds, subject, message, deltas } = entry;
    tree = deltas[0]?.to ?? tree;
    return { kind: isFix(entry) ? 'fix' : 'note', shortIds, subject, message, tree, merged: null };
  });
}

async function noteAfter(
  repository: Repository,
  { notes, base, headBase }: BranchState,
  wanted: { shortId: string; path: string; fresh: FileChange | undefined; isDropped: boolean },
): Promise<FileChange> {
  const { shortId, path, fresh, isDropped } = wanted;
  const old = notes.get(shortId);
  const [onBase, onOldBase] = await Promise.all([
    repository.readText(base, path),
    repository.readText(headBase, path),
  ]);
  const known = new Set(proseLines(onOldBase));
  const addedOnBase = new Set(proseLines(onBase).filter((line) => !known.has(line)));
  const kept = fresh ? withOldProse(textAfter(fresh), old?.text ?? '', path) : old?.text;
  let text = (isDropped ? onBase : kept) ?? '';
  text = withPeoplesText(text, old?.peoplesText ?? new Map());
  text = withPeoplesText(text, peoplesTextOf(onBase, addedOnBase));
  return text === '' ? { action: 'delete', path } : writeText(path, text);
}
