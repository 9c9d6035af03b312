import { BugbotError } from '@bugbot/core';
import { promptOf, type Box } from '@bugbot/sandbox/internal';
import type { Agent, AgentRequest } from '../agent.js';
import { CliAgent } from '../cli/cli-agent.js';
import type { CliAgentOptions, CliDriver, TurnContext } from '../cli/cli-driver.js';
import { codexEventReader, isToolUse, recordedTotal } from './codex-event-reader.js';
import { prepareCodexHome } from './codex-home.js';
import { excerpt } from '../excerpt.js';

const CLI = { title: 'Codex', command: 'codex', name: '@openai/codex', version: '0.177.3' };

const FIXED_FLAGS = ['--strict-config', '--json', '--ignore-rules', '--skip-git-repo-check'];

const driver: CliDriver = { cli: CLI, api: 'responses', runTurn, checkMicroVm };

/** Codex. Its CLI is found or installed at the first question. An `oauth` credential is refused. */
export function codex(options: CliAgentOptions): Agent {
  if (options.access.credential?.type === 'oauth') {
    throw new BugbotError(
      'setup',
      'Codex cannot use a Claude subscription token. Give it an OpenAI API key, or choose the agent claude.',
    );
  }
  return new CliAgent(driver, options);
}

async function runTurn(context: TurnContext): Promise<void> {
  const { options, request, turn, meter } = context;
  const env = await prepareCodexHome(context);
  const schema = await request.box.write('.bugbot/reply.json', JSON.stringify(request.schema));
  const readEvent = codexEventReader(context);
  const recorded = async () =>
    turn.conversation ? recordedTotal(request.box, turn.conversation) : null;
  let charging: Promise<void> | undefined;
  const chargeSoFar = async () => {
    const tokens = await recorded();
    if (tokens) meter?.chargeUpTo(options.model, tokens);
    if (!turn.outcome) meter?.stopIfSpent();
    charging = undefined;
  };
  try {
    await context.run({
      args: [
        ...['exec', ...FIXED_FLAGS, '--output-schema', schema],
        ...['--sandbox', sandboxMode(options, request)],
        ...(request.conversation ? ['resume', request.conversation] : []),
        '-',
      ],
      env,
      input: request.prompt.message,
      onEvent(event) {
        readEvent(event);
        if (meter && isToolUse(event)) charging ??= chargeSoFar();
      },
    });
  } finally {
    await charging;
    const tokens = turn.tokens ?? (await recorded());
    if (tokens) {
      meter?.chargeUpTo(options.model, tokens);
      turn.total = { inputTokens: promptOf(tokens), outputTokens: tokens.output, costUsd: null };
    }
  }
}

/** Where its sandbox cannot start, Codex still answers, without having read anything. */
async function checkMicroVm(box: Box, program: string): Promise<void> {
  const { exitCode, output } = await box.run({ program, args: ['sandbox', '--', 'true'] });
  if (exitCode === 0) return;
  throw new BugbotError(
    'setup',
    `Codex's read-only sandbox does not start in the microVM: "${excerpt(output.slice(-500))}". Use a boxlite-image in which bubblewrap works, or choose the agent claude.`,
  );
}

function sandboxMode({ microVm }: CliAgentOptions, { box, access }: AgentRequest): string {
  // Codex's own sandbox cannot be nested in ours. A microVM has a network and the real key, so
  // there it is what confines the model's commands.
  if (box.contained && !microVm) return 'danger-full-access';
  return access === 'edit' ? 'workspace-write' : 'read-only';
}
