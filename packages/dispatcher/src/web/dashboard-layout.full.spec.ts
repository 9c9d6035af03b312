import { expectUsable, page, region, rowsOf, useBrowser } from '../../testing/browser.js';
import {
  aRun,
  daysAgo,
  dispatchOf,
  HOSTILE,
  listed,
  nextMidnight,
  showDashboard,
  useSampleServer,
} from '../../testing/sample-dispatch.js';

useBrowser();
useSampleServer();

const CRASH = "TypeError: Cannot read properties of null (reading 'total')";
const whole = (value: number) => ({ value, isPartial: false });
const TOTALS = {
  ...{
    attempted: whole(31),
    proposed: 24,
    proved: whole(22),
    merged: 19,
    held: whole(16),
    recurred: 1,
  },
  ...{ eventsPerDayRemoved: whole(4120), usersSpared: whole(870), medianMergeMs: 19 * 3_600_000 },
  unconfirmed: { eventsPerDay: 0, users: 0 },
  ...{ costUsd: whole(118), costPerMergedUsd: whole(118 / 19) },
};
const pull = (number: number) => ({ number, url: `https://github.com/acme/shop/pull/${number}` });
const issueUrl = (number: number) => `https://acme.sentry.io/issues/${number}/`;
const issue = (number: number) => ({
  ...{ kind: 'issue', label: `SHOP-${number}` },
  url: issueUrl(number),
});
const opened = (number: number) => ({
  ...{ kind: 'pull-request', label: `#${number}` },
  url: pull(number).url,
});

async function expectPanelsUsable(name: string): Promise<void> {
  for (const panel of ['Needs a person', 'Running now', 'Fixes', 'History'])
    await rowsOf(panel).first().waitFor();
  await page.getByRole('img', { name: 'Cloud cost by day, at most $9.00' }).waitFor();
  await expectUsable(name);
}

// The manual's screenshot is this test's.
test('a busy dashboard fits wide and narrow windows, in light and dark', async () => {
  const local = {
    ...{ repository: 'api', job: 'scan', source: 'cron', model: 'qwen3-coder' },
    ...{ isLocalModel: true, usage: { inputTokens: 310_000, outputTokens: 9400, costUsd: 0 } },
  };
  const review = { job: 'review', source: 'github' };
  const runs = [
    aRun('1', 'running', {
      subjects: [issue(7)],
      tasks: [{ task: 'SHOP-7', title: CRASH, phase: 'proving' }],
    }),
    aRun('2', 'running', {
      ...{ ...local, progress: { read: 46, total: 120 } },
      tasks: [{ task: 'cluster-3', title: 'src/billing/invoice.ts', phase: 'reading' }],
    }),
    aRun('3', 'queued', { ...review, subjects: [opened(43)] }),
    aRun('4', 'done', {
      ...{ outcome: 'fixed', summary: 'Fixed 2 of 2 issues in #41. 1 skipped.' },
      subjects: [issue(4), issue(5), opened(41)],
    }),
    aRun('5', 'done', {
      ...local,
      outcome: 'partial',
      summary: 'Partial: 9 of 12 read. 3 findings.',
    }),
    aRun('6', 'done', { outcome: 'deferred', summary: '1 deferred.', subjects: [issue(3)] }),
    aRun('7', 'failed', {
      ...{ ...review, subjects: [opened(40)] },
      summary: 'The model gave no valid answer.',
    }),
  ];
  const attention = {
    recurrences: listed({
      ...{ repository: 'shop', shortId: 'SHOP-2', title: 'RangeError: Invalid time value' },
      ...{ url: issueUrl(2), pullRequest: pull(33), mergedAt: daysAgo(9) },
    }),
    pullRequests: listed({
      ...{ ...pull(41), repository: 'shop', openedAt: daysAgo(0.002) },
      title: 'Fix 2 crashes in the cart',
    }),
  };

  await showDashboard(dispatchOf(runs, { attention, totals: TOTALS }));

  await expectPanelsUsable('busy');
});

test('long and hostile text stays text in every panel, and fits a phone', async () => {
  const repository = 'a_repository_with_a_long_name_'.repeat(2);
  const text = `${HOSTILE} ${'x'.repeat(200)}`;
  const url = 'javascript:alert(1)';
  const about = { repository, summary: text, subjects: [{ kind: 'issue', label: text, url }] };
  const runs = [
    aRun('1', 'running', { ...about, model: text, tasks: [{ task: text, title: text }] }),
    aRun('2', 'queued', { ...about, waitsFor: { reason: 'back-off', text, until: daysAgo(-1) } }),
    aRun('3', 'failed', about),
  ];
  const attention = {
    brokenSetUps: listed({ repository, job: 'fix', runId: '3', message: text, at: daysAgo(0) }),
    spentBudgets: listed({
      ...{ repository, budget: 'daily-budget', used: 12, allowed: 12 },
      renewsAt: nextMidnight(),
    }),
    recurrences: listed({
      ...{ repository, shortId: text, title: text, url, mergedAt: null },
      pullRequest: { number: 1, url },
    }),
    pullRequests: listed({ repository, number: 2, url, title: text, openedAt: null }),
  };

  await showDashboard(dispatchOf(runs, { names: [repository], attention, totals: TOTALS }));

  await expectPanelsUsable('long-text');
  for (const panel of ['Needs a person', 'Running now', 'Queue', 'History'])
    expect(await region(panel).innerText()).toContain(HOSTILE);
  expect(await page.locator('main img, main b, a[href^="javascript"]').count()).toBe(0);
});

test('a figure that is unknown, or only partly known, is not shown as a whole one', async () => {
  const unknown = { value: null, isPartial: true };
  const totals = {
    ...{ ...TOTALS, eventsPerDayRemoved: { value: 40, isPartial: true }, usersSpared: unknown },
    ...{ medianMergeMs: null, costPerMergedUsd: unknown },
  };

  await showDashboard(dispatchOf([], { totals }));

  await rowsOf('Fixes').first().waitFor();
  const text = await region('Fixes').innerText();
  expect(text).toMatch(/Events a day removed\s+at least 40/);
  for (const figure of ['Users spared', 'Median time to merge', 'Cost for each merged fix'])
    expect(text).toMatch(new RegExp(`${figure}\\s+unknown`));
});
