import { resolveOptions, type Options, type OptionSources } from '@bugbot/config/internal';
import { BugbotError, type Environment } from '@bugbot/core';
import {
  defaultProvider,
  MODEL_PROVIDERS,
  providerNamed,
  type ModelApi,
  type ModelProvider,
} from '@bugbot/sandbox/internal';
import { inWords } from '../job/wording.js';

type Choice = Pick<Options, 'agent' | 'provider'>;

const AGENT_APIS: Record<Options['agent'], ModelApi> = {
  claude: 'messages',
  codex: 'responses',
  'openai-compatible': 'responses',
};
const ON = /^(1|true|yes|on)$/i;
const OFF = /^(0|false|no|off|)$/i;

/** The provider whose credential and URL the agent uses, given options from `resolveJobOptions`. */
export function providerFor({ agent, provider }: Choice): ModelProvider {
  // With openai-compatible, the option is left for the agent that fixes a scan's findings.
  return provider && agent !== 'openai-compatible' ? providerNamed(provider) : usualProvider(agent);
}

/** The provider of an agent for which none is chosen. */
export function usualProvider(agent: Options['agent']): ModelProvider {
  return defaultProvider(AGENT_APIS[agent]);
}

/** As `resolveOptions`, with the provider that the variables choose, and only that provider's URL variable. */
export function resolveJobOptions(sources: OptionSources): Options {
  const { agent, provider: named } = resolveOptions({ ...sources, env: {} });
  if (named) checkServes(providerNamed(named), agent);
  const provider = named ?? chosenByVariables(sources.env, agent);
  const modelUrlVariable = providerFor({ agent, provider }).urlVariable;
  return { ...resolveOptions({ ...sources, modelUrlVariable }), provider };
}

/** The model and URL of one agent are not those of another, whose key must not go there. */
export function withAgent(
  { env }: { env: Environment },
  options: Options,
  agent: Options['agent'],
): Options {
  if (agent === options.agent) return options;
  const isKept = options.provider && providerNamed(options.provider).api === AGENT_APIS[agent];
  const given = { agent, provider: isKept ? options.provider : undefined };
  const { provider, modelUrl } = resolveJobOptions({ given, env });
  return { ...options, agent, provider, model: undefined, modelUrl };
}

function checkServes({ name, api }: ModelProvider, agent: Options['agent']): void {
  if (agent === 'openai-compatible' || api === AGENT_APIS[agent]) return;
  const served = Object.entries(AGENT_APIS).find(([, spoken]) => spoken === api)?.[0];
  const fitting = providersOf(agent).map((one) => one.name);
  throw new BugbotError(
    'setup',
    `The provider ${name} does not serve the agent ${agent}. Set agent to ${String(served)}, or provider to ${inWords(fitting, 'or')}.`,
  );
}

function providersOf(agent: Options['agent']): ModelProvider[] {
  return MODEL_PROVIDERS.filter(({ api }) => api === AGENT_APIS[agent]);
}

function chosenByVariables(env: Environment, agent: Options['agent']): string | undefined {
  if (agent === 'openai-compatible') return undefined;
  const valueOf = (name: string) => env[name]?.trim() ?? '';
  const hasUsualKey = usualProvider(agent).credentials.some(({ variables }) =>
    variables.some(valueOf),
  );
  // An endpoint or a key may be there for the project's own code. A switch is meant for the CLI.
  const chooses = (name: string) =>
    hasUsualKey ? ON.test(valueOf(name)) : !OFF.test(valueOf(name));
  const chosen = providersOf(agent).flatMap(({ name, chosenBy }) => {
    const variable = chosenBy.find(chooses);
    return variable ? { name, variable } : [];
  });
  if (chosen.length <= 1) return chosen[0]?.name;
  const variables = chosen.map(({ variable }) => variable);
  const names = chosen.map(({ name }) => name);
  throw new BugbotError(
    'setup',
    `${inWords(variables, 'and')} each choose a model provider. Keep one of them, or set provider to ${inWords(names, 'or')}.`,
  );
}
