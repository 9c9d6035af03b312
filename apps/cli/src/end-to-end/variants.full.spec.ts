import path from 'node:path';
import { CHALLENGE, sampleBug, temporaryFolder, World } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

const [bug, otherBug] = [1, 2].map(sampleBug);
const [thrown] = bug.event.exception.values;
const NO_LIST = {
  ...bug.event,
  exception: { values: [{ ...thrown, value: 'The items of Wendeline are no list' }] },
};
let world;
afterEach(() => world.close());

function saved(...events) {
  const dated = events.map((event, at) => ({ ...event, timestamp: 1_700_000_000 - at }));
  const files = Object.fromEntries(dated.map((one, at) => [`${at}.json`, JSON.stringify(one)]));
  const folder = temporaryFolder(files);
  return Object.keys(files).map((name) => path.join(folder, name));
}

test('the agent, the challenge, the pull request and the note know each variant', async () => {
  world = await World.start([bug]);
  world.sentry.issue('SHOP-1').earlierEvents.push(NO_LIST);

  const { report } = await world.bugbot(['fix']);

  const promptFor = (marker) => world.model.calls.find((call) => call.marker === marker).prompt;
  const [{ body }] = world.github.pulls;
  const note = world.github.remote.read(report.branch, '.bugbot/shop/SHOP-1.md');
  expect(report.issues).toMatchObject([{ outcome: 'fixed', evidence: 'reproduced' }]);
  expect(promptFor(bug.marker)).toContain('Variant 2:\n  thrown: TypeError: The items of [Word]');
  expect(promptFor(CHALLENGE)).toContain('cover these variants of SHOP-1: 2.');
  expect(body).toMatch(
    /✅ Reproduced: `TypeError: Reduce.*\n.*Not reproduced: `thrown: .*no list`/,
  );
  expect(note).toMatch(/variants:[^]*"reproduced"[^]*"not-reproduced"/);
  expect(JSON.stringify([body, note, world.model.calls])).not.toContain('Wendeline');
});

test('the files of one crash are fixed as one issue', async () => {
  world = await World.start([bug, otherBug]);
  const files = saved(bug.event, otherBug.event, NO_LIST);

  const { report } = await world.bugbot(['fix', '--no-challenge', '--event', ...files]);

  expect(report.issues).toMatchObject([{ outcome: 'fixed' }, { outcome: 'fixed' }]);
});

test('explain takes the files of one crash, and refuses those of two', async () => {
  world = await World.start([bug, otherBug]);

  const one = await world.bugbot(['explain', '--event', ...saved(bug.event, NO_LIST)]);
  const two = await world.bugbot(['explain', '--event', ...saved(bug.event, otherBug.event)]);

  expect(one.report.brief).toContain('Variant 2:');
  expect(two.exitCode).toBe(2);
  expect(two.report.error.message).toContain('2 different crashes');
});
