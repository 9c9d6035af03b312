import { execFileSync } from 'node:child_process';
import { sampleBug, serveWorld, World } from '@bugbot/testkit';
import { chromium, type Browser, type Page } from 'playwright-core';
import { readServeConfig } from '../config/read-serve-config.js';
import type { Dispatch, Run } from '../dispatch.js';
import { memoryLogins } from '../../testing/memory-logins.js';
import { startWeb } from './start-web.js';

const TOKEN = 'a-dashboard-token';
const HOSTILE = '<img src=x onerror="document.title=1"><b>bold</b>';
const PULL = { number: 41, url: 'https://github.com/acme/shop/pull/41' };

let browser: Browser;
let page: Page;
let problems: string[];
const logins = memoryLogins();
let web: Awaited<ReturnType<typeof startWeb>> | null = null;

beforeAll(async () => {
  const executablePath = execFileSync('sh', ['-c', 'command -v chromium']).toString().trim();
  browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
});
afterAll(() => browser.close());

beforeEach(async () => {
  page = await browser.newPage();
  problems = [];
  page.on('pageerror', ({ message }) => problems.push(message));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
});
afterEach(async () => {
  await page.close();
  await web?.close();
  web = null;
  expect(problems).toEqual([]);
});

function aRun(id: string, state: Run['state'], rest: Partial<Run> = {}): Run {
  const time = new Date(Date.now() - 240_000).toISOString();
  return {
    ...{ id, state, repository: 'shop', job: 'fix', source: 'sentry', tasks: [], summary: null },
    ...{ queuedAt: time, notBefore: null, startedAt: time, endedAt: null },
    ...{ model: 'sonnet', isLocalModel: false },
    usage: { inputTokens: 84_000, outputTokens: 3100, costUsd: 0.42 },
    ...rest,
  };
}

function dispatchOf(
  runs: Run[],
  reports: Record<string, unknown> = {},
  names = ['shop', 'api'],
): Dispatch {
  const having = (...states: string[]) => runs.filter(({ state }) => states.includes(state));
  const find = (id: string) => runs.find((run) => run.id === id);
  const days = Array.from({ length: 30 }, (_, index) => ({
    day: new Date(Date.now() - (29 - index) * 86_400_000).toISOString().slice(0, 10),
    ...{ cloudCostUsd: ((index * index) % 11) / 4, cloudTokens: 200_000, localTokens: 500_000 },
  }));
  return {
    repositories: names.map((name) => ({
      ...{ name, cloneUrl: '', hosted: null, branch: null, jobs: ['fix', 'review', 'scan'] },
      ownsSentryProject: async () => false,
    })),
    logins,
    async trigger({ repository, job, source }) {
      runs.push(aRun(`new-${runs.length}`, 'queued', { repository, job, source }));
      return 'queued';
    },
    cancel: async (id) => Boolean(Object.assign(find(id) ?? {}, { state: 'cancelled' })),
    async status() {
      const queued = having('queued');
      return { running: having('running'), queued, queueLength: queued.length };
    },
    async history({ repository, before, limit }) {
      const ended = having('done', 'failed', 'cancelled').filter(
        (run) => !repository || run.repository === repository,
      );
      return ended.slice(ended.findIndex(({ id }) => id === before) + 1).slice(0, limit);
    },
    async run(id) {
      const run = find(id);
      return run ? { run, report: reports[id] ?? null } : null;
    },
    statistics: async () => ({ days, fixes: { opened: 24, merged: 19, held: 16 }, runs: [] }),
  };
}

async function serve(dispatch: Dispatch, port = 0): Promise<string> {
  const settings = { host: '127.0.0.1', port, dashboardToken: TOKEN, webhooks: {} };
  web = await startWeb(dispatch, settings, { now: () => new Date(), onProgress: () => undefined });
  return web.url;
}

async function logIn(url: string, token = TOKEN): Promise<void> {
  await page.goto(url);
  await page.getByLabel('Dashboard token').fill(token);
  await page.keyboard.press('Enter');
}

const region = (name: string) => page.getByRole('region', { name });
const focused = () => page.locator(':focus').evaluate((node) => node.ariaLabel ?? node.textContent);

