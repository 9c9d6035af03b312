import { sampleBug, serveWorld, World } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

let world: World;
let server: Awaited<ReturnType<typeof serveWorld>> | undefined;
afterEach(async () => {
  await server?.stop();
  world.close();
});

test('a signed Sentry webhook leads to a proven pull request, once, and a restart forgets nothing', async () => {
  world = await World.start([sampleBug(1)]);
  server = await serveWorld(world);
  expect((await server.newIssue('5001')).ok).toBe(true);
  const runs = await server.endedRuns();

  expect(runs).toMatchObject([
    { state: 'done', source: 'sentry', summary: 'Fixed 1 of 1 issue in #1.' },
  ]);
  expect(world.github.pulls).toMatchObject([{ body: expect.stringContaining('reproduced') }]);
  await server.until(async () => (await server.get('/api/statistics')).fixes.opened);
  expect(await server.get('/api/statistics')).toMatchObject({ fixes: { opened: 1 } });
  expect(await server.stop()).toBe(0);

  server = await serveWorld(world, { stateDir: server.stateDir });
  expect((await server.newIssue('5001')).ok).toBe(true);

  expect(await server.get('/api/status')).toMatchObject({ running: [], queued: [] });
  expect(await server.get('/api/runs')).toEqual(runs);
});
