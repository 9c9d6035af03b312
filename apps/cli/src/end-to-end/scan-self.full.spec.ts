import { CHALLENGE, SampleRepository, WORKSPACE, World } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

let world;
afterEach(() => world.close());

test("bugbot's own repository is read whole, and a second scan asks nothing", async () => {
  world = await World.start([]);
  const clean = [{ reply: { summary: '', changeMap: [], findings: [] } }];
  // The source under review holds the words that mark a second opinion.
  for (const marker of ['', CHALLENGE]) world.model.script(marker, clean);
  const model = ['--agent', 'openai-compatible', '--model', 'm'];
  const args = ['scan', '--repo', WORKSPACE, ...model, '--model-url', `${world.model.url}/v1`];
  const scan = () => world.bugbot([...args, '--dry-run'], { SENTRY_PROJECT: '' });

  const { exitCode, report } = await scan();

  const outcomes = Object.fromEntries(report.coverage.map(({ path, outcome }) => [path, outcome]));
  const tracked = new SampleRepository(WORKSPACE).lines('ls-tree', '-r', '--name-only', 'HEAD');
  expect(exitCode).toBe(0);
  expect(Object.keys(outcomes).sort()).toEqual(tracked.sort());
  expect(new Set(Object.values(outcomes))).toEqual(new Set(['deep-reviewed', 'excluded']));
  expect(outcomes).toMatchObject({
    'packages/scan/src/run-scan-job.ts': 'deep-reviewed',
    'package-lock.json': 'excluded',
    'apps/action/bundle/main.mjs': 'excluded',
  });

  world.model.calls.length = 0;
  expect((await scan()).report).toMatchObject({ error: null, coverage: [] });
  expect(world.model.calls).toEqual([]);
});
