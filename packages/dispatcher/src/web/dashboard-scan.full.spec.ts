import {
  badgeOf,
  expectUsable,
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
  runNow,
  startWorld,
  useServedWorld,
  world,
} from '../../testing/served-world.js';

useBrowser();
useServedWorld();

const [FIRST, ...REST] = ['a', 'b', 'c', 'd'].map((name) => `lib/${name}.js`);
const FINDING = {
  ...{ path: FIRST, line: 2, endLine: null, severity: 'warning', category: 'correctness' },
  ...{ title: 'The count is off by one', body: 'It starts at one.', suggestion: null },
};
const OPTIONS = {
  ...{ agent: 'openai-compatible', model: 'scripted', challenge: false, concurrency: 1 },
  // So small that each file is read alone.
  ...{ 'context-size': 4096, 'path-filters': ['lib/**'] },
  // An answer costs $1.
  prices: ['scripted=1000/0'],
};

/** Starts a scan of four files. The scripted model finds a fault in the first. */
async function scanFourFiles(stepForTheRest: object, repository = {}): Promise<void> {
  const source = (name: string) =>
    Array.from({ length: 80 }, (_, n) => `export const ${name}${n} = ${n};\n`).join('');
  const files = [FIRST, ...REST].map((path, index) => [path, source(`v${index}_`)]);
  await startWorld([], Object.fromEntries(files));
  world.env.SENTRY_PROJECT = '';
  world.host.allowWritingChecks();
  world.model.script('', [stepForTheRest]);
  world.model.script(FIRST, [{ reply: { summary: '', changeMap: [], findings: [FINDING] } }]);
  await openDashboard({ repository: { options: OPTIONS, jobs: { scan: {} }, ...repository } });
  await runNow('scan');
}

test('a scan whose model fails on three files of four is partial, and lists them', async () => {
  await scanFourFiles({ text: 'All is well.' });

  const row = await endedRun();
  expect(await badgeOf(row)).toEqual({ text: 'partial', isGreen: false });
  expect(await row.innerText()).toContain('Partial: 1 of 4 read');
  await expectUsable('partial');
  const text = await (await openReport('shop scan')).innerText();
  for (const path of REST) expect(text).toContain(path);
  expect(text).not.toContain('the whole tree');
  await expectUsable('partial-report');
});

test('a running scan shows its progress and its spending, and a cancel keeps its findings', async () => {
  await scanFourFiles({ hang: true }, { 'daily-budget': 20 });

  await region('Running now').getByText('1 of 4 files read').waitFor(FOR_A_RUN);
  expect(await page.getByRole('progressbar', { name: 'Files read' }).count()).toBe(1);
  await region('Spending').getByText('$1.00 of $20.00').waitFor();
  await expectUsable('progress');

  await page.getByRole('button', { name: 'Cancel shop scan' }).click();

  const row = await endedRun();
  expect(await badgeOf(row)).toEqual({ text: 'cancelled', isGreen: false });
  // The request that was cut off is booked too, at an estimate.
  expect(await row.innerText()).toMatch(/\$[1-9]\.\d\d/);
  const text = await (await openReport('shop scan')).innerText();
  for (const words of [FINDING.title, ...REST]) expect(text).toContain(words);
  await expectUsable('cancelled-scan');
});

test('a run that the daily budget ends names that budget and when it renews, and needs a person', async () => {
  const clean = { reply: { summary: '', changeMap: [], findings: [] } };
  await scanFourFiles(clean, { 'daily-budget': 0.5 });

  const row = await endedRun();
  expect(await badgeOf(row)).toEqual({ text: 'over budget', isGreen: false });
  expect(await row.innerText()).toMatch(/daily-budget of \$0\.50.*midnight UTC/);
  expect(await rowsOf('Needs a person').innerText()).toMatch(/budget/);
  await expectUsable('over-budget');

  const report = await openReport('shop scan');
  expect(await report.innerText()).toContain(FINDING.title);
  expect(await report.textContent()).not.toContain('max-cost');
  await page.keyboard.press('Escape');

  await runNow('scan');
  expect(await badgeOf(await endedRun(2))).toEqual({ text: 'over budget', isGreen: false });
  expect(world.model.calls).toHaveLength(1);
});
