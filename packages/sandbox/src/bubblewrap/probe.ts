import { existsSync } from 'node:fs';
import path from 'node:path';
import { BugbotError, type Environment } from '@bugbot/core';
import { runProcess } from '../process/run-process.js';
import { bwrapCommand } from './bwrap-command.js';
import { hostMounts } from './host-mounts.js';
import { SYSTEM_FOLDERS } from './system-paths.js';

export type BubblewrapState =
  | { state: 'working'; bwrap: string }
  | { state: 'missing' }
  | { state: 'blocked'; bwrap: string; output: string };

const OR_NONE =
  'Or set `sandbox: none`, which leaves your files and the network open to the agent.';

/** Finds bwrap on PATH and starts an empty box with it. */
export async function probe(env: Environment, signal?: AbortSignal): Promise<BubblewrapState> {
  signal?.throwIfAborted();
  const bwrap = (env.PATH ?? '')
    .split(path.delimiter)
    // Through a relative folder or node_modules, a repository could supply its own "sandbox".
    .filter((folder) => path.isAbsolute(folder) && !folder.includes('/node_modules/'))
    .map((folder) => path.join(folder, 'bwrap'))
    .find((file) => existsSync(file));
  if (bwrap === undefined) return { state: 'missing' };
  const command = bwrapCommand(bwrap, {
    program: '/bin/sh',
    args: ['-c', ':'],
    cwd: '/',
    env: {},
    mounts: hostMounts({
      visible: [...SYSTEM_FOLDERS, '/nix/store'],
      hidden: [],
      blankFor: () => '/dev/null',
    }),
    network: false,
    ports: [],
  });
  const { exitCode, output } = await runProcess({ ...command, signal, timeoutMs: 30_000 });
  if (exitCode === 0) return { state: 'working', bwrap };
  return { state: 'blocked', bwrap, output: output.trim().slice(0, 500) };
}

/** The path of a bwrap that works; else throws an error that says what to do. */
export function workingBwrap(result: BubblewrapState): string {
  if (result.state === 'working') return result.bwrap;
  throw new BugbotError('setup', [...problemAndAdvice(result), OR_NONE].join('\n'));
}

function problemAndAdvice(result: BubblewrapState): string[] {
  if (process.platform !== 'linux') {
    return ['The sandbox, bubblewrap, runs only on Linux. Run bugbot in a Linux machine.'];
  }
  if (result.state !== 'blocked') {
    return [
      'The sandbox needs bubblewrap, and there is no bwrap on PATH. Install it:',
      '  sudo apt-get install bubblewrap',
    ];
  }
  return [
    `The sandbox, bubblewrap, cannot start: "${result.output}". It needs user namespaces.`,
    'Where AppArmor restricts them (Ubuntu 24.04 and later):',
    '  sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0',
    'In a container, start it with:',
    '  --security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined',
    'On a GitLab runner, in its config.toml under [runners.docker] or [runners.kubernetes]:',
    '  privileged = true',
  ];
}
