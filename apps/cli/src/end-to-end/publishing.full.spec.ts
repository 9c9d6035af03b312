import { readFileSync } from 'node:fs';
import { fixing, sampleBug, World } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

const [first, second, third] = [1, 2, 3].map(sampleBug);
const FIX = ['fix', '--no-challenge'];
let world;
afterEach(() => world.close());

test('a base branch that a shallow clone lacks is fetched, and its config is obeyed', async () => {
  world = await World.start([first, second], { '.bugbot/config.yml': 'max-issues: 2\n' });
  world.host.pushCommit('release', 'Take one', { '.bugbot/config.yml': 'max-issues: 1\n' });
  world.checkout = world.host.clone({ shallow: true });

  const { report, stderr } = await world.bugbot([...FIX, '--base-branch', 'release']);

  expect(report.issues).toMatchObject([{ shortId: 'SHOP-1', outcome: 'fixed' }]);
  expect(world.host.pulls).toMatchObject([{ base: 'release' }]);
  expect(stderr).toContain('warning: .bugbot/config.yml in the working copy differs');
});

test('issues that crash at one place share an agent and a commit, but for the one it leaves', async () => {
  world = await World.start([first]);
  for (const { shortId } of [second, third]) world.sentry.addIssue({ shortId, event: first.event });
  world.model.script(first.marker, fixing(first, { unfixed: ['shop-3'] }));

  const { report } = await world.bugbot(FIX);

  expect(report.issues.map(({ outcome }) => outcome)).toEqual(['fixed', 'fixed', 'deferred']);
  expect(world.model.calls).toHaveLength(2);
  expect(world.host.remote.commits(report.branch)[0].message).toMatch(
    /^fix\(sentry\): SHOP-1 SHOP-2 TypeError/,
  );
});

test('a fix with high risk is deferred, and its patch stays out of the branch', async () => {
  world = await World.start([first]);
  world.model.script(first.marker, fixing(first, { risk: 'high' }));

  const { report } = await world.bugbot([...FIX, 'shop-1']);

  expect(report.issues).toMatchObject([{ outcome: 'deferred', cause: 'high-risk' }]);
  expect(readFileSync(report.issues[0].patch, 'utf8')).toContain('item, 0');
  expect(world.host.remote.commits(report.branch)).toMatchObject([
    { files: ['.bugbot/shop/SHOP-1.md'] },
  ]);
});
