import { mkdir, mkdtemp, realpath } from 'node:fs/promises';
import path from 'node:path';
import type { Patch } from '@bugbot/core';
import { detectChecks } from './checks/detect-checks.js';
import { formatPatch } from './checks/format-patch.js';
import { projectChecks, relevantChecks } from './checks/project-checks.js';
import type { EnvironmentOptions } from './environment-options.js';
import { chooseRecipe } from './recipes/choose-recipe.js';
import type { RecipeAttempt } from './recipes/recipe-attempts.js';
import { NO_RUNNER } from './recipes/trial.js';
import { openBaseCommit, type BaseCommit } from './set-up/base-commit.js';
import type { TestEnvironment } from './test-environment.js';

/** A broken project is a `problem` of the result. Only an abort or a broken sandbox rejects. */
export async function prepareEnvironment(options: EnvironmentOptions): Promise<TestEnvironment> {
  await mkdir(options.scratch, { recursive: true });
  const scratch = await mkdtemp(path.join(await realpath(options.scratch), 'environment-'));
  const base = await openBaseCommit({ ...options, scratch });
  try {
    return await environmentOf(base, await chooseRecipe(base));
  } catch (error) {
    await base.close();
    throw error;
  }
}

async function environmentOf(base: BaseCommit, chosen: RecipeAttempt): Promise<TestEnvironment> {
  const { options, roots } = base;
  const { project } = base.sources;
  const { recipe, prepared, trial } = chosen;
  const { runners, broken, setUp } = prepared;
  const problems = [
    ...trial.problems.values(),
    ...[...broken.values()].map((problem) => setUp.failure ?? problem),
    ...(runners.length + broken.size === 0 ? [NO_RUNNER] : []),
  ];
  if (setUp.failure !== null && problems.length === 0) {
    options.onProgress({ type: 'warning', message: setUp.failure });
  }

  const open = (patch: Patch, how?: { readOnly?: boolean }) => prepared.open(patch, how);
  const givenChecks = options.commands.checkCommands;
  const checkCommands = givenChecks ?? (await detectChecks(project, roots));
  const checks = projectChecks({ ...options, commands: checkCommands, open });
  return {
    runners,
    problem: [...new Set(problems)].join('\n\n') || null,
    setUpFailure: setUp.failure,
    buildCommand: prepared.build?.command ?? null,
    checkCommands,
    recipe,
    checksFor: (files) => givenChecks ?? relevantChecks(checkCommands, files),
    problemNear: (file) => trial.problems.get(file) ?? null,
    runOnBase: (files, watch) => prepared.runOnBase(files, watch),
    runSelected: (selections) => prepared.runSelected(selections),
    quickSuite: () => prepared.quickSuite(),
    check: (name, box, files) => checks.run(name, box, givenChecks ? undefined : files),
    format: (patch, under) => formatPatch({ ...options, project, roots, open }, patch, under),
    open,
    close: () => base.close(),
  };
}
