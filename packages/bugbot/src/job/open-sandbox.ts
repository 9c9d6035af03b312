import path from 'node:path';
import type { Options } from '@bugbot/config';
import { BugbotError } from '@bugbot/core';
import {
  bubblewrap,
  contains,
  installBubblewrap,
  noSandbox,
  type Sandbox,
} from '@bugbot/sandbox/internal';
import { realPaths } from '../models/credential-files.js';
import { cloudIdentity } from '../models/model-access.js';
import type { BareJobContext, JobContext } from './job-context.js';

export async function openSandbox(
  job: BareJobContext & Pick<JobContext, 'credentials'> & { repository: { root: string } },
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
  const cloudFiles = realPaths(cloudIdentity(job, options)?.files(env) ?? []);
  const webhookFiles = realPaths(job.webhookFiles ?? []);
  checkMounts(mounts, cloudFiles, "the model provider's credentials are");
  checkMounts(mounts, webhookFiles, 'the settings of notify-url are');
  return bubblewrap({
    scratch,
    env,
    workdir: repository.root,
    passEnv,
    forwardPorts,
    mounts,
    hidden: [...hidden, ...cloudFiles, ...webhookFiles],
    signal,
  });
}

function checkMounts(mounts: string[], files: string[], whatIs: string): void {
  for (const mount of realPaths(mounts)) {
    const file = files.find((one) => contains(mount, one) || contains(one, mount));
    if (!file) continue;
    throw new BugbotError(
      'setup',
      `mounts names ${mount}, and ${whatIs} in ${file}, so code in the sandbox could see them. Name a path that is apart from them.`,
    );
  }
}
