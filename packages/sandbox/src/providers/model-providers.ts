import { BugbotError } from '@bugbot/core';
import { anthropic } from './anthropic/anthropic.js';
import { PINNED_MODELS } from './anthropic/pinned-models.js';
import { azure } from './azure/azure.js';
import { bedrock } from './bedrock/bedrock.js';
import { mantle } from './mantle/mantle.js';
import { foundry } from './foundry/foundry.js';
import { local } from './local/local.js';
import type { ModelApi, ModelProvider } from './model-provider.js';
import { openai } from './openai/openai.js';
import { vertex } from './vertex/vertex.js';

/** The first that serves an API is the default for it. */
export const MODEL_PROVIDERS: readonly ModelProvider[] = [
  anthropic,
  openai,
  bedrock,
  mantle,
  vertex,
  foundry,
  azure,
  local,
];

/** All that providers read of the environment and that holds no secret. */
export const PROVIDER_VARIABLES = [...PINNED_MODELS, ...MODEL_PROVIDERS.flatMap(plainVariables)];

function plainVariables(provider: ModelProvider): string[] {
  const { chosenBy, urlVariable, settings, credentials, keyless } = provider;
  const keys = credentials.flatMap(({ variables }) => variables);
  const ofIdentity = typeof keyless === 'object' ? keyless.variables : [];
  return [...chosenBy, urlVariable, ...settings, ...ofIdentity].filter(
    (name) => !keys.includes(name),
  );
}

export function providerNamed(name: string): ModelProvider {
  const provider = MODEL_PROVIDERS.find((one) => one.name === name);
  if (provider) return provider;
  const names = MODEL_PROVIDERS.map((one) => one.name).join(', ');
  throw new BugbotError('setup', `There is no model provider ${name}. Choose one of ${names}.`);
}

export function defaultProvider(api: ModelApi): ModelProvider {
  const provider = MODEL_PROVIDERS.find((one) => one.api === api);
  if (provider) return provider;
  throw new BugbotError('bug', `No model provider serves the ${api} API.`);
}
