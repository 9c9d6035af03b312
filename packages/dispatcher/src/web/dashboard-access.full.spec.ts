import { readServeConfig } from '../config/read-serve-config.js';
import {
  expectUsable,
  forgetFailedRequests,
  logIn,
  page,
  press,
  region,
  useBrowser,
} from '../../testing/browser.js';
import {
  aRun,
  dispatchOf,
  serve,
  stopServing,
  TOKEN,
  useSampleServer,
} from '../../testing/sample-dispatch.js';

useBrowser();
useSampleServer();

test('only the right token logs in, and a server with no jobs says how to add one', async () => {
  const url = await serve(dispatchOf([], { names: [] }));
  await logIn(url, 'another');
  await page.getByText('That token is wrong').waitFor();
  await expectUsable('login');
  await page.locator('input:focus').fill(TOKEN);
  await press('Enter');
  const text = await region('No jobs yet').locator('pre').innerText();
  const env = { GITHUB_TOKEN: 'a', SENTRY_AUTH_TOKEN: 'b', ANTHROPIC_API_KEY: 'c' };
  expect(readServeConfig({ name: 'config.yml', text }, {}, env).repositories).toHaveLength(1);
  await expectUsable('no-jobs');
  await page.getByRole('button', { name: 'Log out' }).click();
  await page.waitForURL(`${url}/login`);
  await page.goto(url);
  expect(page.url()).toBe(`${url}/login`);
});

test('a notice stands while the server is away', async () => {
  const url = await serve(dispatchOf([]));
  await logIn(url, TOKEN);
  await page.getByText('Nothing is running').waitFor();
  await stopServing();
  await page.getByText('The server is unreachable').waitFor();
  await expectUsable('unreachable');
  await serve(dispatchOf([aRun('1', 'running')]), Number(new URL(url).port));
  await page.getByText('The server is unreachable').waitFor({ state: 'hidden' });
  expect(await region('Running now').innerText()).toContain('shop fix');
  forgetFailedRequests();
});
