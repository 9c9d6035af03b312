import { EventEmitter, once } from 'node:events';
import { readdirSync } from 'node:fs';
import { fix } from '@bugbot/bugbot';
import { fixReply, sampleBug, temporaryFolder, upholding, World } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

const worlds = [];
afterEach(() => {
  for (const world of worlds.splice(0)) world.close();
});

/** Starts a job in a world of its own, and returns once its agent is waiting for `proceed`. */
async function startJob(bug) {
  const world = await World.start([bug]);
  worlds.push(world);
  const gate = new EventEmitter();
  const agent = {
    name: 'waiting agent',
    async ask({ box, access, signal }) {
      if (access === 'read') return { ...upholding()[0], conversation: '2' };
      gate.emit('asked');
      await once(gate, 'proceed', { signal });
      for (const [file, input] of Object.entries(bug.fix)) {
        await box.run({ program: 'tee', args: [file], input, signal });
      }
      return { ...fixReply({ testFiles: [bug.testFile] }), conversation: '1' };
    },
  };
  const controller = new AbortController();
  const events = [];
  const report = fix({
    repo: world.checkout.dir,
    env: world.env,
    now: () => new Date(),
    options: { out: temporaryFolder() },
    parts: { agent },
    signal: controller.signal,
    onProgress: (event) => events.push(event),
  });
  expect(await Promise.race([once(gate, 'asked'), report])).toEqual([]);
  return { bug, world, controller, events, report, proceed: () => gate.emit('proceed') };
}

async function expectOwnFixAlone({ bug: { shortId }, world, events, report }) {
  expect(await report).toMatchObject({
    error: null,
    issues: [{ shortId, evidence: 'reproduced' }],
  });
  expect(world.github.pulls).toHaveLength(1);
  expect(new Set(JSON.stringify(events).match(/SHOP-\d+/g))).toEqual(new Set([shortId]));
}

test('two jobs run at once in one process, each with its own events and pull request', async () => {
  const jobs = await Promise.all([1, 2].map(sampleBug).map(startJob));

  for (const job of jobs) job.proceed();

  await Promise.all(jobs.map(expectOwnFixAlone));
});

test('a signal stops one job, which cleans up, and the other goes on', async () => {
  const [stopped, other] = await Promise.all([1, 2].map(sampleBug).map(startJob));

  stopped.controller.abort();

  expect((await stopped.report).error).toMatchObject({ kind: 'interrupted' });
  expect(stopped.world.github.remote.branches()).toEqual(['main']);
  expect(readdirSync(stopped.world.env.TMPDIR)).toEqual([]);
  other.proceed();
  await expectOwnFixAlone(other);
});
