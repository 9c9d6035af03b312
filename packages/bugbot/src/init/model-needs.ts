import type { Options } from '@bugbot/config';
import type { CiParts } from '@bugbot/git-publisher/internal';
import { providerFor } from '../models/choose-provider.js';

/** What a CI job needs to reach the model: its inputs, its secrets, and what is left for the user. */
export function modelNeeds(options: Options): {
  inputs: CiParts['inputs'];
  secrets: string[];
  steps: string[];
} {
  const { name, credentials, keyless, urlVariable, credentialAdvice } = providerFor(options);
  const secret = credentials.find(({ type }) => type === 'api-key')?.variables[0];
  // A secret that is never added is empty, and leaves the signing to the cloud's identity.
  const inputs: CiParts['inputs'] = secret ? { 'credentials-token': { secret } } : {};
  if (!keyless) return { inputs, secrets: secret ? [secret] : [], steps: [] };
  const step =
    keyless === 'unsigned'
      ? `Run the jobs on a machine that reaches the model's server${options.modelUrl ? '' : `, and set model-url or ${urlVariable} there`}.`
      : `Give each job the settings and the credential of the provider ${name}, as "Providers" in bugbot's docs/models.md shows. ${credentialAdvice}`;
  return { inputs, secrets: [], steps: [step] };
}
