import type { Ran } from '../runners/run-tests.js';
import type { PreparedRecipe } from './prepared-recipe.js';
import type { Recipe } from './recipe.js';
import type { Trial } from './trial.js';

const NO_NAMES =
  'reported no passing test, by name, from a tracked test file. A command of your own must write JUnit XML in which each test has its file or class, and test-report must match it.';

/** Why a proposal whose trial went well still does not count: it could pass by running nothing. */
export async function proposalFault(
  prepared: PreparedRecipe,
  { testCommand, testFileCommand }: Recipe,
  trial: Trial,
): Promise<string | null> {
  const passingFile = (runs: Ran[]) =>
    runs
      .flatMap(({ tests }) => tests ?? [])
      .find(
        ({ status, file }) => status === 'passed' && prepared.base.sources.tracked.has(file ?? ''),
      )?.file;

  const tried = testCommand ? undefined : passingFile(trial.runs);
  const file = tried ?? passingFile(await prepared.runOnBase(null));
  if (!file) return `The suite ${NO_NAMES}`;
  if (!testFileCommand || passingFile(await prepared.runOnBase([file]))) return null;
  return `test-file-command, given ${file}, ${NO_NAMES}`;
}
