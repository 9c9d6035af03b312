import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import type { Environment } from '@bugbot/core';
import { contains, MODEL_PROVIDERS } from '@bugbot/sandbox/internal';

/**
 * Tells whether a path of the checkout at `root` holds a cloud's credential. Every cloud counts,
 * chosen or not: a job may have signed in to one for another step.
 */
export function credentialFileTest(root: string, env: Environment): (file: string) => boolean {
  const clouds = MODEL_PROVIDERS.flatMap(({ keyless }) =>
    typeof keyless === 'object' ? keyless : [],
  );
  const checkout = realpathSync(root);
  const named = realPaths(clouds.flatMap((cloud) => cloud.files(env))).filter(
    (name) => !contains(name, checkout),
  );
  return (file) =>
    named.some((name) => contains(name, path.join(checkout, file))) ||
    clouds.some(({ fileName }) => fileName?.test(path.basename(file)));
}

/** Of those that exist. */
export function realPaths(names: string[]): string[] {
  return names.filter((name) => existsSync(name)).map((name) => realpathSync(name));
}
