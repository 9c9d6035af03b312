import { resolveInside } from '../box/box-folders.js';
import { runProcess } from '../process/run-process.js';
import type { Command, CommandResult } from '../sandbox.js';
import { boxMounts, type BoxLayout } from './box-layout.js';
import { bwrapCommand, SOCKETS_FOLDER } from './bwrap-command.js';
import { readOnlyMount } from './host-mounts.js';
import { checkPorts, PortSockets } from './port-sockets.js';

interface BoxSettings {
  bwrap: string;
  layout: BoxLayout;
  env: Record<string, string>;
  /** Those that every command reaches. */
  ports: number[];
}

/** Each command gets namespaces of its own, over the same checkout, HOME and /tmp. */
export async function runBoxed(settings: BoxSettings, command: Command): Promise<CommandResult> {
  const { bwrap, layout } = settings;
  const { program, args, readable = [] } = command;
  const network = layout.box.network ?? false;
  const ports = network ? [] : [...new Set([...settings.ports, ...(command.ports ?? [])])];
  checkPorts(ports);
  const cwd = resolveInside(layout.workdir, command.cwd ?? '.');
  const env = { ...settings.env, ...command.env };
  const mounts = await boxMounts({ ...layout, readable: [...layout.readable, ...readable] });
  const sockets = ports.length > 0 ? await PortSockets.open(layout.folders.root, ports) : null;
  try {
    if (sockets) mounts.push(readOnlyMount(sockets.folder, SOCKETS_FOLDER));
    const host = bwrapCommand(bwrap, { program, args, cwd, env, mounts, network, ports });
    const result = await runProcess({ ...command, ...host });
    // bwrap's own failures exit with 1, as a failed test does.
    const neverStarted = result.exitCode === 1 && result.output.startsWith('bwrap: ');
    return neverStarted ? { ...result, exitCode: 127 } : result;
  } finally {
    await sockets?.close();
  }
}
