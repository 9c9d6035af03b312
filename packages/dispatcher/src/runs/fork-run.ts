import { fork } from 'node:child_process';
import { once } from 'node:events';
import { messageOf, type Environment } from '@bugbot/core/internal';
import * as v from 'valibot';
import { RunMessageSchema, type RunMessage, type Order } from './run-messages.js';

/** How long a run that was told to stop may clean up. */
export const STOP_GRACE_MS = 10_000;

type Command = readonly [string, ...string[]];

interface Fork<Sent, Heard> {
  order: Sent;
  env: Environment;
  signal: AbortSignal;
  onMessage: (message: Heard) => void;
}

export function forkRun(command: Command, run: Fork<Order, RunMessage>): Promise<string> {
  const onMessage = (message: unknown) => {
    if (v.is(RunMessageSchema, message)) run.onMessage(message);
  };
  return forkOrder(command, { ...run, onMessage });
}

/** Resolves when the process and its group are gone, with the end of what it wrote to stderr. */
export async function forkOrder(
  [script, ...args]: Command,
  run: Fork<object, unknown>,
): Promise<string> {
  const { order, env, signal, onMessage } = run;
  signal.throwIfAborted();
  // In a group of its own, Ctrl-C reaches it only through the dispatcher, which then requeues it.
  const child = fork(script, args, {
    env,
    execArgv: [],
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  const killGroup = () => {
    try {
      if (child.pid) process.kill(-child.pid, 'SIGKILL');
    } catch {
      // The group is empty, or this is Windows, which has none.
      child.kill('SIGKILL');
    }
  };
  let grace: NodeJS.Timeout | undefined;
  const stop = () => {
    // A signal could not say why. A process that can no longer be told is killed after the grace.
    child.send({ stop: messageOf(signal.reason) }, () => undefined);
    grace = setTimeout(killGroup, STOP_GRACE_MS);
  };
  let said = '';
  child.stderr
    ?.setEncoding('utf8')
    .on('data', (text: string) => (said = (said + text).slice(-1000)));
  child.on('message', onMessage);
  child.on('exit', killGroup).send(order);
  signal.addEventListener('abort', stop);
  try {
    await once(child, 'close');
    return `${child.signalCode ?? `exit code ${String(child.exitCode)}`}. ${said}`;
  } finally {
    clearTimeout(grace);
    signal.removeEventListener('abort', stop);
  }
}
