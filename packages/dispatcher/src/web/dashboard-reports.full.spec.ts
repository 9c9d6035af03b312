import {
  expectUsable,
  focused,
  logIn,
  openReport,
  page,
  press,
  useBrowser,
} from '../../testing/browser.js';
import {
  aRun,
  dispatchOf,
  HOSTILE,
  serve,
  showDashboard,
  TOKEN,
  useSampleServer,
} from '../../testing/sample-dispatch.js';

useBrowser();
useSampleServer();

const PULL = { number: 41, url: 'https://github.com/acme/shop/pull/41' };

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
  await showDashboard(dispatchOf(runs, { reports }));
  for (const [job, words] of expected) {
    const text = await (await openReport(`shop ${job}`)).innerText();
    expect(text).toContain(words);
    expect(text).toContain(HOSTILE);
    const links = await page.locator('dialog a').evaluateAll((all) => all.map(({ href }) => href));
    expect(links).toEqual(job === 'fix' ? [PULL.url] : []);
    await expectUsable(`hostile-${job}`);
    await press('Escape');
    await page.waitForURL(({ hash }) => !hash);
    expect(await focused()).toBe(`shop ${job}`);
  }
});

test("a shared link opens its report after the login, with a scan's fixes", async () => {
  const issue = { shortId: 'FINDING-1', outcome: 'fixed', pullRequest: PULL };
  const usage = { inputTokens: 900, outputTokens: 100, costUsd: 0.001 };
  const runs = [aRun('7', 'done', { job: 'scan', isLocalModel: true, usage })];
  const url = await serve(
    dispatchOf(runs, { reports: { 7: { findings: [], fix: { issues: [issue] } } } }),
  );

  await logIn(`${url}/#run=7`, TOKEN);

  expect(await page.getByRole('dialog', { name: 'shop scan' }).innerText()).toMatch(
    /local[^]*<\$0\.01[^]*FINDING-1[^]*Pull request #41/,
  );
});
