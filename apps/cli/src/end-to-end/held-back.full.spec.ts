import { fixReply, sampleBug, World } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

const [first, second] = [1, 2].map(sampleBug);
const daysAgo = (days) => new Date(Date.now() - days * 86_400_000);
const DEFERS = [fixReply({ decision: 'defer', findings: 'Only the owner can say.' })];
let world;
afterEach(() => world.close());

/** Each issue's cause or outcome, in a run on a new machine. */
async function run(...args) {
  world.checkout = world.host.clone({ shallow: true });
  world.model.calls.length = 0;
  const { report } = await world.bugbot(['fix', '--no-challenge', ...args]);
  expect(report.error).toBeNull();
  return report.issues.map(({ shortId, outcome, cause }) => `${shortId} ${cause ?? outcome}`);
}
const status = async () => (await world.bugbot(['status'])).report;

test('an open pull request holds its issues back, and the next take their place', async () => {
  world = await World.start([first, second]);
  await run('--max-issues', '1');

  expect(await run('--max-issues', '1')).toEqual(['SHOP-1 in-pull-request', 'SHOP-2 fixed']);
  expect(await run()).toEqual(['SHOP-1 in-pull-request', 'SHOP-2 in-pull-request']);
  expect(world.model.calls).toEqual([]);
  expect(world.sentry.issue('SHOP-1').comments).toHaveLength(1);
});

test('a merged fix awaits its deploy, holds, and is taken again once it recurs', async () => {
  world = await World.start([first]);
  const { host, sentry } = world;
  const old = host.remote.git('rev-parse', 'main');
  sentry.addRelease({ version: 'shop@1', commit: old, date: daysAgo(40) });
  await run();
  const merge = host.mergePull(1, daysAgo(20));
  sentry.seeIssue('SHOP-1', { release: 'shop@1' });

  expect(await run('--revisit-after', '1d')).toEqual(['SHOP-1 awaiting-deploy']);
  expect((await status()).fixes).toMatchObject([{ state: 'awaiting-deploy' }]);

  sentry.addRelease({ version: 'shop@2', commit: merge, date: daysAgo(8) });
  expect((await status()).summary).toEqual({
    states: { held: 1 },
    mergedShare: 1,
    heldByEvidence: [{ evidence: 'reproduced', held: 1, recurred: 0, share: 1 }],
    costPerHeldUsd: expect.closeTo(0.01, 1),
  });

  sentry.seeIssue('SHOP-1', { release: 'shop@2' });
  world.model.script(first.marker, DEFERS);
  expect((await world.spawn(['status'])).stdout).toMatch(/SHOP-1 +recurred +reproduced/);
  expect(await run()).toEqual(['SHOP-1 agent']);
  expect(world.model.calls[0].prompt).toMatch(/Start the sum at zero[^]+has recurred/);
});
