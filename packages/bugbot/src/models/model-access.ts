import { existsSync } from 'node:fs';
import type { Credentials, Options } from '@bugbot/config/internal';
import { pickVariables, type Environment } from '@bugbot/core/internal';
import type { CloudIdentity, Credential } from '@bugbot/sandbox/internal';
import { providerFor } from './choose-provider.js';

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
  // Only their errors matter here.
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
  if (keyless.lacksProof?.(job.env)) return false;
  // A job may have an ID token only for the broker. It signs in nowhere without a role or an app.
  const isSet = (name: string) => !name.startsWith('ACTIONS_ID_TOKEN_') && Boolean(job.env[name]);
  return (
    [...keyless.secrets, ...keyless.variables].some(isSet) ||
    keyless.files(job.env).some((file) => existsSync(file))
  );
}
