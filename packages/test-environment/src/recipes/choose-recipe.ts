import * as v from 'valibot';
import { ciRecipes } from '../ci/ci-recipes.js';
import type { BaseCommit } from '../set-up/base-commit.js';
import type { ChosenRecipe } from '../test-environment.js';
import { RecipeAttempts, type RecipeAttempt } from './recipe-attempts.js';
import { configLines, RecipeSchema, type Recipe } from './recipe.js';

const MAX_PROPOSALS = 3;

/**
 * Tries the options with detection, then what the CI files say, then a proposal: a remembered one
 * before a new one. Each fills only what the options leave unset, and counts only if it runs.
 */
export async function chooseRecipe(base: BaseCommit): Promise<RecipeAttempt> {
  const { commands, remembered = [] } = base.options;
  const attempts = new RecipeAttempts(base);
  const hasOptions = configLines(commands) !== '';
  await attempts.try(hasOptions ? OPTIONS : DETECTION, {});
  if (!attempts.allPass) await tryCiFiles(base, attempts);
  for (const recipe of remembered) {
    if (!attempts.allPass) await attempts.try(REMEMBERED, recipe);
  }
  await tryProposals(base, attempts);
  return attempts.best;
}

type RecipeOrigin = Pick<ChosenRecipe, 'origin' | 'source'>;
const OPTIONS: RecipeOrigin = { origin: 'options', source: 'the options' };
const DETECTION: RecipeOrigin = { origin: 'detection', source: 'detection' };
const REMEMBERED: RecipeOrigin = {
  origin: 'remembered',
  source: "a model's proposal from an earlier run",
};
const MODEL: RecipeOrigin = { origin: 'model', source: "a model's proposal" };

/** A job's variables, then its install steps too, then its test step: no more than is needed. */
async function tryCiFiles({ sources, roots }: BaseCommit, attempts: RecipeAttempts): Promise<void> {
  for (const job of await ciRecipes(sources.project, roots)) {
    const { source, env, setupCommand, testCommand, needsInstall: keepsInstalls } = job;
    const from: RecipeOrigin = { origin: 'ci', source: `the CI file ${source}` };
    const testEnv = Object.entries(env).map((variable) => variable.join('='));
    // Variables cost no install, so they are worth a try where only some tests fail.
    if (!attempts.allPass) await attempts.try(from, { testEnv });
    const fuller: Recipe[] = [
      { testEnv, setupCommand },
      { testEnv, setupCommand, testCommand },
    ];
    for (const recipe of fuller) {
      if (attempts.canImprove) await attempts.try(from, recipe, { keepsInstalls });
    }
  }
}

async function tryProposals(base: BaseCommit, attempts: RecipeAttempts): Promise<void> {
  const { propose, commands, onProgress } = base.options;
  // Notes quote events, which anyone can write.
  const withoutNotes = base.sources.project.files
    .filter((path) => /^\.bugbot\/.*\.md$/.test(path))
    .map((path) => ({ action: 'delete', path }) as const);
  for (let round = 0; propose && attempts.canImprove && round < MAX_PROPOSALS; round++) {
    onProgress({
      type: 'info',
      message: 'The tests do not run yet. Asking the model for a recipe.',
    });
    const { box, close } = await base
      .pool(base.linked, {})
      .open(withoutNotes, { readOnly: true, services: false });
    const request = { box, fixed: configLines(commands), tried: attempts.failures };
    const proposal = await propose(request).finally(close);
    if (!proposal) return;
    const checked = v.safeParse(RecipeSchema, proposal);
    if (!checked.success) attempts.refuse(proposal, v.summarize(checked.issues));
    else if (!(await attempts.try(MODEL, checked.output))) return;
  }
}
