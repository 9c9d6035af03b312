import { fixing, fixReply, sampleBug } from '@bugbot/testkit';
import {
  badgeOf,
  expectUsable,
  linksIn,
  openReport,
  page,
  region,
  rowsOf,
  useBrowser,
} from '../../testing/browser.js';
import {
  endedRun,
  FOR_A_RUN,
  openDashboard,
  reportCrash,
  runNow,
  startWorld,
  useServedWorld,
  world,
} from '../../testing/served-world.js';

useBrowser();
useServedWorld();

const bugs = Array.from({ length: 10 }, (_, index) => sampleBug(index + 1));
const [first, second, third] = bugs;
const repository = { options: { challenge: false } };
const askedAbout = () => [...new Set(world.model.calls.map(({ marker }) => marker))];

test.each([
  ['GitHub', '#1', 'Pull request #1'],
  ['GitLab', '!1', 'Merge request !1'],
] as const)(
  "on %s, a signed webhook leads to a pull request and its cost, and the fix's page shows what it does",
  async (host, reference, title) => {
    await startWorld([first], {}, host);
    await openDashboard();

    expect((await reportCrash(first)).status).toBe(202);

    const row = await endedRun();
    const [pull] = world.host.pulls;
    const inSentry = expect.stringMatching(`^${world.sentry.url}/.*5001`);
    expect(await badgeOf(row)).toEqual({ text: 'fixed', isGreen: true });
    expect(await row.innerText()).toMatch(/\$0\.0[1-9]/);
    expect(await linksIn(row)).toMatchObject({ 'SHOP-1': inSentry, [reference]: pull.url });

    const report = await openReport('shop fix');
    const text = await report.innerText();
    expect(text).toMatch(/from sentry[^]*SHOP-1[^]*reproduced/);
    expect(text).toContain('Reduce of empty array with no initial value');
    expect(text).toContain(`${first.file}:2`);
    expect(text).toContain('An empty list reaches reduce.');
    expect(text).toMatch(/before[^]*fail[^]*after[^]*pass/i);
    expect(text).toMatch(/-\s*return items\.reduce.*item\);\s*\+\s*return items\.reduce.*, 0\);/);
    expect(await linksIn(report)).toMatchObject({ 'SHOP-1': inSentry, [title]: pull.url });
    await expectUsable(`fix-page-${host}`);
  },
);

test('a run that defers its only issue, or has none, says so and is not green', async () => {
  await startWorld([first]);
  const reason = 'See https://wiki.example.com/shelves before you change this.';
  world.model.script(first.marker, [fixReply({ decision: 'defer', reason })]);
  await openDashboard({ repository });

  await reportCrash(first);
  expect(await badgeOf(await endedRun())).toEqual({ text: 'deferred', isGreen: false });
  const report = await openReport('shop fix');
  expect(await badgeOf(report)).toEqual({ text: 'deferred', isGreen: false });
  expect(Object.values(await linksIn(report))).toContain('https://wiki.example.com/shelves');
  await page.keyboard.press('Escape');

  world.sentry.issue(first.shortId).status = 'resolved';
  await runNow('fix');
  expect(await badgeOf(await endedRun(2))).toEqual({ text: 'nothing to do', isGreen: false });
  await expectUsable('deferred');
});

test('skipped issues are counted apart', async () => {
  await startWorld(bugs);
  const body = bugs.slice(0, 5).map(({ shortId }) => `Fixes ${shortId}`);
  world.host.pushCommit('by-hand', 'Start on the shelves', { 'TODO.md': 'Shelves.\n' });
  world.host.openPull({
    ...{ branch: 'by-hand', author: 'acme', association: 'OWNER' },
    body: body.join('\n'),
  });
  await openDashboard({ repository });

  await runNow('fix');

  const row = await endedRun();
  expect(await row.innerText()).toContain('Fixed 5 of 5 issues in #2. 5 skipped.');
  expect(await badgeOf(row)).toEqual({ text: 'fixed', isGreen: true });
  await expectUsable('skipped');
});

test('Run again repeats the issue of a webhook, Run now takes a named one, and no other is paid for', async () => {
  await startWorld([first, second, third]);
  world.model.script(second.marker, [{ status: 400 }]);
  await openDashboard({ repository });
  await reportCrash(second);
  const failed = await endedRun();
  expect(await badgeOf(failed)).toEqual({ text: 'failed', isGreen: false });
  expect(await linksIn(failed)).toHaveProperty(['SHOP-2']);
  await expectUsable('failed');

  world.model.script(second.marker, fixing(second));
  await failed.getByRole('button', { name: 'Run again' }).click();

  expect(await (await endedRun(2)).innerText()).toMatch(/Fixed 1 of 1 issue/);
  expect(askedAbout()).toEqual([second.marker]);

  await runNow('fix', 'SHOP-3');

  expect(await (await endedRun(3)).innerText()).toContain('SHOP-3');
  expect(askedAbout()).toEqual([second.marker, third.marker]);
  expect(world.host.pulls).toHaveLength(2);
});

test('a run that is cancelled after it opened a pull request keeps it, and its cost', async () => {
  await startWorld([first]);
  // The link to the pull request goes to Sentry last.
  const linking = new Promise((resolve) => {
    world.sentry.intercept(({ method }) =>
      method === 'POST' ? new Promise(() => resolve(null)) : undefined,
    );
  });
  await openDashboard({ repository });
  await reportCrash(first);
  await linking;

  await page.getByRole('button', { name: 'Cancel shop fix' }).click();

  const row = await endedRun();
  const { url } = world.host.pull(1);
  expect(await badgeOf(row)).toEqual({ text: 'cancelled', isGreen: false });
  expect(await row.innerText()).toMatch(/\$0\.0[1-9]/);
  expect(await linksIn(row)).toMatchObject({ '#1': url });
  const report = await openReport('shop fix');
  expect(await report.innerText()).toMatch(/cancelled[^]*SHOP-1[^]*reproduced/);
  expect(await linksIn(report)).toMatchObject({ 'Pull request #1': url });
  await expectUsable('cancelled-fix');
});

test('a run that times out gives that as its reason, and the option', async () => {
  await startWorld([first]);
  const fix = { timeout: '10s', options: { 'setup-command': 'sleep 600' } };
  await openDashboard({ repository: { jobs: { fix } } });

  await reportCrash(first);

  expect(await badgeOf(await endedRun())).toEqual({ text: 'timed out', isGreen: false });
  const text = await (await openReport('shop fix')).innerText();
  expect(text).toMatch(/time limit.*timeout/);
  expect(text).not.toMatch(/interrupted/i);
  await expectUsable('timed-out');
});

test('where GitHub answers 503 to the pull request, the run waits, and the model is paid once', async () => {
  await startWorld([first]);
  let isDown = true;
  world.host.intercept(({ method, url }) =>
    isDown && method === 'POST' && url.pathname.endsWith('/pulls') ? { status: 503 } : undefined,
  );
  await openDashboard({ repository });
  await reportCrash(first);

  const waiting = rowsOf('Queue').filter({ hasText: '503' });
  await waiting.or(rowsOf('History')).waitFor(FOR_A_RUN);
  expect(await region('Queue').innerText()).toMatch(/503[^]*until .*\d|until .*\d[^]*503/);
  const paid = world.model.calls.length;
  isDown = false;
  await expectUsable('host-down');

  const row = await endedRun();
  expect(await badgeOf(row)).toEqual({ text: 'fixed', isGreen: true });
  expect(await row.innerText()).toMatch(/\$0\.0[1-9]/);
  expect([world.model.calls.length, world.host.pulls.length]).toEqual([paid, 1]);
});
