import { once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { withTimeout } from './with-timeout.js';

it('times out, also after a garbage collection', async () => {
  const signal = withTimeout(new AbortController().signal, 200);
  const aborted = once(signal, 'abort');
  await nextTurn();
  setFlagsFromString('--expose-gc');
  runInNewContext('gc()');
  await aborted;
  expect(signal.reason).toMatchObject({ name: 'TimeoutError' });
}, 10_000);

it("aborts with the caller's reason", () => {
  const caller = new AbortController();
  const signal = withTimeout(caller.signal, 60_000);
  caller.abort('stopped');
  expect(signal.reason).toBe('stopped');
});
