import { BugbotError, type Environment } from '@bugbot/core';
import { anthropic } from '../anthropic/anthropic.js';
import { ENTRA_IDENTITY, entraSigner } from '../entra.js';
import type { ModelProvider } from '../model-provider.js';

/** Claude on Microsoft Foundry, which speaks Anthropic's own Messages API. A model is a deployment's name. */
export const foundry: ModelProvider = {
  ...anthropic,
  name: 'foundry',
  chosenBy: ['CLAUDE_CODE_USE_FOUNDRY'],
  // In Claude Code's own order.
  credentials: [
    { name: 'foundryToken', type: 'oauth', variables: ['ANTHROPIC_FOUNDRY_AUTH_TOKEN'] },
    { name: 'foundryApiKey', type: 'api-key', variables: ['ANTHROPIC_FOUNDRY_API_KEY'] },
  ],
  keyless: ENTRA_IDENTITY,
  credentialAdvice:
    "Give the resource's key (ANTHROPIC_FOUNDRY_API_KEY), or sign in to Microsoft Entra ID with the role Cognitive Services User: AZURE_TENANT_ID and AZURE_CLIENT_ID with a secret or a federated token, or `az login`.",
  urlVariable: 'ANTHROPIC_FOUNDRY_BASE_URL',
  settings: ['ANTHROPIC_FOUNDRY_RESOURCE'],
  defaultUrl: (env) => `https://${resourceOf(env)}.services.ai.azure.com/anthropic`,
  // The portal shows a resource's address bare, with a project, or with the whole route.
  baseOf(given) {
    const url = new URL(given);
    url.pathname = url.hostname.endsWith('.services.ai.azure.com')
      ? '/anthropic'
      : url.pathname.replace(/\/v1\/messages\/?$/, '');
    return url;
  },
  prices: {},
  // With a key, Claude Code does not look for an identity of its own.
  agentVariables: ({ url, credential }) => ({
    CLAUDE_CODE_USE_FOUNDRY: '1',
    ...(url && { ANTHROPIC_FOUNDRY_BASE_URL: url }),
    ...(credential && { ANTHROPIC_FOUNDRY_API_KEY: credential.value }),
  }),

  responseHeaders: /^apim-request-id$/,
  signer(credential, context) {
    if (!credential) return entraSigner(context);
    const { type, value } = credential;
    const signature: Record<string, string> =
      type === 'oauth' ? { authorization: `Bearer ${value}` } : { 'x-api-key': value };
    return ({ headers }) => ({ ...headers, ...signature });
  },
};

function resourceOf(env: Environment): string {
  const resource = env.ANTHROPIC_FOUNDRY_RESOURCE?.trim() ?? '';
  // It becomes part of a host's name.
  if (/^[a-z\d][a-z\d-]{0,62}$/i.test(resource)) return resource;
  const fault = resource
    ? "ANTHROPIC_FOUNDRY_RESOURCE is not a resource's name, which has only letters, digits and hyphens"
    : 'Microsoft Foundry needs a resource';
  throw new BugbotError(
    'setup',
    `${fault}. Set ANTHROPIC_FOUNDRY_RESOURCE to the NAME in NAME.services.ai.azure.com, or model-url to the whole address, which ends in /anthropic.`,
  );
}
