import path from 'node:path';
import type { Options } from '@bugbot/config';
import { BugbotError } from '@bugbot/core';
import { bubblewrap, installBubblewrap, noSandbox, type Sandbox } from '@bugbot/sandbox';
import type { BareJobContext } from './job-context.js';

export async function openSandbox(
  job: BareJobContext & { repository: { root: string } },
  options: Options,
  hidden: string[] = [],
): Promise<Sandbox> {
  const { scratch, env, signal, onProgress, repository } = job;
  const { passEnv, forwardPorts } = options;
  if (options.sandbox === 'boxlite') {
    throw new BugbotError(
      'setup',
      'sandbox is boxlite, which only review can use. Set sandbox to bubblewrap for this job.',
    );
  }
  if (options.sandbox === 'none') {
    onProgress({
      type: 'warning',
      message:
        "sandbox is none: the agent and the repository's code can reach the network and every file and process of this user, secrets included. Use it only on events that you trust.",
    });
    return noSandbox({ scratch, env, passEnv });
  }
  if (job.mayInstallSandbox) await installBubblewrap({ env, onProgress, signal });
  // No shell expands `~` in a config file or an input.
  const mounts = options.mounts.map((given) =>
    path.resolve(given.replace(/^~(?=\/|$)/, env.HOME ?? '~')),
  );
  return bubblewrap({
    scratch,
    env,
    workdir: repository.root,
    passEnv,
    forwardPorts,
    mounts,
    hidden,
    signal,
  });
}
