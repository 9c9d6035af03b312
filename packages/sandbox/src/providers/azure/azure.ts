import { BugbotError, type Environment } from '@bugbot/core';
import { ENTRA_IDENTITY, entraSigner } from '../entra.js';
import type { ModelProvider } from '../model-provider.js';
import { openai } from '../openai/openai.js';
import { PLAIN_MODEL, PLAIN_TOOLS } from '../openai/plain-tools.js';

const WHOLE_ROUTE = /\/openai\/(v1\/|deployments\/[^/]+\/)?(responses|chat\/completions)\/?$/;

/**
 * Azure OpenAI's v1 API, which is OpenAI's with a deployment's name as the model. A deployment that
 * is named after its model has that model's price.
 */
export const azure: ModelProvider = {
  ...openai,
  name: 'azure',
  chosenBy: ['AZURE_OPENAI_ENDPOINT', 'AZURE_OPENAI_BASE_URL', 'AZURE_OPENAI_API_KEY'],
  credentials: [
    { name: 'azureOpenaiApiKey', type: 'api-key', variables: ['AZURE_OPENAI_API_KEY'] },
  ],
  keyless: ENTRA_IDENTITY,
  credentialAdvice:
    "Give the resource's key (AZURE_OPENAI_API_KEY; in the Action, credentials-token), or sign in to Microsoft Entra ID with the role Cognitive Services OpenAI User: run `az login`, or name an app in AZURE_TENANT_ID and AZURE_CLIENT_ID.",
  urlVariable: 'AZURE_OPENAI_BASE_URL',
  settings: ['AZURE_OPENAI_ENDPOINT'],
  defaultUrl: resourceUrl,
  // A gateway's base URL can have any path, so only what is plainly Azure's is changed.
  baseOf: (url) =>
    url.hostname.endsWith('.azure.com') || WHOLE_ROUTE.test(url.pathname) ? v1Api(url) : url,
  prices: {},
  modelTraits: PLAIN_MODEL,
  agentConfig(_access, model) {
    if (model) return PLAIN_TOOLS;
    throw new BugbotError(
      'setup',
      'Azure OpenAI has no default model. Set model to the name of your deployment.',
    );
  },
  signer: (credential, context) =>
    credential
      ? ({ headers }) => ({ ...headers, 'api-key': credential.value })
      : entraSigner(context),
};

function resourceUrl(env: Environment): string {
  const endpoint = env.AZURE_OPENAI_ENDPOINT?.trim() ?? '';
  const url = URL.canParse(endpoint) ? new URL(endpoint) : null;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new BugbotError(
      'setup',
      "Azure OpenAI needs your resource's address. Set AZURE_OPENAI_ENDPOINT to one such as https://NAME.openai.azure.com, or model-url to the same with /openai/v1.",
    );
  }
  return v1Api(url).href;
}

/** The portal shows a resource's address bare, with `/openai/v1`, or with one deployment's whole route. */
function v1Api(given: URL): URL {
  const url = new URL(given);
  const segments = url.pathname.split('/').filter(Boolean);
  const api = segments.lastIndexOf('openai');
  url.pathname = [...(api < 0 ? segments : segments.slice(0, api)), 'openai', 'v1'].join('/');
  // The dated versions belong to the older API.
  url.searchParams.delete('api-version');
  return url;
}
