import { groupBy } from '@bugbot/core/internal';
import { holds } from '../folders.js';
import type { ProjectFiles } from '../project-files.js';
import type { TestRunner } from '../runners/test-runner.js';
import type { Ecosystem } from './ecosystem.js';
import { ecosystemOf, ECOSYSTEMS } from './ecosystems.js';

/** A folder with dependencies of its own. `dir` is empty for the top. */
export interface ProjectRoot {
  ecosystem: Ecosystem;
  dir: string;
  runners: TestRunner[];
}

const MAX_UNFOCUSED_ROOTS = 8;

/** Outermost first. A runner outside every root of its ecosystem makes its folder one. */
export async function findRoots(project: ProjectFiles): Promise<ProjectRoot[]> {
  const found = await Promise.all(
    ECOSYSTEMS.map(async (ecosystem) => {
      const dirs = (await ecosystem.roots(project)).toSorted((a, b) => a.length - b.length);
      const owned = groupBy(
        await ecosystem.runners(project),
        ({ dir }) => dirs.findLast((each) => holds(each, dir)) ?? dir,
      );
      const all = [...new Set([...dirs, ...owned.keys()])];
      return all.map((dir) => ({ ecosystem, dir, runners: owned.get(dir) ?? [] }));
    }),
  );
  return found.flat().sort((a, b) => a.dir.length - b.dir.length);
}

/** The roots that matter to any of these files. */
export function rootsInFocus(roots: ProjectRoot[], focus: readonly string[]): ProjectRoot[] {
  const chosen = new Set(focus.flatMap((file) => rootsOf(roots, file)));
  return roots.filter((root) => chosen.has(root));
}

/**
 * The roots of the file's own ecosystem that hold it, else the outermost of that ecosystem. An empty
 * path stands for the repository as a whole.
 */
export function rootsOf(roots: ProjectRoot[], file: string): ProjectRoot[] {
  if (file === '') return outermost(roots);
  const ecosystem = ecosystemOf(file);
  const candidates = roots.filter((root) => !ecosystem || root.ecosystem === ecosystem);
  const holders = candidates.filter(({ dir }) => holds(dir, file));
  return holders.some(({ runners }) => runners.length > 0) ? holders : outermost(candidates);
}

/** Those with a suite, where any has one: a demo's or a script's manifest is no test project. */
function outermost(roots: ProjectRoot[]): ProjectRoot[] {
  const tested = roots.filter(({ runners }) => runners.some(({ hasSuite }) => hasSuite));
  const chosen = (
    tested.length > 0 ? tested : roots.filter(({ runners }) => runners.length > 0)
  ).slice(0, MAX_UNFOCUSED_ROOTS);
  // An outer root may install what an inner one's tests use.
  return roots.filter((root) =>
    chosen.some(({ ecosystem, dir }) => ecosystem === root.ecosystem && holds(root.dir, dir)),
  );
}
