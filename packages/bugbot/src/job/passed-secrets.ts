import type { Options } from '@bugbot/config';
import { BugbotError, pickVariables } from '@bugbot/core/internal';
import { cloudIdentity, hideCloudSecrets } from '../models/model-access.js';
import type { JobContext } from './job-context.js';

/** Shorter values, such as `postgres`, are words that honest text and code hold too. */
const MIN_SECRET_LENGTH = 12;

/**
 * The values that the options let into the sandbox and that look secret, to be kept out of all that
 * is published. Throws where one is a credential of bugbot's own.
 */
export function passedSecrets(job: JobContext, options: Options): string[] {
  hideCloudSecrets(job, options);
  // Set-up has the network, so the address of a cloud's credentials is as good as they are.
  const ofCloud = cloudIdentity(job, options)?.variables ?? [];
  return [
    ...secretsAmong(job, 'pass-env', options.passEnv, ofCloud),
    ...secretsAmong(job, 'setup-env', options.setupEnv, ofCloud),
  ];
}

function secretsAmong(
  { env, secrets, onProgress }: JobContext,
  option: string,
  names: string[],
  ofCloud: string[],
) {
  for (const name of names.filter((given) => env[given] === undefined)) {
    onProgress({ type: 'warning', message: `${option} names ${name}, which is not set.` });
  }
  const passed = Object.entries(pickVariables(env, names));
  const isOwn = ([name, value]: [string, string]) =>
    ofCloud.includes(name) || secrets.some((secret) => value.includes(secret));
  const [own] = passed.find(isOwn) ?? [];
  if (own) {
    throw new BugbotError(
      'setup',
      `${option} names ${own}, which holds or leads to one of bugbot's own credentials, and code in the sandbox would see it. Remove it from ${option}, or give the project a credential of its own.`,
    );
  }
  return passed
    .flatMap(([name, value]) => {
      const isNamedSecret = /secret|token|passw|key|credential/i.test(name);
      return isNamedSecret ? value : (/:\/\/[^:/@]*:([^@/]+)@/.exec(value)?.[1] ?? []);
    })
    .filter((value) => value.length >= MIN_SECRET_LENGTH);
}
