import { revising, sampleBug, World } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

const bug = sampleBug(1);
let world;
afterEach(() => world.close());

test('a wish is carried out, proved and answered once', async () => {
  world = await World.start([bug]);
  const { host, model } = world;
  host.allowReadingChecks();
  await world.bugbot(['fix', '--no-challenge']);
  const [pull] = host.pulls;
  const source = `// An empty shelf counts as zero.\n${bug.fix[bug.file]}`;
  model.script(bug.marker, revising(bug, { [bug.file]: source }));
  host.say(pull.number, '/bugbot Explain the zero.');

  const { report } = await world.bugbot(['follow-up', '--no-challenge']);
  const calls = model.calls.length;
  await world.bugbot(['follow-up', '--no-challenge']);

  expect(report.pullRequests).toMatchObject([{ actions: [{ kind: 'revise', outcome: 'done' }] }]);
  expect(host.remote.read(pull.branch, bug.file).trim()).toBe(source.trim());
  expect(pull.remarks.slice(1)).toMatchObject([
    { text: expect.stringMatching(/Changed as you asked[^]+reproduced/) },
  ]);
  expect(model.calls).toHaveLength(calls);
});
