import { modelUrlVariable, type Credentials, type Options } from '@bugbot/config/internal';
import type { Environment } from '@bugbot/core';
import {
  defaultProvider,
  type Credential,
  type ModelApi,
  type ModelProvider,
} from '@bugbot/sandbox/internal';

const AGENT_APIS: Record<Options['agent'], ModelApi> = {
  claude: 'messages',
  codex: 'responses',
  'openai-compatible': 'responses',
};

/** The provider whose credential and URL the agent uses. */
export function providerFor({ agent }: Pick<Options, 'agent'>): ModelProvider {
  return defaultProvider(AGENT_APIS[agent]);
}

export function modelCredential(
  { credentials }: { credentials: Credentials },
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

/** The model and URL of one agent are not those of another, whose key must not go there. */
export function withAgent(
  { env }: { env: Environment },
  options: Options,
  agent: Options['agent'],
): Options {
  if (agent === options.agent) return options;
  return {
    ...options,
    agent,
    model: undefined,
    modelUrl: env[modelUrlVariable(agent)] || undefined,
  };
}
