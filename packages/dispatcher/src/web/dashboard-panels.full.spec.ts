import type { Run } from '../dispatch.js';
import {
  expectUsable,
  focused,
  logIn,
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
  listed,
  serve,
  showDashboard,
  TOKEN,
  useSampleServer,
} from '../../testing/sample-dispatch.js';

useBrowser();
useSampleServer();

test('the keyboard alone queues a run for one of 500 repositories, and cancels it', async () => {
  const runs: Run[] = [];
  const names = Array.from({ length: 500 }, (_, index) => `app-${index}`);
  await showDashboard(dispatchOf(runs, { names }));
  await page.getByRole('button', { name: 'Run now' }).waitFor();
  await press('Tab');
  await page.keyboard.type('app-49');
  await expectUsable('picker');
  await page.keyboard.type('9');
  await press('ArrowDown', 'Enter');
  await page.waitForURL(/repository=app-499/);
  // Past the period, Log out and the form's repository, which follows the pick.
  await press('Tab', 'Tab', 'Tab', 'Tab', 's', 'Tab', 'Enter');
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

test('a run that is backing off says why, and until when', async () => {
  const until = '2031-03-04T05:06:00.000Z';
  const waitsFor = { reason: 'back-off', text: 'The model gave no answer.', until };

  await showDashboard(dispatchOf([aRun('1', 'queued', { notBefore: until, waitsFor })]));

  expect(await rowsOf('Queue').innerText()).toMatch(/gave no answer[^]*until Mar 4.*05:06/i);
});

test('a double click on Run now starts one run', async () => {
  const runs: Run[] = [];
  const dispatch = dispatchOf(runs, { names: ['shop'] });
  let answer;
  const clicked = new Promise((resolve) => (answer = resolve));
  const trigger = (given) => clicked.then(() => dispatch.trigger(given));
  await showDashboard({ ...dispatch, trigger });

  await page.getByRole('button', { name: 'Run now' }).dblclick();
  answer();

  await rowsOf('Queue').first().waitFor();
  expect(runs).toHaveLength(1);
});

test('many waiting pull requests are folded, and can be shown', async () => {
  const pulls = [1, 2, 3, 4, 5].map((number) => ({
    ...{ repository: 'shop', number, title: null, openedAt: null },
    url: `https://github.com/acme/shop/pull/${number}`,
  }));
  await showDashboard(dispatchOf([], { attention: { pullRequests: listed(...pulls) } }));

  await page.getByRole('button', { name: 'Show 2 more' }).click();

  expect(await rowsOf('Needs a person').count()).toBe(5);
});

test('an address that names a repository which has left the config says so, and shows its runs', async () => {
  const runs = [aRun('1', 'done'), aRun('2', 'done', { repository: 'gone' })];

  await logIn(`${await serve(dispatchOf(runs))}/#repository=gone`, TOKEN);

  await page.getByRole('alert').getByText('no repository named').waitFor();
  expect(await rowsOf('History').innerText()).toContain('gone fix');
  expect(await region('Spending').isVisible()).toBe(false);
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
