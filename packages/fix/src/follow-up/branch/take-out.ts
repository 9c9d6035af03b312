import type { Repository } from '@bugbot/workspace';
import { isFix, type BranchEntry, type BranchState } from './branch-state.js';
import { filesAsIn, lay, pathsOf } from './lay.js';

/** A branch without some of its entries. */
interface TakenOut {
  tree: string;
  kept: BranchEntry[];
  /** Those asked for, and the fixes that cannot stand without them. */
  gone: BranchEntry[];
  /** Where other commits changed the same lines. `tree` has the base's version of these files. */
  entangled: string[];
}

export async function takeOut(
  repository: Repository,
  { entries, base, tree, steps }: BranchState,
  shortIds: readonly string[],
): Promise<TakenOut> {
  const gone = entries.filter((entry) => entry.shortIds.some((one) => shortIds.includes(one)));
  const kept = entries.filter((entry) => !gone.includes(entry));
  if (!gone.some(isFix)) return { tree, kept, gone, entangled: [] };
  if (steps === null) {
    const rest = await restack(repository, base, kept, { mayTouch: true });
    return { ...rest, gone: [...gone, ...rest.gone], entangled: [] };
  }

  const entangled = new Set(gone.flatMap(({ amended }) => amended));
  let undone = tree;
  for (const { from, to } of gone.flatMap(({ deltas }) => deltas).reverse()) {
    const laid = await lay(repository, undone, { from: to, to: from }, { mayTouch: true });
    undone = laid.tree;
    for (const path of laid.conflicts) entangled.add(path);
  }
  const reset = await filesAsIn(repository, base, [...entangled]);
  return { tree: await repository.write(undone, reset), kept, gone, entangled: [...entangled] };
}

/** Lays the entries on `base`, one on the other. One that conflicts is left out. */
export async function restack(
  repository: Repository,
  base: string,
  entries: BranchEntry[],
  options: { mayTouch: boolean },
): Promise<Omit<TakenOut, 'entangled'>> {
  let tree = await repository.write(base, []);
  const kept: BranchEntry[] = [];
  const gone: BranchEntry[] = [];
  for (const entry of entries) {
    const [delta] = entry.deltas;
    const laid = delta && (await lay(repository, tree, delta, options));
    if (!laid) kept.push(entry);
    else if (laid.conflicts.length > 0) gone.push(entry);
    else {
      kept.push({ ...entry, deltas: [{ from: tree, to: laid.tree }] });
      tree = laid.tree;
    }
  }
  return { tree, kept, gone };
}

/** The issues of the entries that change any of these files. */
export async function issuesTouching(
  repository: Repository,
  entries: BranchEntry[],
  files: string[],
): Promise<string[]> {
  const touching = entries.map(async ({ shortIds, deltas }) =>
    (await pathsOf(repository, deltas)).some((path) => files.includes(path)) ? shortIds : [],
  );
  return (await Promise.all(touching)).flat();
}
