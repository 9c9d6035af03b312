import { pickVariables } from '@bugbot/core/internal';
import { PINNED_MODELS } from '@bugbot/sandbox/internal';
import type { Agent } from '../agent.js';
import { claudeEventReader } from './claude-event-reader.js';
import { claudeMeter } from './claude-meter.js';
import { CliAgent } from '../cli/cli-agent.js';
import type { CliAgentOptions, CliDriver, TurnContext } from '../cli/cli-driver.js';

const CLI = {
  title: 'Claude Code',
  command: 'claude',
  name: '@anthropic-ai/claude-code',
  version: '2.1.358',
  installScript: 'install.cjs',
};

const EDIT_TOOLS = 'Bash,Read,Edit,Write,Grep,Glob';
const TOOL_FLAGS = {
  edit: ['--tools', EDIT_TOOLS, '--allowedTools', EDIT_TOOLS],
  // Allowing Read by name would also allow it outside the checkout.
  read: ['--restricted', '--tools', 'Read,Grep,Glob'],
};

const FIXED_FLAGS = [
  ...['--print', '--output-format', 'stream-json', '--verbose', '--permission-mode', 'dontAsk'],
  // The checkout's hooks, settings, MCP servers and commands are not trusted.
  ...['--setting-sources', '', '--strict-mcp-config', '--disable-slash-commands'],
  // The checkout's path would otherwise come before the instructions, and spoil the prompt cache.
  '--exclude-dynamic-system-prompt-sections',
];

const FIXED_VARIABLES = {
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
  // Otherwise `@/path` in an event's text is replaced by that file.
  CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
};

const driver: CliDriver = { cli: CLI, api: 'messages', runTurn };

/** Claude Code. Its CLI is found or installed at the first question. */
export function claudeCode(options: CliAgentOptions): Agent {
  return new CliAgent(driver, options);
}

async function runTurn(context: TurnContext): Promise<void> {
  const { options, provider } = context;
  const { box, access, prompt, schema, conversation } = context.request;
  const instructions = await box.write('.bugbot/instructions.md', prompt.instructions);
  const meter = context.meter && claudeMeter(context.meter, provider);
  const readEvent = claudeEventReader(context);
  const running = context.run({
    args: [
      ...FIXED_FLAGS,
      ...TOOL_FLAGS[access],
      ...['--append-system-prompt-file', instructions, '--json-schema', JSON.stringify(schema)],
      ...(meter ? ['--include-partial-messages'] : []),
      ...(options.model ? [`--model=${options.model}`] : []),
      ...(conversation ? [`--resume=${conversation}`] : []),
    ],
    env: {
      ...FIXED_VARIABLES,
      ...(provider.keyless && pickVariables(options.env, PINNED_MODELS)),
      ...loginVariables(options),
    },
    // A leading slash is read as a command, even with commands disabled.
    input: prompt.message.replace(/^\s*\//, 'Message:\n$&'),
    onEvent(event) {
      meter?.read(event);
      readEvent(event);
    },
  });
  await running.finally(() => meter?.end(context.turn.tokens));
}

function loginVariables({ access, env }: CliAgentOptions): Record<string, string> {
  // The login is not copied: refreshing a copy would sign the original out.
  if (!access.credential) return pickVariables(env, ['HOME', 'USER', 'CLAUDE_CONFIG_DIR']);
  // The attribution line opens the system prompt with a hash of the message, which can spoil the
  // prompt cache. It stays for a subscription, whose requests may depend on it.
  return access.credential.type === 'oauth' ? {} : { CLAUDE_CODE_ATTRIBUTION_HEADER: '0' };
}
