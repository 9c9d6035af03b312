import type { Patch } from '@bugbot/core';
import type { RegressionTests } from '@bugbot/proof/internal';
import type { Repository } from '@bugbot/workspace';
import type { Solution } from '../solve/solution.js';
import type { VerdictOf } from '../issues/verdict.js';

/** One group's accepted patch. */
export interface Fix {
  group: string;
  verdicts: VerdictOf<'fixed'>[];
  /** The tree that `patch` was made against. */
  on: string;
  patch: Patch;
  tests: RegressionTests;
  subject: string | null;
  /** The group whose patch fixes these issues too. Then `patch` holds only their tests. */
  fixedBy: string | null;
}

/** A fix, and the tree with it and all those under it. */
export interface Layer {
  fix: Fix;
  tree: string;
}

/** Nothing where the solution fixes no issue. */
export function fixOf({ group, patch, tests, subject, ...solution }: Solution, on: string): Fix[] {
  const verdicts = solution.verdicts.filter((verdict) => verdict.outcome === 'fixed');
  if (verdicts.length === 0 || !tests) return [];
  return [{ group, verdicts, on, patch, tests, subject, fixedBy: null }];
}

/** Lays each fix on those before it, leaving out any that conflicts. */
export async function stack(repository: Repository, base: string, fixes: Fix[]): Promise<Layer[]> {
  const layers: Layer[] = [];
  for (const fix of fixes) {
    const top = layers.at(-1)?.tree ?? base;
    const tree = await (top === fix.on
      ? repository.write(top, fix.patch)
      : repository.merge(top, fix.on, fix.patch, { keepBoth: fix.fixedBy !== null }));
    if (tree) layers.push({ fix, tree });
  }
  return layers;
}
