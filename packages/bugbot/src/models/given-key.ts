import type { Credentials, Options } from '@bugbot/config/internal';
import { BugbotError } from '@bugbot/core';
import { providerNamed } from '@bugbot/sandbox/internal';
import type { JobRequest } from '../job/job-request.js';
import { providerFor, usualProvider } from './choose-provider.js';
import { modelCredential } from './model-access.js';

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
