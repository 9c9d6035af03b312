import { setTimeout as sleep } from 'node:timers/promises';
import {
  BugbotError,
  hideSecrets,
  jsonOrUndefined,
  untilAborted,
  type Usage,
} from '@bugbot/core/internal';
import {
  defaultProvider,
  providerNamed,
  RunningTotal,
  type Command,
  type CommandResult,
  type ModelProvider,
} from '@bugbot/sandbox/internal';
import * as v from 'valibot';
import type { Agent, AgentAnswer, AgentRequest } from '../agent.js';
import {
  isCredentialRefused,
  type CliAgentOptions,
  type CliDriver,
  type Turn,
  type TurnContext,
} from './cli-driver.js';
import { CliLocator } from '../install/cli-locator.js';
import { excerpt } from '../excerpt.js';
import { installInBox } from '../install/install-in-box.js';
import { loopbackPort } from './loopback-port.js';
import { networkVariables } from '../install/network-variables.js';
import { NoValidReply } from '../no-valid-reply.js';
import { TurnMeter } from './turn-meter.js';

const USUAL_PROMPT_TOKENS = 30_000;
/** Codex gives up on the first 429 that has no retry-after, and Claude Code after three minutes. */
const RATE_LIMIT_WAITS_S = [2, 10, 30, 60, 120];
const CARRY_ON = 'A rate limit interrupted you. Carry on with the task.';
/** Claude Code repeats these as whole messages. */
const PartialMessageSchema = v.object({ type: v.literal('stream_event') });

/** An agent behind a CLI: all that Claude Code and Codex have in common. */
export class CliAgent implements Agent {
  readonly name: string;
  readonly #locator: CliLocator;
  /** The last total of each conversation, since the CLIs count from its start. */
  readonly #totals = new Map<string, Usage>();
  readonly #charged = new Map<string | null, RunningTotal>();
  readonly #provider: ModelProvider;
  readonly #driver: CliDriver;
  readonly #options: CliAgentOptions;
  #programInVm: Promise<string> | undefined;

