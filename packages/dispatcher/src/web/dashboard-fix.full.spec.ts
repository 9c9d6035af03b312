import { fixReply, sampleBug } from '@bugbot/testkit';
import {
  badgeOf,
  expectUsable,
  linksIn,
  openReport,
  page,
  useBrowser,
} from '../../testing/browser.js';
import {
  endedRun,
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
const [first] = bugs;
const repository = { options: { challenge: false } };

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
