import { CHALLENGE, fixing, fixReply, SAMPLE_PROJECT, sampleBug, World } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

const bug = sampleBug(1);
const expectsCrash = bug.fix[bug.testFile].replace(
  /deepEqual\(.*/,
  `throws(() => ${bug.marker}([]));`,
);
const pinned = { ...bug, files: { ...bug.files, [bug.testFile]: expectsCrash } };
const callsOf = (marker) => world.model.calls.filter((call) => call.marker === marker);
let world;
afterEach(() => world.close());

test('a test that expects the crash ends the attempts, and the pull request asks about it', async () => {
  world = await World.start([pinned]);
  world.model.script(bug.marker, fixing(bug, { reason: '`reduce` has no starting value.' }));

  const { report } = await world.bugbot(['fix']);

  const [{ body }] = world.github.pulls;
  expect(report.issues).toMatchObject([{ outcome: 'deferred', cause: 'checks-failed' }]);
  expect(callsOf(bug.marker)).toHaveLength(2);
  expect(callsOf(CHALLENGE)[0].prompt).toContain('changedTests');
  expect(body).toMatch(
    /\*\* `reduce` has[^]+assert\.throws[^]+assert\.deepEqual[^]+`\/bugbot allow SHOP-1`[^]+<details>[^]+```diff[^]+\n\+.*item, 0/,
  );
  expect(world.github.remote.read(report.branch, '.bugbot/shop/SHOP-1.md')).toContain('item, 0');
  expect(world.github.remote.read(report.branch, bug.testFile)).toBe(expectsCrash);
});

test('a fix that needs a newer dependency is deferred with its name and version', async () => {
  const manifest = (version) =>
    JSON.stringify({
      ...JSON.parse(SAMPLE_PROJECT['package.json']),
      peerDependencies: { sums: version },
      peerDependenciesMeta: { sums: { optional: true } },
    });
  world = await World.start([
    { ...bug, files: { ...bug.files, 'package.json': manifest('^1.2.0') } },
  ]);
  world.model.script(bug.marker, [
    { write: { ...bug.fix, 'package.json': manifest('^2.0.1') } },
    fixReply({ testFiles: [bug.testFile] }),
    fixReply({ decision: 'defer', reason: 'The fault is in a library.' }),
  ]);

  const { report } = await world.bugbot(['fix', '--setup-command', 'true']);

  const [{ body }] = world.github.pulls;
  expect(report.issues).toMatchObject([{ outcome: 'deferred' }]);
  expect(body).toContain('`sums` at `^2.0.1` (now `^1.2.0`). The fault is in a library.');
  expect(body).not.toContain('```diff');
});
