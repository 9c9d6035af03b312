import type { ProjectFiles } from '../project-files.js';
import type { TestRunner } from '../runners/test-runner.js';
import type { TestCommands } from '../recipes/recipe.js';
import { commandRunners } from '../runners/command-runners.js';
import type { ProjectRoot } from './project-roots.js';

/** The first runner that can run a file is the right one for it. */
export function runnersOf(
  project: ProjectFiles,
  roots: ProjectRoot[],
  commands: TestCommands,
): TestRunner[] {
  const detected = roots
    .flatMap(({ runners }) => runners)
    .sort((a, b) => b.dir.length - a.dir.length);
  const custom = commandRunners(project, commands, detected);
  if (!commands.testCommand) return [...custom, ...detected];
  // With both commands, nothing is left for a detected runner to do.
  if (commands.testFileCommand) return custom;
  const spare = detected.map((each) => ({
    ...each,
    hasSuite: false,
    hasSpareSuite: each.hasSuite,
  }));
  return [...custom, ...spare];
}
