import {
  FailureCause,
  NO_CONNECTION,
  type Ran,
  type TestEnvironment,
} from '@bugbot/test-environment';
import type { TestTrouble } from './rejection.js';

const ADVICE = 'setup-command, build-command, test-env or pass-env can supply what is missing.';

/**
 * Why a patch's test could not work here whatever the patch, or null. `before` is the same test
 * files as the base commit has them.
 */
export function environmentFault(
  environment: TestEnvironment,
  trouble: TestTrouble,
  { crashFiles, before }: { crashFiles: string[]; before: Ran[] },
): string | null {
  const [known] = [...crashFiles, ''].flatMap((file) => environment.problemNear(file) ?? []);
  if (known) return known;

  const [unloaded] = before.flatMap((ran) => ran.unloaded);
  const cutOff = before
    .flatMap(({ tests }) => tests ?? [])
    .find(({ failure }) => NO_CONNECTION.test(failure ?? ''))?.failure;
  if (trouble.kind === 'fails') {
    if (!cutOff || !NO_CONNECTION.test(trouble.message)) return null;
    return FailureCause.in(cutOff, 'offline').describe(
      'These tests fail on the base commit too',
      ADVICE,
    );
  }
  if (!unloaded) return environment.setUpFailure;
  const event = `${unloaded.file ?? 'The test file'} does not load on the base commit either`;
  return FailureCause.in(unloaded.message, 'offline').describe(event, ADVICE);
}
