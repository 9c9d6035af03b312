import type { Environment, OnProgress, Usage } from '@bugbot/core';
import type {
  Box,
  Budget,
  Command,
  ModelAccess,
  ModelApi,
  ModelProvider,
  Tokens,
} from '@bugbot/sandbox/internal';
import type { AgentRequest } from '../agent.js';
import type { CliPackage } from '../install/install-cli.js';
import type { TurnMeter } from './turn-meter.js';

export interface CliAgentOptions {
  access: ModelAccess;
  model?: string;
  /** To find or install the CLI, and for its own login. It is not passed on as a whole. */
  env: Environment;
  cacheDir: string;
  onProgress?: OnProgress;
  /** Told which CLI is used, and why. */
  onLocated?: (description: string) => void;
  /** The model proxy's. Claude Code tells only that a credential was refused, and not why. */
  lastRefusal?: () => string | undefined;
  /** Give it only where no model proxy counts. The agent is charged to it, and stopped by it. */
  budget?: Budget;
  /**
   * Set where the boxes are in one microVM, which reaches the model by itself and sees no file of
   * this machine. The CLI is installed in `toolsFolder` there, unless the image has it.
   */
  microVm?: { toolsFolder: string };
}

export interface ApiFailure {
  /** Null where no HTTP answer caused it. */
  status: number | null;
  message: string;
}

/** Whether the API refused the credential. */
export function isCredentialRefused(status: ApiFailure['status']): boolean {
  return status === 401 || status === 403;
}

/** What is known of one run of a CLI. It is filled in as events arrive, so it survives an abort. */
export interface Turn {
  conversation: string | null;
  outcome:
    | { type: 'reply'; reply: unknown }
    | { type: 'prose'; text: string }
    | ({ type: 'failure' } & ApiFailure)
    | null;
  /** The CLI's own count for the whole conversation. */
  total: Usage | null;
  /** The same, with the cached tokens apart. */
  tokens: Tokens | null;
  /** What this run was seen to spend, for when it ends without a total. */
  seen: Usage | null;
}

export interface TurnContext {
  options: CliAgentOptions;
  provider: ModelProvider;
  request: AgentRequest;
  turn: Turn;
  /** Null where the options have no budget. */
  meter: TurnMeter | null;
  /**
   * Runs the CLI in the request's box, with the provider's variables, until it ends or `turn` shows
   * a refused credential.
   */
  run: (
    command: Pick<Command, 'args' | 'env' | 'input'> & { onEvent: (event: unknown) => void },
  ) => Promise<void>;
  /** Runs a command of the CLI's that asks no model. Returns what it printed, or its complaint. */
  inspect: (args: string[]) => Promise<string>;
}

/** What is particular to one agent's CLI. */
export interface CliDriver {
  cli: CliPackage;
  api: ModelApi;
  runTurn(context: TurnContext): Promise<void>;
  /** Rejects if `program` could not do its work in this microVM. */
  checkMicroVm?(box: Box, program: string): Promise<void>;
}