async function press(...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

async function openReport(name: string): Promise<string> {
  await page.getByRole('link', { name }).press('Enter');
  await page.getByRole('dialog', { name }).waitFor();
  return page.getByRole('dialog').innerText();
}

test('only the right token logs in, and a server with no jobs says how to add one', async () => {
  const url = await serve(dispatchOf([], {}, []));
  await logIn(url, 'another');
  await page.getByText('That token is wrong').waitFor();
  await page.locator('input:focus').fill(TOKEN);
  await press('Enter');
  const text = await region('No jobs yet').locator('pre').innerText();
  const env = { GITHUB_TOKEN: 'a', SENTRY_AUTH_TOKEN: 'b', ANTHROPIC_API_KEY: 'c' };
  expect(readServeConfig({ name: 'config.yml', text }, {}, env).repositories).toHaveLength(1);
  await page.getByRole('button', { name: 'Log out' }).click();
  await page.waitForURL(`${url}/login`);
  await page.goto(url);
  expect(page.url()).toBe(`${url}/login`);
});

test('the keyboard alone queues a run for one of 500 repositories, and cancels it', async () => {
  const runs: Run[] = [];
  const names = Array.from({ length: 500 }, (_, index) => `app-${index}`);
  await logIn(await serve(dispatchOf(runs, {}, names)));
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
  await logIn(await serve(dispatchOf(runs)));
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

test('reports show their text as text, and link only to web addresses', async () => {
  const issue = { shortId: 'SHOP-1', title: HOSTILE, outcome: 'fixed', evidence: 'reproduced' };
  const finding = { path: 'a.js', line: 7, severity: 'blocker', state: 'new', body: HOSTILE };
  const reports = {
    fix: {
      issues: [PULL, { number: 2, url: 'javascript:alert(1)' }].map((pullRequest) => ({
        ...issue,
        pullRequest,
      })),
    },
    scan: { findings: [finding], coverage: [{ path: HOSTILE, outcome: 'partial' }] },
    review: { error: { kind: 'access', message: `GitHub refused ${HOSTILE}` } },
  };
  const expected = [
    ['fix', 'reproduced'],
    ['scan', 'a.js:7'],
    ['scan', 'Coverage: 1 partial'],
    ['review', 'GitHub refused'],
  ] as const;
  const runs = (['fix', 'scan', 'review'] as const).map((job) => aRun(job, 'done', { job }));
  await logIn(await serve(dispatchOf(runs, reports)));
  for (const [job, words] of expected) {
    const text = await openReport(`shop ${job}`);
    expect(text).toContain(words);
    expect(text).toContain(HOSTILE);
    const links = await page.locator('dialog a').evaluateAll((all) => all.map(({ href }) => href));
    expect(links).toEqual(job === 'fix' ? [PULL.url] : []);
    await press('Escape');
    await page.waitForURL(({ hash }) => !hash);
    expect(await focused()).toBe(`shop ${job}`);
  }
});

test("a shared link opens its report after the login, with a scan's fixes", async () => {
  const issue = { shortId: 'FINDING-1', outcome: 'fixed', pullRequest: PULL };
  const usage = { inputTokens: 900, outputTokens: 100, costUsd: 0.001 };
  const runs = [aRun('7', 'done', { job: 'scan', isLocalModel: true, usage })];
  const url = await serve(dispatchOf(runs, { 7: { findings: [], fix: { issues: [issue] } } }));

  await logIn(`${url}/#run=7`);

  expect(await page.getByRole('dialog', { name: 'shop scan' }).innerText()).toMatch(
    /local[^]*<\$0\.01[^]*FINDING-1[^]*Pull request #41/,
  );
});

test('a run that is backing off says why', async () => {
  const down = { notBefore: new Date().toISOString(), summary: 'The model gave no answer.' };

  await logIn(await serve(dispatchOf([aRun('1', 'queued', down)])));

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
  await logIn(await serve(dispatchOf(runs)));
  const countWith = async (text: string) => {
    await page.getByText(text).waitFor();
    return region('History').getByRole('listitem').count();
  };
  expect(await countWith('Run 0.')).toBe(20);
  await page.getByRole('button', { name: 'Older' }).click();
  expect(await countWith('Run 24.')).toBe(5);
  await page.getByLabel('Filter by repository').fill('api');
  expect(await countWith('Run 3.')).toBe(1);
});

test('a notice stands while the server is away', async () => {
  const url = await serve(dispatchOf([]));
  await logIn(url);
  await page.getByText('Cloud tokens').first().waitFor();
  await web?.close();
  await page.getByText('The server is unreachable').waitFor();
  await serve(dispatchOf([aRun('1', 'running')]), Number(new URL(url).port));
  await page.getByRole('alert').waitFor({ state: 'hidden' });
  expect(await region('Running now').innerText()).toContain('shop fix');
  problems = problems.filter((problem) => !problem.includes('net::ERR_'));
});

test('a busy dashboard fits wide and narrow windows, in light and dark', async () => {
  const local = { job: 'scan', source: 'cron', model: 'qwen3-coder', isLocalModel: true } as const;
  const doing = (task: string, title: string, phase: string) => ({
    tasks: [{ task, title, phase }],
  });
  const runs = [
    aRun(
      '1',
      'running',
      doing('SHOP-7', "TypeError: Cannot read properties of null (reading 'total')", 'proving'),
    ),
    aRun('2', 'running', {
      ...local,
      repository: 'api',
      ...doing('cluster-3', 'src/billing/invoice.ts', 'reading'),
    }),
    aRun('3', 'queued', { job: 'review', source: 'github' }),
    aRun('4', 'queued', { repository: 'api' }),
    aRun('5', 'done', { summary: 'Fixed 2 of 3 issues in #41.' }),
    aRun('6', 'done', { ...local, summary: '3 findings.' }),
    aRun('7', 'failed', { job: 'review', summary: 'The model gave no valid answer.' }),
  ];
  await logIn(await serve(dispatchOf(runs)));
  await page.getByRole('img', { name: 'Cloud cost by day, at most $2.25' }).waitFor();
  await page.getByText('3 findings').waitFor();
  for (const [colorScheme, width] of [
    ['light', 1200],
    ['dark', 1200],
    ['dark', 320],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    expect(await page.locator('html').evaluate((node) => node.scrollWidth)).toBe(width);
    const folder = process.env.DASHBOARD_SCREENSHOTS;
    if (folder)
      await page.screenshot({ path: `${folder}/${colorScheme}-${width}.png`, fullPage: true });
  }
});

test('a signed Sentry webhook leads to a proven pull request, which the dashboard shows', async () => {
  const bug = sampleBug(1);
  const world = await World.start([bug]);
  const server = await serveWorld(world);
  try {
    page.setDefaultTimeout(300_000);
    await logIn(server.url, server.token);
    await page.getByRole('button', { name: 'Run now' }).waitFor();
    expect((await server.newIssue(world.sentry.issue(bug.shortId).id)).status).toBe(202);
    expect(await openReport('shop fix')).toMatch(/from sentry[^]*SHOP-1\s+fixed\s+reproduced/);
    const link = page.getByRole('link', { name: 'Pull request #1' });
    expect(world.github.pulls).toMatchObject([{ url: await link.getAttribute('href') }]);
  } finally {
    await page.close();
    await server.stop();
    world.close();
  }
});
