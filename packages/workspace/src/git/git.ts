import { BugbotError, type Environment } from '@bugbot/core';
import { execa } from 'execa';

interface GitOptions {
  cwd: string;
  env: Environment;
  /** Given on the command line, where it outranks every file. Never a secret. */
  config?: readonly string[];
  signal?: AbortSignal | undefined;
  /** With no terminal to prompt on, and in a process group that an abort ends whole. */
  detached?: boolean;
}

export interface GitResult {
  exitCode: number | undefined;
  stdout: Buffer;
  stderr: string;
}

export type GitSetting = [key: string, value: string];

/** A fetch of what is named, and of nothing else. */
export const FETCH = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules'];

type Input = string | Uint8Array;

/** Runs git in one folder with exactly one environment. */
export class Git {
  readonly #options: GitOptions;

  constructor(options: GitOptions) {
    this.#options = options;
  }

  /** A copy whose `env` is added to this one's. */
  with(changes: Partial<Omit<GitOptions, 'config'>>): Git {
    const env = { ...this.#options.env, ...changes.env };
    return new Git({ ...this.#options, ...changes, env });
  }

  /** Leaves the exit code to the caller. */
  async attempt(args: string[], input: Input = '', enoughBytes = Infinity): Promise<GitResult> {
    const { cwd, env, config = [], signal, detached = false } = this.#options;
    signal?.throwIfAborted();
    const words = [...config.flatMap((entry) => ['-c', entry]), ...args];
    const child = execa('git', words, {
      cwd,
      env,
      detached,
      input,
      extendEnv: false,
      reject: false,
      cleanup: false,
      encoding: 'buffer',
      stripFinalNewline: false,
      // At the limit its output is closed, which ends git.
      maxBuffer: { stdout: enoughBytes, stderr: Infinity },
    });
    // Execa's `cancelSignal` would leave the rest of a process group running.
    const stop = (): void => {
      try {
        if (child.pid !== undefined) process.kill(detached ? -child.pid : child.pid);
      } catch {
        // It has ended already.
      }
    };
    // Many calls share the caller's signal, and Node warns past ten listeners on one.
    const ownSignal = signal && AbortSignal.any([signal]);
    ownSignal?.addEventListener('abort', stop);
    const { exitCode, stdout, stderr, code } = await child;
    ownSignal?.removeEventListener('abort', stop);
    signal?.throwIfAborted();
    if (child.pid === undefined) {
      throw new BugbotError(
        'setup',
        `git could not be started in ${cwd} (${String(code)}). Install git 2.34 or later and put it on PATH.`,
      );
    }
    return {
      exitCode,
      stdout: Buffer.from(stdout.buffer, stdout.byteOffset, stdout.length),
      stderr: Buffer.from(stderr).toString().trim(),
    };
  }

  async bytes(args: string[], input?: Input): Promise<Buffer> {
    const result = await this.attempt(args, input);
    if (result.exitCode !== 0) throw gitFailure(args, result);
    return result.stdout;
  }

  /** As `bytes`, for a search such as `grep`, which exits with 1 where nothing matches. */
  async matches(args: string[], input: Input): Promise<Buffer> {
    const result = await this.attempt(args, input);
    if (result.exitCode !== 0 && result.exitCode !== 1) throw gitFailure(args, result);
    return result.stdout;
  }

  /** At most `size` bytes of the output, after which git is stopped. */
  async firstBytes(args: string[], size: number): Promise<Buffer> {
    const result = await this.attempt(args, '', size);
    if (result.exitCode !== 0 && result.stdout.length < size) throw gitFailure(args, result);
    return result.stdout;
  }

  /** The output without its last newline. */
  async text(args: string[], input?: Input): Promise<string> {
    return withoutNewline(await this.bytes(args, input));
  }

  /** As `text`, but null where git fails. */
  async find(args: string[]): Promise<string | null> {
    const { exitCode, stdout } = await this.attempt(args);
    return exitCode === 0 ? withoutNewline(stdout) : null;
  }
}

/** Settings as variables, which keeps them off the command line. */
export function configVariables(settings: GitSetting[]): Environment {
  const variables = settings.flatMap(([key, value], index): GitSetting[] => [
    [`GIT_CONFIG_KEY_${index}`, key],
    [`GIT_CONFIG_VALUE_${index}`, value],
  ]);
  return { ...Object.fromEntries(variables), GIT_CONFIG_COUNT: String(settings.length) };
}

export function gitFailure([command]: string[], { stderr }: GitResult): BugbotError {
  return new BugbotError(
    'setup',
    `git ${String(command)} failed: ${stderr.slice(-2000)}\nCheck that the disk has room and that the repository passes \`git fsck\`.`,
  );
}

function withoutNewline(output: Buffer): string {
  return output.toString().replace(/\n$/, '');
}
