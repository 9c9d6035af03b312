import type { Environment, OnProgress } from '@bugbot/core';
import type { Sandbox } from '@bugbot/sandbox';
import type { Repository } from '@bugbot/workspace';
import type { TestCommands } from './test-commands.js';

export interface EnvironmentOptions {
  repository: Repository;
  sandbox: Sandbox;
  base: string;
  scratch: string;
  env: Environment;
  commands: TestCommands;
  /** Names of the variables that set-up alone gets. */
  setupEnv: string[];
  /** For each command of set-up, and for each build. */
  timeoutMs: number;
  /** The crashes' files. Only the projects that hold one are prepared. */
  focus: string[];
  signal: AbortSignal;
  onProgress: OnProgress;
  /** Gets the logs of set-up and of the base commit's build. */
  onOutput: (name: string, text: string) => Promise<void>;
}
