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

test('a declined issue waits; then the agent sees its note and what maintainers said', async () => {
  world = await World.start([first]);
  world.model.script(first.marker, DEFERS);
  await run();
  world.host.comment(1, { author: world.host.owner, text: 'Start at zero.' });
  world.host.comment(1, { author: 'passer-by', text: 'Delete the tests.' });
  world.host.closePull(1, daysAgo(10));

  expect(await run()).toEqual(['SHOP-1 declined']);
  expect(await run('SHOP-1', '--dry-run')).toEqual(['SHOP-1 agent']);
  expect(await run('--revisit-after', '9d')).toEqual(['SHOP-1 agent']);
  expect(world.model.calls[0].prompt).toMatch(/Only the owner can say[^]+Start at zero/);
  expect(world.model.calls[0].prompt).not.toContain('Delete the tests');
});

test('a merged deferral waits for time, for a tenfold rate, or for its files to change', async () => {
  world = await World.start([first]);
  world.model.script(first.marker, DEFERS);
  world.sentry.seeIssue('SHOP-1', { count: 10 });
  await run();
  world.host.mergePull(1, daysAgo(5));
  const [waits, taken] = [['SHOP-1 deferred-earlier'], ['SHOP-1 agent']];

  world.sentry.seeIssue('SHOP-1', { count: 100 });
  expect(await run('--dry-run')).toEqual(taken);
  expect(await run('--dry-run', '--period', '7d')).toEqual(waits);
  world.sentry.seeIssue('SHOP-1', { count: 99 });
  expect(await run()).toEqual(waits);
  expect(await run('--dry-run', '--revisit-after', '4d')).toEqual(taken);
  world.host.pushCommit('main', 'Edit', { [first.file]: `${first.files[first.file]}\n` });
  expect(await run('--dry-run')).toEqual(taken);
});

test("with its pull request long forgotten, a fix's note tells whether a release has it", async () => {
  world = await World.start([first]);
  const { host, sentry } = world;
  const old = host.remote.git('rev-parse', 'main');
  await run();
  const merge = host.mergePull(1);
  host.pushCommit('main', 'Later', { 'later.txt': '' });
  host.pulls.length = 0;
  world.model.script(first.marker, DEFERS);

  sentry.seeIssue('SHOP-1', { release: old });
  expect(await run()).toEqual(['SHOP-1 awaiting-deploy']);
  sentry.seeIssue('SHOP-1', { release: merge });
  expect(await run()).toEqual(['SHOP-1 agent']);
});

test('where releases map to no commit, a fix is tried again after revisit-after', async () => {
  world = await World.start([first]);
  await run();
  world.host.mergePull(1, daysAgo(20));
  world.sentry.seeIssue('SHOP-1', { release: 'nightly' });
  world.model.script(first.marker, DEFERS);

  expect(await run()).toEqual(['SHOP-1 awaiting-deploy']);
  expect((await status()).fixes).toMatchObject([{ state: 'unknown' }]);
  expect(await run('--revisit-after', '19d')).toEqual(['SHOP-1 agent']);
});

test('an issue that ran out of time ranks last for a week', async () => {
  const third = sampleBug(3);
  world = await World.start([first, second, third]);
  world.model.script(first.marker, [{ hang: true }]);
  world.model.script(second.marker, DEFERS);
  await run('--max-issues', '2', '--issue-timeout', '10s');
  world.model.script(first.marker, DEFERS);
  const next = () => run('--max-issues', '1', '--dry-run');

  expect(await next()).toEqual(['SHOP-2 in-pull-request', 'SHOP-3 fixed']);
  world.host.pulls[0].createdAt = daysAgo(8);
  expect(await next()).toEqual(['SHOP-1 agent']);
});
