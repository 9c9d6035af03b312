import { BugbotError } from '@bugbot/core';
import { outermostFirst } from '../box/checkout-paths.js';
import { embedded } from '../embedded.generated.js';
import type { HostCommand } from '../process/run-process.js';
import type { Mount } from './host-mounts.js';

export const SOCKETS_FOLDER = '/var/bugbot-box/ports';

/** A command as the box sees it. */
export interface BoxedCommand {
  program: string;
  args: string[];
  cwd: string;
  env: Record<string, string>;
  mounts: Mount[];
  network: boolean;
  /** Each has its socket in `SOCKETS_FOLDER`. */
  ports: number[];
}

/**
 * How the host starts a boxed command. Options go through a pipe, so bwrap's own command line and
 * environment, which are also those of the box's process 1, hold no variable.
 */
export function bwrapCommand(bwrap: string, command: BoxedCommand): HostCommand {
  const { argv, env } = launch(command);
  const options = [
    ...['--unshare-all', ...(command.network ? ['--share-net'] : [])],
    ...['--die-with-parent', '--new-session', '--cap-drop', 'ALL'],
    ...['--proc', '/proc', '--dev', '/dev'],
    // Root needs no capability to write most kernel settings.
    ...['--ro-bind', '/proc/sys', '/proc/sys'],
    ...outermostFirst(command.mounts).flatMap((mount) =>
      mount.type === 'tmpfs'
        ? ['--tmpfs', mount.target]
        : [`--${mount.type}`, mount.source, mount.target],
    ),
    ...['--remount-ro', '/', '--chdir', command.cwd],
    ...Object.entries(env).flatMap((variable) => ['--setenv', ...variable]),
  ];
  if (options.some((option) => option.includes('\0'))) {
    throw new BugbotError(
      'setup',
      `A path or variable for ${command.program} holds a NUL character. Remove it.`,
    );
  }
  const privateInput = options.map((option) => `${option}\0`).join('');
  return { program: bwrap, args: ['--args', '3', '--', ...argv], cwd: '/', env: {}, privateInput };
}

function launch({ program, args, env, ports }: BoxedCommand) {
  if (ports.length === 0) return { argv: [program, ...args], env };
  return {
    argv: [process.execPath, '-e', embedded['port-bridge.cjs'], '--', program, ...args],
    env: { BUGBOT_BRIDGE: JSON.stringify({ sockets: SOCKETS_FOLDER, ports, env }) },
  };
}
