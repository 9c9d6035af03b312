import type { Credentials, GivenOptions } from '@bugbot/config/internal';
import type { Environment, OnProgress, Usage } from '@bugbot/core';

/** All that a job is given. With its own `env`, it reads nothing from the process. */
export interface JobRequest {
  /** The user's checkout, or a folder in it. It is read and never written. */
  repo: string;
  /**
   * Gives PATH, HOME, the options that have a variable, and the credentials not given below.
   * Default: `process.env`.
   */
  env?: Environment;
  /** Default: the system's clock. */
  now?: () => Date;
  /** Outrank the environment and the config files. They are checked when the job starts. */
  options?: GivenOptions | Readonly<Record<string, unknown>>;
  /** The operator's config file. Default: `bugbot/config.yml` in the user's config folder. */
  config?: string;
  credentials?: Credentials;
  /** Lets bugbot install and allow bubblewrap with sudo. Only for a machine that is thrown away. */
  mayInstallSandbox?: boolean;
  signal?: AbortSignal;
  onProgress?: OnProgress;
  /** Told what each model call used, as it ends. */
  onUsage?: (usage: Usage) => void;
  /** For a caller whose own limit sets `max-cost`: the sentence that reports give once it is spent. */
  costLimitReason?: string;
}

/* eslint-disable no-restricted-properties, no-restricted-syntax -- The one place in any package that
   reads the process and the clock, so that a bot's author need not pass them. */
export function envAndClock({
  env = process.env,
  now = () => new Date(),
}: JobRequest): Required<Pick<JobRequest, 'env' | 'now'>> {
  return { env, now };
}
/* eslint-enable no-restricted-properties, no-restricted-syntax */