  constructor(driver: CliDriver, options: CliAgentOptions) {
    this.name = driver.cli.title;
    this.#driver = driver;
    this.#options = options;
    const { provider } = options.access;
    this.#provider = provider ? providerNamed(provider) : defaultProvider(driver.api);
    this.#locator = new CliLocator(driver.cli, {
      ...options,
      mayUseAnyVersion: !options.access.credential,
    });
  }

  async ask(request: AgentRequest): Promise<AgentAnswer> {
    if (request.box.contained && !this.#options.access.credential) {
      throw new BugbotError(
        'setup',
        `${this.name} has no credential, and cannot reach its own login from a sandbox. ${this.#provider.credentialAdvice}`,
      );
    }
    let turn = await this.#runTurn(request);
    for (const seconds of RATE_LIMIT_WAITS_S) {
      if (turn.outcome?.type !== 'failure' || turn.outcome.status !== 429) break;
      request.onActivity(`Rate limited; waiting ${seconds} s`);
      await sleep(seconds * 1000, undefined, { signal: request.signal }).catch(() => {
        request.signal.throwIfAborted();
      });
      const { conversation } = turn;
      const prompt = conversation ? { ...request.prompt, message: CARRY_ON } : request.prompt;
      turn = await this.#runTurn({ ...request, conversation, prompt });
    }
    return this.#answerOf(turn);
  }

  async #runTurn(request: AgentRequest): Promise<Turn> {
    const { conversation } = request;
    const turn: Turn = { conversation, outcome: null, total: null, tokens: null, seen: null };
    const { budget, model } = this.#options;
    const charged = this.#charged.get(conversation) ?? new RunningTotal();
    const meter = budget ? new TurnMeter(budget, charged) : null;
    const signal = meter ? AbortSignal.any([request.signal, meter.signal]) : request.signal;
    const run: TurnContext['run'] = async (command) => {
      const result = await this.#runCli({ ...request, signal }, turn, command);
      if (result && !turn.outcome) throw this.#crash(result);
    };
    // A CLI has one request under way at a time.
    const release = await budget
      ?.reserve({ model, promptTokens: USUAL_PROMPT_TOKENS }, signal)
      .catch((error: unknown) => {
        signal.throwIfAborted();
        throw error;
      });
    try {
      await this.#driver.runTurn({
        options: this.#options,
        provider: this.#provider,
        request,
        turn,
        meter,
        run,
        inspect: (args) => this.#inspect({ ...request, signal }, args),
      });
    } finally {
      release?.();
      if (turn.conversation) this.#charged.set(turn.conversation, charged);
      const usage = this.#spentIn(turn);
      if (usage) request.onUsage(usage);
    }
    return turn;
  }

  /** Null where the CLI was stopped because the credential was refused. */
  async #runCli(
    request: AgentRequest,
    turn: Turn,
    { args, env, input, onEvent }: Parameters<TurnContext['run']>[0],
  ): Promise<CommandResult | null> {
    const { box, signal } = request;
    const launch = await this.#launch(request);
    // A company's proxy could not reach a model on this machine.
    const isRemote = loopbackPort(this.#options.access.url) === null;
    // Left alone, Claude Code retries a refused key for three minutes.
    const refused = new AbortController();
    try {
      return await box.run({
        ...launch,
        args,
        env: {
          ...(isRemote && !box.contained ? networkVariables(this.#options.env) : {}),
          ...this.#provider.agentVariables(this.#options.access, this.#options.env),
          ...env,
        },
        input,
        signal: AbortSignal.any([signal, refused.signal]),
        onLine(line) {
          const event = jsonOrUndefined(line);
          if (!v.is(PartialMessageSchema, event)) request.onTranscript(line);
          onEvent(event);
          if (turn.outcome?.type === 'failure' && isCredentialRefused(turn.outcome.status))
            refused.abort();
        },
      });
    } catch (error) {
      signal.throwIfAborted();
      if (refused.signal.aborted) return null;
      throw error;
    }
  }

  async #inspect(request: AgentRequest, args: string[]): Promise<string> {
    const { box, signal } = request;
    // A result's `output` is cut short.
    const lines: string[] = [];
    const onLine = (line: string) => void lines.push(line);
    const result = await box.run({ ...(await this.#launch(request)), args, signal, onLine });
    return result.exitCode === 0 ? lines.join('\n') : result.output;
  }

  async #launch({
    box,
    signal,
  }: AgentRequest): Promise<Pick<Command, 'program' | 'readable' | 'ports'>> {
    const { microVm } = this.#options;
    if (microVm) {
      this.#programInVm ??= installInBox(this.#driver.cli, box, microVm.toolsFolder).then(
        async (program) => {
          await this.#driver.checkMicroVm?.(box, program);
          return program;
        },
      );
      return { program: await untilAborted(this.#programInVm, signal) };
    }
    const ports = box.contained ? [this.#modelPort()] : [];
    const cli = await this.#locator.locate(signal);
    return { program: box.contained ? cli.realPath : cli.path, readable: [cli.install], ports };
  }

  #modelPort(): number {
    const port = loopbackPort(this.#options.access.url);
    if (port !== null) return port;
    throw new BugbotError(
      'setup',
      `${this.name} cannot reach its model, since a sandbox has no network. Give it the loopback URL of a model proxy.`,
    );
  }

  #spentIn({ conversation, total, seen }: Turn): Usage | null {
    if (!total || !conversation) return seen;
    const before = this.#totals.get(conversation);
    this.#totals.set(conversation, total);
    if (!before) return total;
    const since = (now: number, then: number | null) => Math.max(0, now - (then ?? 0));
    return {
      inputTokens: since(total.inputTokens, before.inputTokens),
      outputTokens: since(total.outputTokens, before.outputTokens),
      costUsd: total.costUsd === null ? null : since(total.costUsd, before.costUsd),
    };
  }

  #answerOf({ outcome, conversation }: Turn): AgentAnswer {
    if (outcome?.type === 'reply' && conversation) return { reply: outcome.reply, conversation };
    if (outcome?.type !== 'failure') {
      const words = outcome?.type === 'prose' ? this.#quote(outcome.text) : '';
      throw new NoValidReply(
        `${this.name} ended without the reply that it was asked for${words && `, saying "${words}"`}`,
      );
    }
    const isRefused = isCredentialRefused(outcome.status);
    const reason = (isRefused ? this.#options.lastRefusal?.() : undefined) ?? outcome.message;
    const cause = `${outcome.status ? ` (${outcome.status})` : ''}: "${this.#quote(reason)}"`;
    if (isRefused) {
      const credential = this.#options.access.credential ? 'credential' : 'login';
      throw new BugbotError(
        'access',
        `The model API refused ${this.name}'s ${credential}${cause}. ${this.#provider.credentialAdvice}`,
      );
    }
    throw new BugbotError(
      'provider',
      `${this.name} got no answer from the model${cause}. Check model, model-url and the provider's status and limits, then try again.`,
    );
  }

  #crash({ exitCode, output }: CommandResult): BugbotError {
    const ending = exitCode === null ? 'was killed' : `exited with code ${exitCode}`;
    return new BugbotError(
      'provider',
      `${this.name} ${ending} before it answered: "${this.#quote(output, 'end')}". Run bugbot doctor, which says which CLI is used and tries it.`,
    );
  }

  #quote(text: string, keep?: 'end'): string {
    const { credential } = this.#options.access;
    const hidden = hideSecrets(text, credential ? [credential.value] : []);
    return excerpt(keep === 'end' ? hidden.slice(-500) : hidden);
  }
}
