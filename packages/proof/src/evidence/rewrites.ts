import type { Ran } from '@bugbot/test-environment/internal';
import type { Rewrite } from './changed-tests.js';
import { resultsOf, type Result } from './results.js';

/**
 * The existing tests that the patch may have given another expectation, by key. `proven` went from
 * red to green, and `before` is their files as the base commit has them. A test that is merely
 * loosened still passes on the old code, so it is not among them.
 */
export function rewritesOf(
  proven: Map<string, Result>,
  before: Ran[],
  renamed: ReadonlySet<string>,
): Map<string, Rewrite> {
  const known = resultsOf(before.filter(({ tests }) => tests !== null));
  const added = [...proven].flatMap(([key, test]) => (known.has(key) ? [] : test));
  const rewrites = new Map<string, Rewrite>();
  for (const [key, old] of known) {
    const namesake = proven.get(key);
    const inItsPlace = renamed.has(key) ? added.filter(({ file }) => file === old.file) : [];
    const successors = namesake ? [namesake] : inItsPlace;
    if (old.status === 'passed' && successors.length > 0) rewrites.set(key, { old, successors });
  }
  return rewrites;
}

/** The tests that pass in `before`, and that `after` does not have. */
export function goneTests(before: Ran[], after: Ran[]): Map<string, Result> {
  const now = resultsOf(after);
  const known = resultsOf(before.filter(({ tests }) => tests !== null));
  return new Map([...known].filter(([key, { status }]) => status === 'passed' && !now.has(key)));
}
