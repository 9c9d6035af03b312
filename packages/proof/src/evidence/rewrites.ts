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
    if (old.status !== 'passed') continue;
    // Each renamed test takes the next new one of its file.
    const next = renamed.has(key) ? added.findIndex(({ file }) => file === old.file) : -1;
    const successor = next < 0 ? proven.get(key) : added.splice(next, 1)[0];
    if (successor) rewrites.set(key, { old, successor });
  }
  return rewrites;
}

/** The tests that pass in `before`, and that `after` does not have. */
export function goneTests(before: Ran[], after: Ran[]): Map<string, Result> {
  const now = resultsOf(after);
  const known = resultsOf(before.filter(({ tests }) => tests !== null));
  return new Map([...known].filter(([key, { status }]) => status === 'passed' && !now.has(key)));
}
