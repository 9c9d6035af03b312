import { sampleBug, World } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

let world;
afterEach(() => world.close());

test('a known fix is scored with no account, and nothing is published', async () => {
  const bug = sampleBug(1);
  world = await World.start([bug]);
  world.checkout.commit('Fix the crash on an empty shelf', bug.fix);
  const env = { SENTRY_AUTH_TOKEN: undefined, ANTHROPIC_API_KEY: undefined };
  const branches = world.checkout.branches();

  const keyless = await world.bugbot(['replay'], env);
  const { stdout, stderr, exitCode } = await world.spawn(['replay', '--known-fix'], env);

  expect(keyless).toMatchObject({
    exitCode: 2,
    report: { error: { message: expect.stringContaining('--known-fix') } },
  });
  expect(exitCode).toBe(0);
  expect(stderr).toContain("Replaying 1 crash with the team's own patches. It costs nothing.");
  expect(stderr).toMatch(/\[1\/1\] \w+: test on the old code/);
  expect(stdout).toMatch(/Fixed with the crash reproduced +1 of 1 \(21–100%\)/);
  expect([world.model.requests, world.github.pulls]).toEqual([[], []]);
  expect(world.checkout.branches()).toEqual(branches);
  expect(world.checkout.git('status', '--porcelain')).toBe('');
});
