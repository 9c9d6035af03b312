import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { messageOf } from '@bugbot/core/internal';
import { BoundedOutput } from './bounded-output.js';
import { endProcessTree } from './end-process-tree.js';
import { LineSplitter } from './line-splitter.js';
import type { Command, CommandResult } from '../sandbox.js';

const MAX_LINE_LENGTH = 8 * 1024 * 1024;
/** Node fires a longer timer at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;
/** How long a process that escaped the kill may hold the output open. */
const DRAIN_MS = 2000;

/** A command as the host starts it: `cwd` is a host folder, and `env` the whole environment. */
export interface HostCommand extends Omit<Command, 'readable' | 'ports'> {
  cwd: string;
  env: Record<string, string>;
  /** Text to read from descriptor 3. Unlike arguments, no other process can see it. */
  privateInput?: string;
}

/** Runs a command as `Box.run` describes, and contains nothing. */
export async function runProcess(command: HostCommand): Promise<CommandResult> {
  const { program, args, cwd, signal, timeoutMs = Infinity } = command;
  signal?.throwIfAborted();
  const mark = randomUUID();
  const env = { ...command.env, BUGBOT_COMMAND_ID: mark };
  const stdio = Array<'pipe'>(command.privateInput === undefined ? 3 : 4).fill('pipe');
  const child = spawn(program, args, { cwd, env, stdio, detached: true });
  if (child.pid === undefined) {
    const failure: unknown[] = await once(child, 'error');
    const output = `Could not start ${program} in ${cwd}: ${messageOf(failure[0])}`;
    return { exitCode: 127, timedOut: false, output };
  }

  const listenerFailed = new AbortController();
  const stop = AbortSignal.any([listenerFailed.signal, ...(signal ? [signal] : [])]);
  const output = collectOutput(child, command.onLine, listenerFailed);
  const closed = new Promise((resolve) => child.once('close', resolve));
  // A command may end without reading its input.
  child.stdin.on('error', () => undefined).end(command.input);
  const [, , , extra] = child.stdio;
  if (extra && 'end' in extra) {
    extra.on('error', () => undefined);
    extra.end(command.privateInput);
  }

  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), Math.min(timeoutMs, MAX_TIMER_MS));
  const cutShort = AbortSignal.any([stop, timeout.signal]);
  await once(child, 'exit', { signal: cutShort }).catch(() => undefined);
  clearTimeout(timer);
  await endProcessTree(child.pid, mark);
  const drain = setTimeout(() => {
    for (const stream of child.stdio) stream?.destroy();
  }, DRAIN_MS);
  await closed;
  clearTimeout(drain);

  stop.throwIfAborted();
  return { exitCode: child.exitCode, timedOut: timeout.signal.aborted, output: output.text() };
}

function collectOutput(
  { stdout, stderr }: ChildProcessWithoutNullStreams,
  onLine: Command['onLine'],
  listenerFailed: AbortController,
): BoundedOutput {
  const output = new BoundedOutput();
  for (const stream of [stdout, stderr]) {
    stream.setEncoding('utf8').on('data', output.add.bind(output));
  }
  if (onLine) {
    const lines = new LineSplitter(MAX_LINE_LENGTH, (line) => {
      try {
        if (!listenerFailed.signal.aborted) onLine(line);
      } catch (error) {
        listenerFailed.abort(error);
      }
    });
    stdout.on('data', lines.add.bind(lines)).on('end', lines.end.bind(lines));
  }
  return output;
}
