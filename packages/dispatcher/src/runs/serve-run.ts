import { Interruption } from '@bugbot/core/internal';
import * as v from 'valibot';
import { runStatusOrder, StatusOrderSchema } from '../overview/status-order.js';
import { StopSchema } from './run-messages.js';
import { runOrder } from './run-order.js';
import { STOP_GRACE_MS } from './fork-run.js';

/**
 * The whole work of a process that `serve` has forked, which gives its own `process`. It resolves
 * once the dispatcher has been told the result, and the caller should then exit.
 */
export async function serveRun(own: NodeJS.Process, now: () => Date): Promise<void> {
  const interrupt = new AbortController();
  const stop = (why?: string) => {
    interrupt.abort(why === undefined ? undefined : new Interruption(why));
    // A dispatcher that has died cannot end this process group.
    setTimeout(() => own.kill(-own.pid, 'SIGKILL'), STOP_GRACE_MS).unref();
  };
  own.on('SIGTERM', () => stop()).on('disconnect', () => stop());
  own.on('message', (message) => {
    if (v.is(StopSchema, message)) stop(message.stop);
  });
  const order = await new Promise((resolve) => own.once('message', resolve));

  let sent: Promise<unknown> = Promise.resolve();
  const send = (message: object) => {
    sent = new Promise((resolve) => own.send?.(message, resolve));
  };
  const world = { env: own.env, now, signal: interrupt.signal };
  if (v.is(StatusOrderSchema, order)) await runStatusOrder(order, world, send);
  else await runOrder(order, world, send);
  await sent;
}
