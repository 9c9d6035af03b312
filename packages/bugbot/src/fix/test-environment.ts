import { milliseconds, type Options } from '@bugbot/config/internal';
import { BugbotError } from '@bugbot/core';
import type { PrepareEnvironment } from '@bugbot/fix/internal';
import { prepareEnvironment } from '@bugbot/test-environment';
import type { Repository } from '@bugbot/workspace';
import type { JobContext } from '../job/job-context.js';
import { openSandbox } from '../job/open-sandbox.js';
import { rememberedRecipe, rememberRecipe } from './remembered-recipe.js';

/**
 * Checks the options at once. The sandbox and the dependencies wait until they are asked for. With
 * `past`, commands get nothing of the user's checkout, and do not see its `hidden` folders.
 */
export function testEnvironment(
  job: JobContext,
  options: Options,
  past?: { repository: Repository; hidden: string[] },
): PrepareEnvironment {
  const { testFileCommand, testReport, minEvidence } = options;
  if (testFileCommand && !testReport && minEvidence === 'reproduced') {
    throw new BugbotError(
      'setup',
      'min-evidence is reproduced, but the exit code of test-file-command shows at most tested. Set test-report, or lower min-evidence.',
    );
  }
  return async (request) => {
    const environment = await prepareEnvironment({
      ...job,
      ...request,
      ...(past && { repository: past.repository, installsAfresh: true }),
      remembered: [...(request.remembered ?? []), ...(await rememberedRecipe(job))],
      sandbox: await openSandbox(job, options, past?.hidden),
      commands: options,
      setupEnv: options.setupEnv,
      timeoutMs: milliseconds(options.testTimeout),
    });
    if (environment.recipe.origin === 'model') await rememberRecipe(job, environment.recipe.added);
    return environment;
  };
}
