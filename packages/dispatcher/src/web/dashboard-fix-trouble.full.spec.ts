import { fixing, sampleBug } from '@bugbot/testkit';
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

const [first, second, third] = [1, 2, 3].map(sampleBug);
const repository = { options: { challenge: false } };
const askedAbout = () => [...new Set(world.model.calls.map(({ marker }) => marker))];

test('Run again repeats the issue of a webhook, Run now takes a named one, and no other is paid for', async () => {
  await startWorld([first, second, third]);
  world.model.script(second.marker, [{ text: 'I have no answer.' }]);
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
