import { fixing, fixReply, revising, sampleBug, serveWorld, World } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

const [first, second] = [1, 2].map(sampleBug);
const repository = { options: { challenge: false, attempts: 1 } };
let world, server;
afterEach(async () => {
  await server?.stop();
  world.close();
});

const isAskedAbout = ({ marker }) =>
  world.model.calls.some(({ prompt }) => prompt.includes(marker));

test.each([
  ['failed', [{ text: 'I have no idea.' }], fixing(second)],
  // This one is tried again in the pull request of its note.
  ['deferred', [fixReply({ decision: 'defer' })], revising(second, second.fix)],
])(
  "Run again fixes the issue of a webhook's run that %s, and no other",
  async (outcome, steps, cure) => {
    world = await World.start([first, second]);
    world.model.script(second.marker, steps);
    server = await serveWorld(world, { repository });
    await server.newIssue('5002');
    const [earlier] = await server.endedRuns();
    expect(earlier.outcome).toBe(outcome);
    world.model.script(second.marker, cure);

    expect(await server.post(`/api/runs/${earlier.id}/again`)).toEqual({ result: 'queued' });

    const [run] = await server.endedRuns(2);
    expect(run).toMatchObject({ outcome: 'fixed', source: 'dashboard' });
    expect(run.subjects.map(({ label }) => label)).toEqual(['SHOP-2', '#1']);
    expect(run.usage.costUsd).toBeGreaterThan(0);
    expect([world.github.pulls.length, isAskedAbout(first)]).toEqual([1, false]);
  },
);

test('Run again on a fix that is out pays nothing', async () => {
  world = await World.start([first, second]);
  server = await serveWorld(world, { repository });
  await server.newIssue('5002');
  const [earlier] = await server.endedRuns();
  const calls = world.model.calls.length;

  await server.post(`/api/runs/${earlier.id}/again`);

  const [run] = await server.endedRuns(2);
  expect([earlier.outcome, run.outcome]).toEqual(['fixed', 'nothing-to-do']);
  expect(world.model.calls).toHaveLength(calls);
});

test('Run now fixes the issue that it names, and refuses the pull request of another repository', async () => {
  world = await World.start([first, second], {}, 'GitLab');
  server = await serveWorld(world, {
    repository: { ...repository, jobs: { fix: {}, review: {} } },
  });
  const pullRequest = `${world.host.webUrl}-old/-/merge_requests/1`;

  const refused = await server.post('/api/runs', {
    repository: 'shop',
    job: 'review',
    pullRequest,
  });
  await server.post('/api/runs', { repository: 'shop', job: 'fix', issues: ['shop-2'] });

  expect(refused.error).toContain(`is no pull request of ${world.host.fullName}.`);
  expect(await server.endedRuns()).toMatchObject([{ job: 'fix', outcome: 'fixed' }]);
  expect([world.host.pulls.length, isAskedAbout(first)]).toEqual([1, false]);
});
