import { fixReply, sampleBug, World } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

const [first, second] = [1, 2].map(sampleBug);
const FIX = ['fix', '--no-challenge'];
let world;
afterEach(() => world.close());

test('an agent that hangs is ended, and with every issue failed the exit code is 1', async () => {
  world = await World.start([first]);
  world.model.script(first.marker, [{ write: first.fix }, { hang: true }]);

  const { exitCode, report } = await world.bugbot([...FIX, '--issue-timeout', '2s']);

  expect(report.issues).toMatchObject([{ outcome: 'failed', cause: 'timeout' }]);
  expect(exitCode).toBe(1);
  expect(world.github.remote.branches()).toEqual(['main']);
});

test('an agent that claims a fix and changes nothing is told so, then deferred', async () => {
  world = await World.start([first]);
  world.model.script(first.marker, [fixReply()]);

  const { report } = await world.bugbot([...FIX, '--attempts', '2']);

  expect(report.issues).toMatchObject([{ outcome: 'deferred', cause: 'checks-failed' }]);
  expect(world.model.calls.at(-1).prompt).toMatch(/cannot accept[^]+changes no/);
});

test('a refused model key ends the run before the next issue is tried', async () => {
  world = await World.start([first, second]);

  const { exitCode, report } = await world.bugbot([...FIX, '--concurrency', '1'], {
    ANTHROPIC_API_KEY: 'revoked-dummy-key',
  });

  expect([exitCode, report.error.kind]).toEqual([1, 'access']);
  expect(world.model.requests.filter(({ bytes }) => bytes.includes(second.marker))).toEqual([]);
});

test('where Actions may not open pull requests, the setting and the kept branch are named', async () => {
  world = await World.start([first]);
  world.github.forbidPullRequests = true;

  const { exitCode, report } = await world.bugbot(FIX);

  const [, branch] = world.github.remote.branches();
  expect(exitCode).toBe(1);
  expect(report.error.message).toContain('Allow GitHub Actions to create');
  expect(report.error.message).toContain(branch);
  expect(world.sentry.issue('SHOP-1').comments).toEqual([]);
});
