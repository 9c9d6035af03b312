import type { Run } from '../dispatch.js';
import {
  expectUsable,
  focused,
  page,
  pickRepository,
  press,
  region,
  rowsOf,
  useBrowser,
} from '../../testing/browser.js';
import {
  aRun,
  dispatchOf,
  HOSTILE,
  showDashboard,
  useSampleServer,
} from '../../testing/sample-dispatch.js';

useBrowser();
useSampleServer();

test('the keyboard alone queues a run for one of 500 repositories, and cancels it', async () => {
  const runs: Run[] = [];
  const names = Array.from({ length: 500 }, (_, index) => `app-${index}`);
  await showDashboard(dispatchOf(runs, { names }));
  await page.getByRole('button', { name: 'Run now' }).waitFor();
  await press('Tab', 'Tab');
  await page.keyboard.type('app-499');
  await press('Tab', 's', 'Tab', 'Enter');
  await page.getByRole('button', { name: 'Cancel app-499 scan' }).waitFor();
  await press('Tab', 'Enter');
  await region('History').getByText('cancelled').waitFor();
  expect(runs).toMatchObject([{ repository: 'app-499', job: 'scan', state: 'cancelled' }]);
  expect(await focused()).toContain('Queue');
});

test('a run updates live, and leaves the focus where it is', async () => {
  const run = aRun('1', 'running');
  const runs = [run];
  await showDashboard(dispatchOf(runs));
  await page.getByRole('button', { name: 'Cancel shop fix' }).focus();
  run.tasks = [{ task: 'SHOP-1', title: HOSTILE, phase: 'proving' }];
  runs.unshift(aRun('2', 'running', { job: 'scan', model: 'qwen', isLocalModel: true }));
  await page.getByText('proving').waitFor();
  const [local, cloud] = await region('Running now').getByRole('listitem').allInnerTexts();
  expect(local).toMatch(/local\s+qwen · 84K tokens in, 3.1K out\s/);
  expect(cloud).toMatch(/cloud\s+sonnet.*\$0\.42\s+SHOP-1/);
  expect(cloud).toContain(HOSTILE);
  expect(await focused()).toBe('Cancel shop fix');
});

test('a run that is backing off says why', async () => {
  const down = { notBefore: new Date().toISOString(), summary: 'The model gave no answer.' };

  await showDashboard(dispatchOf([aRun('1', 'queued', down)]));

  expect(await region('Queue').getByRole('listitem').innerText()).toMatch(
    /backing off until[^]*The model gave no answer/,
  );
});

test('the history is paged, and can be narrowed to a repository', async () => {
  const runs = Array.from({ length: 25 }, (_, index) =>
    aRun(`${index}`, 'done', {
      summary: `Run ${index}.`,
      repository: index === 3 ? 'api' : 'shop',
    }),
  );
  await showDashboard(dispatchOf(runs));
  const countWith = async (text: string) => {
    await page.getByText(text).waitFor();
    return region('History').getByRole('listitem').count();
  };
  expect(await countWith('Run 0.')).toBe(20);
  await page.getByRole('button', { name: 'Older' }).click();
  expect(await countWith('Run 24.')).toBe(5);
  await pickRepository('ap', 'api');
  expect(await countWith('Run 3.')).toBe(1);
});
