import { existsSync } from 'node:fs';
import { rm, symlink } from 'node:fs/promises';
import path from 'node:path';
import { BugbotError, type Environment } from '@bugbot/core';
import { stringify } from 'smol-toml';
import type { AgentRequest } from '../agent.js';
import type { CliAgentOptions, TurnContext } from '../cli/cli-driver.js';
import { catalogSettings } from './model-catalog.js';

/** A provider of the Responses API puts the key there. */
const KEY_VARIABLE = 'CODEX_API_KEY';

/** Gives Codex a configuration of its own in the box. Returns the variables that go with it. */
export async function prepareCodexHome(context: TurnContext): Promise<Record<string, string>> {
  const { options, provider, request } = context;
  const ofProvider = {
    ...provider.agentConfig?.(options.access, options.model),
    ...(await catalogSettings(context)),
  };
  const config = stringify(merged(configuration(options, request), ofProvider));
  const home = path.dirname(await request.box.write('.codex/config.toml', config));
  if (options.access.credential) return { CODEX_HOME: home };

  // A link lets a refreshed token reach the original. Only an uncontained box gets this far.
  const link = path.join(home, 'auth.json');
  await rm(link, { force: true });
  await symlink(ownLogin(options.env), link);
  return { CODEX_HOME: home };
}

function configuration({ access, model }: CliAgentOptions, { box, prompt }: AgentRequest): object {
  // Codex ignores OPENAI_API_KEY and OPENAI_BASE_URL. With no base_url it picks OpenAI's.
  const provider = {
    name: 'bugbot',
    wire_api: 'responses',
    base_url: access.url,
    ...(access.credential ? { env_key: KEY_VARIABLE } : { requires_openai_auth: true }),
  };
  return {
    model,
    model_provider: 'bugbot',
    model_providers: { bugbot: provider },
    // These are sent ahead of the checkout's path and the message.
    developer_instructions: prompt.instructions,
    approval_policy: 'never',
    web_search: 'disabled',
    // A login shell would replace the box's PATH.
    allow_login_shell: false,
    project_doc_max_bytes: 0,
    projects: { [box.workdir]: { trust_level: 'untrusted' } },
    analytics: { enabled: false },
    skills: { include_instructions: false },
    features: {
      plugins: false,
      apps: false,
      hooks: false,
      shell_snapshot: false,
      unbounded_connection_retries: false,
    },
    // The box's environment is an allowlist already, and the project's tests need all of it.
    shell_environment_policy: {
      inherit: 'all',
      ignore_default_excludes: true,
      exclude: [KEY_VARIABLE],
    },
  };
}

function merged(base: unknown, more: unknown): unknown {
  if (!isTable(base) || !isTable(more)) return more;
  const entries = Object.entries(more).map(
    ([key, value]) => [key, merged(base[key], value)] as const,
  );
  return { ...base, ...Object.fromEntries(entries) };
}

function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function ownLogin(env: Environment): string {
  const home = env.CODEX_HOME ?? (env.HOME && path.join(env.HOME, '.codex'));
  const login = home && path.resolve(home, 'auth.json');
  if (login && existsSync(login)) return login;
  throw new BugbotError(
    'access',
    `Codex has no API key, and no login in ${login ?? '~/.codex/auth.json'}. Set OPENAI_API_KEY, or run: codex login -c cli_auth_credentials_store=file`,
  );
}
