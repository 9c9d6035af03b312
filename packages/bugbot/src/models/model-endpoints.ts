import {
  endpointReader,
  type Endpoint,
  type EndpointReaderSettings,
  type Reader,
} from '@bugbot/agent-adapters/internal';
import { milliseconds, readKeyReference, type Options } from '@bugbot/config/internal';
import { BugbotError } from '@bugbot/core';
import type { JobContext } from '../job/job-context.js';
import type { AskSettings } from './ask-in-box.js';
import { providerFor } from './choose-provider.js';
import { modelCredential } from './model-access.js';
import { fallbackProfiles, validatorProfiles, type Profile } from './model-profiles.js';

type KeyHolder = Pick<JobContext, 'credentials' | 'env' | 'secrets'>;

/** The endpoint of `agent: openai-compatible`. */
export function primaryEndpoint(job: KeyHolder, options: Options): Endpoint {
  const { modelUrl, model = '*' } = options;
  if (!modelUrl) {
    throw new BugbotError(
      'setup',
      `The agent openai-compatible has no server. Set model-url or ${providerFor(options).urlVariable}, such as http://localhost:1234/v1 for LM Studio.`,
    );
  }
  return {
    url: checkedUrl(modelUrl, 'model-url'),
    model,
    key: modelCredential(job, options)?.value,
  };
}

/** Its key joins the job's secrets. With none, it shares the primary's only on the same origin. */
export function profileEndpoint(job: KeyHolder, options: Options, profile: Profile): Endpoint {
  const primary = options.agent === 'openai-compatible' ? primaryEndpoint(job, options) : null;
  const given = profile.url ?? primary?.url;
  if (!given) {
    const message = `${profile.origin} names no server. Add url=, with an OpenAI-compatible API.`;
    throw new BugbotError('setup', message);
  }
  const endpoint = { url: checkedUrl(given, profile.origin), model: profile.model };
  if (profile.key) {
    const key = readKeyReference(profile.key, job.env);
    job.secrets.push(key);
    return { ...endpoint, key };
  }
  const isSameServer = primary && new URL(primary.url).origin === new URL(given).origin;
  return isSameServer ? { ...endpoint, key: primary.key } : endpoint;
}

/** The fallbacks, then the validators. */
export function furtherEndpoints(job: KeyHolder, options: Options): Endpoint[] {
  return [
    ...fallbackProfiles(options.fallbackModels),
    ...validatorProfiles(options.validators),
  ].map((profile) => profileEndpoint(job, options, profile));
}

/** A reader within the options' limits, whose spending goes to `budget`. */
export function meteredReader(
  endpoint: Endpoint,
  { options, ...settings }: AskSettings & Pick<EndpointReaderSettings, 'env' | 'readText'>,
): Reader {
  return endpointReader(endpoint, {
    ...settings,
    contextSize: options.contextSize,
    timeoutMs: milliseconds(options.issueTimeout),
  });
}

function checkedUrl(url: string, origin: string): string {
  const { username, password } = new URL(url);
  if (!username && !password) return url;
  const message = `${origin} has a user name or password in its URL. Take it out, and give a key instead.`;
  throw new BugbotError('setup', message);
}
