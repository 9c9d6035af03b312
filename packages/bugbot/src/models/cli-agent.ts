import path from 'node:path';
import {
  claudeCode,
  codex,
  type Agent,
  type CliAgentOptions,
  type InstallOptions,
} from '@bugbot/agent-adapters/internal';
import type { Options } from '@bugbot/config';
import { BugbotError } from '@bugbot/core';
import { startModelProxy, type Budget } from '@bugbot/sandbox';
import type { BareJobContext, JobContext } from '../job/job-context.js';
import { userFolder } from '../job/user-folders.js';
import { providerFor } from './choose-provider.js';
import {
  checkProviderSettings,
  credentialVariables,
  hideCloudSecrets,
  modelCredential,
} from './model-access.js';

/** The agent that the options name. Its key stays in a proxy, which starts at the first question. */
export function cliAgent(
  job: BareJobContext & Pick<JobContext, 'credentials'>,
  options: Options,
  budget: Budget,
  onLocated?: (description: string) => void,
): Agent {
  if (options.agent === 'openai-compatible') {
    throw new BugbotError(
      'setup',
      'The agent openai-compatible only reads, so it can review and scan but not fix. Set agent to claude or codex.',
    );
  }
  const credential = modelCredential(job, options);
  const { name: provider, keyless } = providerFor(options);
  const usesOwnLogin = !credential && !keyless;
  if (usesOwnLogin && options.sandbox !== 'none') {
    throw new BugbotError(
      'setup',
      `There is no model credential for ${options.agent}. Set ${credentialVariables(options)} (the Action's input credentials-token). With sandbox: none, the agent can use its own login.`,
    );
  }
  checkProviderSettings(job, options);
  hideCloudSecrets(job, options);

  const start = async () => {
    const upstream = options.modelUrl;
    if (usesOwnLogin) {
      const access = { provider, url: upstream, credential };
      return chargedAgent(job, options, { access, budget, onLocated });
    }
    const proxy = await startModelProxy({
      ...{ provider, upstream, credential, budget, env: job.env, signal: job.signal },
      onSecret: (secret) => job.secrets.push(secret),
    });
    job.defer(() => proxy.close());
    const { access, lastRefusal } = proxy;
    return chargedAgent(job, options, { access, lastRefusal, onLocated });
  };
  let started: Promise<Agent> | undefined;
  return {
    name: options.agent,
    ask: async (request) => (await (started ??= start())).ask(request),
  };
}

/** An agent that a proxy or `settings.budget` counts. It reports no usage, which would count twice. */
export function chargedAgent(
  job: BareJobContext,
  { agent, model }: Options,
  settings: Pick<CliAgentOptions, 'access' | 'budget' | 'lastRefusal' | 'microVm' | 'onLocated'>,
): Agent {
  const create = agent === 'codex' ? codex : claudeCode;
  const cli = create({ ...installOptions(job), ...settings, model });
  return { name: cli.name, ask: (request) => cli.ask({ ...request, onUsage: () => undefined }) };
}

export function installOptions({ env, onProgress, scratch }: BareJobContext): InstallOptions {
  return { env, onProgress, cacheDir: userFolder(env, 'cache') ?? path.join(scratch, 'cache') };
}
