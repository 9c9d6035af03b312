import type { Patch } from '@bugbot/core';
import {
  ecosystemOf,
  isNamedAsTest,
  isTestSide,
  type TestEnvironment,
} from '@bugbot/test-environment/internal';
import type { Repository } from '@bugbot/workspace';

const MAX_FOCUS_FILES = 5;

/** The commit before a team's fix, set up once for finding the crash, for every model and for judging. */
export interface Parent {
  commit: string;
  /** It holds nothing that came after `commit`. */
  repository: Repository;
  environment: TestEnvironment;
  /** Why the tests near the fix cannot run. */
  problem: string | null;
}

/** The files that pick the projects to set up: the fix's source files, and one of its tests. */
export function focusOfFix(teamPatch: Patch): string[] {
  const files = teamPatch.map(({ path }) => path);
  const sources = files.filter((file) => ecosystemOf(file) && !isTestSide(file));
  return [...sources.slice(0, MAX_FOCUS_FILES), ...files.filter(isNamedAsTest).slice(0, 1)];
}

/** A project whose tests do not run is no obstacle while the fix has another. */
export function problemOfParent(environment: TestEnvironment, focus: string[]): string | null {
  if (environment.runners.length === 0) return environment.problem;
  const problems = (focus.length > 0 ? focus : ['']).map((file) => environment.problemNear(file));
  return problems.includes(null) ? null : (problems[0] ?? null);
}
