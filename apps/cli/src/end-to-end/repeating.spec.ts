import { cpSync, rmSync } from 'node:fs';
import path from 'node:path';
import { sampleBug, temporaryFolder, World } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

const [first, second] = [1, 2].map(sampleBug);
const FIX = ['fix', '--no-challenge'];
let world;
afterEach(() => world.close());

test('a run that is killed as its pull request opens is completed, with no model call', async () => {
  world = await World.start([first]);
  const { host, sentry, model } = world;
  const killed = world.spawn(FIX);
  host.intercept(({ method, url }) => {
    if (method === 'POST' && /\/(pulls|merge_requests)$/.test(url.pathname)) killed.kill('SIGKILL');
  });
  expect((await killed).signal).toBe('SIGKILL');
  const calls = model.calls.length;

  const { exitCode } = await world.bugbot(FIX);

  expect([exitCode, model.calls.length, host.pulls.length]).toEqual([0, calls, 1]);
  expect(sentry.issue('SHOP-1').comments).toHaveLength(1);
});

test('what another run published meanwhile is left out, and a missing stage is named', async () => {
  world = await World.start([first, second]);
  const [out, copy] = [temporaryFolder(), temporaryFolder()];
  await world.bugbot([...FIX, '--stage', 'plan,solve,combine', '--out', out]);
  await world.bugbot([...FIX, 'SHOP-1']);
  cpSync(out, copy, { recursive: true });
  rmSync(path.join(copy, 'batch.json'));

  const early = await world.bugbot([...FIX, '--stage', 'publish', '--out', copy]);
  const { report } = await world.bugbot([...FIX, '--stage', 'publish', '--out', out]);

  expect([early.exitCode, early.report.error.message]).toEqual([
    2,
    expect.stringMatching(/combine/),
  ]);
  expect(report.issues).toMatchObject([{ cause: 'in-pull-request' }, { outcome: 'fixed' }]);
  expect(world.host.remote.commits(report.branch)).toHaveLength(1);
});
