import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fixReply, sampleBug, temporaryFolder, World } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

const bugs = [1, 2, 3, 4].map(sampleBug);
const FIX = ['fix', '--no-challenge'];
const daysAgo = (days) => new Date(Date.now() - days * 86_400_000);
const known = (value) => ({ value, isPartial: false });
let world;
afterEach(() => world.close());

const status = async () => (await world.bugbot(['status'])).report;

/** A run that fixes two of the issues, defers the third and fails on the fourth. */
async function runOnAll(...args) {
  world = await World.start(bugs);
  world.sentry.issue('SHOP-1').count = 1400;
  world.sentry.issue('SHOP-2').count = 700;
  world.model.script(bugs[2].marker, [fixReply({ decision: 'defer', findings: 'Ask the owner.' })]);
  world.model.script(bugs[3].marker, [{ status: 400 }]);
  const { report } = await world.bugbot([...FIX, '--period', '14d', ...args]);
  expect(report.issues.map(({ outcome }) => outcome)).toEqual([
    'fixed',
    'fixed',
    'deferred',
    'failed',
  ]);
  return report;
}

test('status tells what merged fixes removed, by the counts of their run, and what they cost', async () => {
  const { usage, issues } = await runOnAll('--publish', 'pr-per-fix');
  const { host, sentry } = world;
  const [pull] = host.pulls;
  pull.createdAt = daysAgo(23);
  const merge = host.mergePull(1, daysAgo(20));
  Object.assign(sentry.issue('SHOP-1'), { count: 3, lastSeen: daysAgo(21) });
  sentry.addRelease({ version: 'shop@2', commit: merge, date: daysAgo(8) });

  const { fixes, totals, openPullRequests } = await status();

  expect(fixes.find(({ shortId }) => shortId === 'SHOP-1')).toMatchObject({
    ...{ title: issues[0].title, url: expect.stringMatching(/\/issues\/5001\/$/) },
    ...{ state: 'held', pullRequestState: 'merged', eventsPerDay: 100, users: 140 },
    costUsd: expect.closeTo(usage.costUsd / 3, 3),
  });
  expect(openPullRequests).toMatchObject(
    host.pulls.slice(1).map(({ url, title }) => ({ url, title })),
  );
  expect(totals).toMatchObject({
    ...{ attempted: known(4), proposed: 2, proved: known(2), merged: 1, held: known(1) },
    ...{ eventsPerDayRemoved: known(100), usersSpared: known(140) },
    costPerMergedUsd: known(expect.closeTo(usage.costUsd, 3)),
  });
  const { stdout } = await world.spawn(['status']);
  expect(stdout).toMatch(/Events a day removed +100\n/);
  expect(stdout).toMatch(/Median time to merge +3 days\n/);

  sentry.seeIssue('SHOP-1', { release: 'shop@2' });
  expect((await status()).totals).toMatchObject({ recurred: 1, eventsPerDayRemoved: known(0) });
});

test('the figures outlast a rewritten body, and a dropped fix removes nothing', async () => {
  await runOnAll();
  const { host } = world;
  host.collaborators.push('kim');
  host.comment(1, { author: 'kim', text: '/bugbot drop SHOP-1' });
  await world.bugbot(['follow-up', '--no-challenge']);
  host.mergePull(1);

  expect((await status()).totals).toMatchObject({
    ...{ attempted: known(4), proposed: 2, merged: 1 },
    ...{ eventsPerDayRemoved: known(50), usersSpared: known(70) },
  });
});

test('an older marker has no figures, and status does not make them up', async () => {
  world = await World.start([bugs[0]]);
  await world.bugbot(FIX);
  const [pull] = world.host.pulls;
  pull.body = pull.body.replace(/,"attempted":.* -->/, '} -->');
  world.host.mergePull(1);

  const { stdout } = await world.spawn(['status']);

  expect(stdout).toMatch(/Attempted +at least 1\n/);
  expect(stdout).toMatch(/Events a day removed +unknown\nUsers spared +unknown\n/);
  expect(stdout).toMatch(/Cost for each merged fix +\$0\.\d+\n/);
});

test("a run's summary has the totals, and asks Sentry no more for a longer history", async () => {
  world = await World.start([]);
  const { host, sentry } = world;
  const addMerged = (number) => {
    const [shortId, branch] = [`SHOP-${number}`, `sentry-fix/SHOP-${number}`];
    const { id } = sentry.addIssue({ shortId, event: bugs[0].event, lastSeen: daysAgo(30) });
    const ids = { [shortId]: id };
    const impact = { [shortId]: { eventsPerDay: 5, users: 2 } };
    const marker = { version: 1, run: '', costUsd: 2, issues: { tested: [shortId] }, attempted: 1 };
    host.remote.git('branch', branch, 'main');
    host.pushCommit(branch, `Fix ${shortId}`, { [`${shortId}.txt`]: '' });
    host.openPull({
      branch,
      body: `<!-- bugbot ${JSON.stringify({ ...marker, ids, impact })} -->`,
    });
    host.mergePull(number);
  };
  const run = async () => {
    const out = temporaryFolder();
    sentry.requests.length = 0;
    await world.bugbot([...FIX, '--out', out]);
    return [sentry.requests.length, readFileSync(path.join(out, 'report.md'), 'utf8')];
  };
  for (let number = 1; number <= 10; number++) addMerged(number);
  const [requests, whole] = await run();
  for (let number = 11; number <= 13; number++) addMerged(number);

  const [laterRequests, partial] = await run();

  expect(laterRequests).toBe(requests);
  expect(whole).toContain('| Events a day removed | 50 (unconfirmed) |');
  expect(partial).toContain('| Events a day removed | at least 50 (unconfirmed) |');
  expect(partial).toContain('| Merged | 13 |');
  expect(partial).toContain('| Cost for each merged fix | $2.00 |');
});

test('an adopted branch has the rate in its note, and no users of all time', async () => {
  world = await World.start([bugs[0]]);
  await world.bugbot([...FIX, '--period', '2d']);
  world.host.pulls.length = 0;
  world.sentry.issue('SHOP-1').count = 9000;

  await world.bugbot(FIX);

  expect((await status()).fixes).toMatchObject([{ eventsPerDay: 50, users: null, costUsd: null }]);
});
