import { fixReply, sampleBug } from '@bugbot/testkit';
import {
  badgeOf,
  expectUsable,
  linksIn,
  openReport,
  page,
  pickRepository,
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

const [bug, other] = [1, 2].map(sampleBug);
const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000);
const needs = (words: RegExp) => rowsOf('Needs a person').filter({ hasText: words });

/** Waits until the Fixes panel gives each stage its count. */
async function showsFixes(counts: Record<string, number>): Promise<void> {
  for (const [stage, count] of Object.entries(counts)) {
    const row = rowsOf('Fixes').filter({ hasText: new RegExp(`^${stage}`) });
    await row.getByText(String(count), { exact: true }).waitFor(FOR_A_RUN);
  }
}

test('a fix is followed from its waiting pull request to its worth, and to its crash coming back', async () => {
  await startWorld([bug, other]);
  const { host, sentry, model } = world;
  const commit = host.remote.git('rev-parse', 'main');
  sentry.addRelease({ version: 'shop@1', commit, date: daysAgo(40) });
  sentry.issue('SHOP-1').count = 240;
  model.script(other.marker, [fixReply({ decision: 'defer' })]);
  await openDashboard({ config: { 'status-every': '3s' } });
  expect(await page.getByRole('region').first().innerText()).toMatch(/^Needs a person/);

  await runNow('fix');
  await endedRun();

  const pull = needs(/#1/);
  await pull.waitFor(FOR_A_RUN);
  expect(Object.values(await linksIn(pull))).toContain(host.pull(1).url);
  await showsFixes({ Attempted: 2, Proved: 1, Merged: 0 });
  expect(await region('Fixes').innerText()).toMatch(/Median time to merge\s+none merged/);
  await expectUsable('pull-waits');

  host.pull(1).createdAt = daysAgo(22);
  const merge = host.mergePull(1, daysAgo(20));

  await showsFixes({ Merged: 1 });
  expect(await region('Fixes').innerText()).toMatch(/Events a day removed\s+240 unconfirmed/);
  await expectUsable('unconfirmed');

  sentry.seeIssue('SHOP-1', { release: 'shop@1', lastSeen: daysAgo(19) });
  sentry.addRelease({ version: 'shop@2', commit: merge, date: daysAgo(18) });

  await showsFixes({ Merged: 1, Held: 1 });
  const worth = await region('Fixes').innerText();
  expect(worth).toMatch(/Events a day removed\s+240\s/);
  expect(worth).not.toContain('unconfirmed');
  expect(worth).toMatch(/Users spared\s+24\s/);
  expect(worth).toMatch(/Median time to merge\s+(2 ?d|48 ?h)/);
  expect(worth).toMatch(/Cost for each merged fix\s+\$0\.0[1-9]/);
  await page.getByText('Nothing needs a person.').waitFor();
  await expectUsable('held');

  await page.getByLabel('Period').selectOption('7');
  await showsFixes({ Merged: 0 });
  await page.getByLabel('Period').selectOption('90');
  await showsFixes({ Merged: 1 });

  sentry.seeIssue('SHOP-1', { release: 'shop@2' });

  const crash = needs(/came back/);
  await crash.waitFor(FOR_A_RUN);
  expect(await linksIn(crash)).toMatchObject({ 'SHOP-1': expect.stringContaining(sentry.url) });
  await showsFixes({ Merged: 1, Held: 0 });
  expect(await region('Fixes').innerText()).toMatch(/Events a day removed\s+0\s/);
  await expectUsable('came-back');

  sentry.issue('SHOP-1').status = 'resolved';

  await page.getByText('Nothing needs a person.').waitFor(FOR_A_RUN);
  expect(await region('Fixes').innerText()).toContain('1 came back');
});

test('a broken set-up needs a person until a run works, and its fixes are unknown meanwhile', async () => {
  await startWorld([bug]);
  const { scopes } = world.sentry;
  world.sentry.scopes = [];
  let isRefusing = true;
  world.host.intercept(({ url }) =>
    isRefusing && url.pathname.startsWith('/api/') ? { status: 401 } : undefined,
  );
  await openDashboard({ repository: { options: { challenge: false } } });

  await runNow('fix', 'SHOP-1');

  expect(await badgeOf(await endedRun())).toEqual({ text: 'failed', isGreen: false });
  expect(await needs(/shop fix/).innerText()).toMatch(/refused/);
  expect(await region('Fixes').innerText()).toMatch(/unknown/);
  expect(await region('Fixes').innerText()).not.toContain('Merged');
  await expectUsable('broken');

  world.sentry.scopes = scopes;
  isRefusing = false;
  await reportCrash(bug);

  await endedRun(2);
  await needs(/refused/)
    .first()
    .waitFor({ state: 'hidden' });
});

test('a repository is picked by part of its name, and stays through a reload, a report and Back', async () => {
  await startWorld([]);
  const repositories = [
    { name: 'web-shop', 'daily-budget': 20 },
    { name: 'billing-api', 'daily-budget': 5 },
  ].map((repository) => ({ ...repository, url: world.host.cloneUrl, jobs: { scan: {} } }));
  await openDashboard({ config: { repositories } });
  for (const { name } of repositories) {
    await region('Queue').getByLabel('Repository', { exact: true }).fill(name);
    await runNow('scan');
    await rowsOf('History').filter({ hasText: name }).waitFor();
  }
  async function expectOnlyBilling(days: string): Promise<void> {
    await region('Spending').getByText('of $5.00').waitFor();
    await rowsOf('History').filter({ hasText: 'web-shop' }).waitFor({ state: 'hidden' });
    expect(await (await endedRun()).innerText()).toContain('billing-api');
    expect(await page.getByLabel('Show repository').inputValue()).toBe('billing-api');
    expect(await page.getByLabel('Period').inputValue()).toBe(days);
  }

  await pickRepository('ling', 'billing-api');
  await expectOnlyBilling('30');
  await page.getByLabel('Period').selectOption('7');
  await page.reload();
  await expectOnlyBilling('7');
  await expectUsable('one-repository');

  await page.goBack();
  await expectOnlyBilling('30');
  await page.goBack();
  await endedRun(2);
  await region('Spending').getByText('of $25.00').waitFor();

  await page.goForward();
  await expectOnlyBilling('30');
  await openReport('billing-api scan');
  await page.keyboard.press('Escape');
  await page.waitForURL(({ hash }) => !hash.includes('run='));
  await page.reload();
  await expectOnlyBilling('30');
});
