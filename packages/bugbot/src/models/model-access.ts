import { existsSync } from 'node:fs';
import type { Credentials, Options } from '@bugbot/config/internal';
import { BugbotError, pickVariables, type Environment } from '@bugbot/core/internal';
import { providerNamed, type CloudIdentity, type Credential } from '@bugbot/sandbox/internal';
import type { JobRequest } from '../job/job-request.js';
import { providerFor, usualProvider } from './choose-provider.js';

interface CredentialHolder {
  credentials: Credentials;
  env: Environment;
  secrets: string[];
}

export function modelCredential(
  { credentials }: Pick<CredentialHolder, 'credentials'>,
  options: Options,
): Credential | null {
  const byName: Record<string, string | undefined> = { ...credentials };
  for (const { name, type } of providerFor(options).credentials) {
    const value = byName[name];
    if (value) return { type, value };
  }
  return null;
}

/** The variables that could hold the credential, for a message. */
export function credentialVariables(options: Options): string {
  return providerFor(options)
    .credentials.map(({ variables }) => variables[0])
    .join(' or ');
}

/** The cloud's identity, where that signs. With a key it is not bugbot's, and a project's tests may use it. */
export function cloudIdentity(
  job: Pick<CredentialHolder, 'credentials'>,
  options: Options,
): CloudIdentity | null {
  const { keyless } = providerFor(options);
  return typeof keyless === 'object' && !modelCredential(job, options) ? keyless : null;
}

/** Adds what the cloud's variables hold to the job's secrets. */
export function hideCloudSecrets(job: CredentialHolder, options: Options): void {
  const values = Object.values(pickVariables(job.env, cloudIdentity(job, options)?.secrets ?? []));
  job.secrets.push(...values.filter((value) => value && !job.secrets.includes(value)));
}

/** Throws before any work is done where the provider lacks its address, or a model that it needs. */
export function checkProviderSettings(
  { env }: Pick<CredentialHolder, 'env'>,
  options: Options,
): void {
  const provider = providerFor(options);
  const url = options.modelUrl ?? provider.defaultUrl(env);
  provider.agentVariables({ url, credential: null }, env);
  provider.agentConfig?.({ url, credential: null }, options.model);
}

/** For work that is left out without a model. Of a cloud's identity, only variables and files tell. */
export function hasModelAccess(
  job: Pick<CredentialHolder, 'credentials' | 'env'>,
  options: Options,
): boolean {
  const { keyless } = providerFor(options);
  if (modelCredential(job, options)) return true;
  if (!keyless) return false;
  try {
    checkProviderSettings(job, options);
  } catch {
    // A runner may have a cloud's files or variables though this step was given no model.
    return false;
  }
  if (keyless === 'unsigned') return true;
  const isSet = (name: string) => Boolean(job.env[name]);
  return (
    [...keyless.secrets, ...keyless.variables].some(isSet) ||
    keyless.files(job.env).some((file) => existsSync(file))
  );
}

/** The request's credentials, with `modelKey` under the name that the request's provider has for it. */
export function givenCredentials({ credentials = {}, options }: JobRequest): Credentials {
  const { modelKey, ...others } = credentials;
  if (!modelKey) return others;
  const named = typeof options?.provider === 'string' ? options.provider.trim() : '';
  if (!named) {
    throw new BugbotError('setup', 'modelKey does not say whose key it is. Set provider with it.');
  }
  const provider = providerNamed(named);
  const source = provider.credentials.find(({ type }) => type === 'api-key');
  if (source) return { ...others, [source.name]: modelKey };
  throw new BugbotError(
    'setup',
    `The provider ${named} takes no key, so leave out credentials-token. ${provider.credentialAdvice}`,
  );
}

/** A key that is handed over does not say whose it is, so a variable must not decide where it goes. */
export function checkGivenKey(request: JobRequest, named: Options, resolved: Options): void {
  if (named.provider === resolved.provider) return;
  const given = { credentials: request.credentials ?? {} };
  if (!modelCredential(given, named)) return;
  throw new BugbotError(
    'setup',
    `The model's key (credentials-token) could be for ${usualProvider(named.agent).name}, or for ${providerFor(resolved).name}, which the variables choose. Set provider to the one that it is for.`,
  );
}
