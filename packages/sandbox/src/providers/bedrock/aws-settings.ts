import { homedir } from 'node:os';
import path from 'node:path';
import { BugbotError, oneLine, type Environment } from '@bugbot/core/internal';
import { profileRegion } from './profile-region.js';

/** There is no default, since the region decides where the code is sent. */
export function awsRegion(env: Environment): string {
  const variable = ['AWS_REGION', 'AWS_DEFAULT_REGION'].find((name) => env[name]?.trim());
  const { configFilepath } = sharedFiles(env);
  const region = variable
    ? env[variable]?.trim()
    : profileRegion(configFilepath, env.AWS_PROFILE || 'default');
  if (!region) {
    throw new BugbotError(
      'setup',
      'Amazon Bedrock needs a region. Set AWS_REGION, as to us-east-1, or give your AWS profile one.',
    );
  }
  // It becomes part of a host's name.
  if (/^[a-z]{2,8}(-[a-z]{1,16}){1,2}-\d{1,2}$/.test(region)) return region;
  throw new BugbotError(
    'setup',
    `${variable ?? `The region in ${configFilepath}`} is "${oneLine(region, 60)}", which is no AWS region. Give one such as us-east-1.`,
  );
}

/** It also holds the tokens of `aws sso login` and `aws login`. */
export function awsFolder(env: Environment): string {
  return path.join(env.HOME || homedir(), '.aws');
}

/** The two files of profiles, by the names that AWS's library gives them. */
export function sharedFiles(env: Environment): { filepath: string; configFilepath: string } {
  const folder = awsFolder(env);
  const file = (given: string | undefined, name: string) => {
    if (!given) return path.join(folder, name);
    return given.startsWith('~/') ? path.join(folder, '..', given.slice(2)) : given;
  };
  return {
    filepath: file(env.AWS_SHARED_CREDENTIALS_FILE, 'credentials'),
    configFilepath: file(env.AWS_CONFIG_FILE, 'config'),
  };
}
