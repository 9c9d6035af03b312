import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { fixReply, sampleBug, temporaryFolder, World } from '@bugbot/testkit';
import { expectUsable, linksIn, logIn, page, useBrowser } from '../../testing/browser.js';
import {
  aRun,
  dispatchOf,
  HOSTILE,
  serve,
  TOKEN,
  useSampleServer,
} from '../../testing/sample-dispatch.js';

useBrowser();
useSampleServer();

const PULL = { number: 41, url: 'https://github.com/acme/shop/pull/41' };

async function showReport(run: ReturnType<typeof aRun>, report: unknown) {
  await logIn(`${await serve(dispatchOf([run], { reports: { 1: report } }))}/#run=1`, TOKEN);
  const dialog = page.getByRole('dialog');
  await dialog.waitFor();
  return dialog;
}

test("a fix's page needs only the report, and its diff is that of the commit", async () => {
  const [fixed, deferred] = [sampleBug(1), sampleBug(2)];
  const world = await World.start([fixed, deferred]);
  world.model.script(deferred.marker, [fixReply({ decision: 'defer', findings: 'Ask sales.' })]);
  const out = temporaryFolder();
  try {
    await world.bugbot(['fix', '--out', out]);
    const report = JSON.parse(readFileSync(path.join(out, 'report.json'), 'utf8'));
    rmSync(out, { recursive: true });

    const dialog = await showReport(aRun('1', 'done', { outcome: 'fixed' }), report);

    const { commit } = report.issues[0];
    const changed = world.host.remote
      .git('show', '--format=', commit, '--', fixed.file, fixed.testFile)
      .split('\n')
      .filter((line: string) => /^(\+(?!\+\+)|-(?!--))/.test(line));
    expect(changed.length).toBeGreaterThan(2);
    expect(await dialog.locator('.added, .removed').allTextContents()).toEqual(changed);
    expect(await dialog.innerText()).toMatch(
      /The crash\s+TypeError[^]*Root cause[^]*Before the fix[^]*After the fix[^]*SHOP-2[^]*Ask sales/,
    );
    await expectUsable('fix-details');
  } finally {
    world.close();
  }
});

test("every text of a fix's details stays text, and only a web address is a link", async () => {
  const text = `${HOSTILE} [a](javascript:alert(1)) ${'w'.repeat(120)}`;
  const file = { path: text, added: 1, removed: 0, lines: [`+${text}`], moreLines: 7 };
  const details = {
    crash: text,
    analysis: { proposedSolution: `${text} See https://example.com/a.`, risks: text, risk: 'low' },
    proof: {
      ...{ meaning: '', challenge: 'not-run', caveats: [text], unjudged: [text] },
      test: { file: text, name: text, crash: text, failure: text, command: text },
      variants: [{ state: 'unclear', summary: text }],
      suite: { scope: 'whole', counts: null, failedOnBase: { count: 1, names: [text] } },
      checks: [{ command: text, outcome: 'not-compared', detail: text }],
      changedTests: [{ name: text }],
    },
    diff: { files: [file], moreFiles: 2 },
    sharedWith: ['SHOP-2'],
  };
  const issue = { shortId: 'SHOP-1', outcome: 'fixed', url: 'javascript:alert(1)', reason: text };

  const dialog = await showReport(aRun('1', 'done'), { issues: [{ ...issue, details }] });

  expect(await dialog.locator('img, b').count()).toBe(0);
  expect((await dialog.textContent())?.split(HOSTILE)).toHaveLength(19);
  expect(await dialog.innerText()).toMatch(/in no pull request[^]*7 more lines[^]*2 more files/);
  expect(Object.values(await linksIn(dialog))).toEqual(['https://example.com/a']);
  await expectUsable('hostile-details');
});

test("a run that was cut short gives its reason, each step's work and error, and can be run again", async () => {
  const summary = "The run reached its time limit. Raise the job's timeout in the config.";
  const actions = [{ kind: 'rebase', outcome: 'done', reason: 'It lies on main again.' }];
  const pull = { ...PULL, checks: 'running', actions, waiting: ['repair'], failure: null };
  const reports = [
    { pullRequests: [], error: { kind: 'provider', message: 'The model gave no answer.' } },
    { pullRequests: [pull], error: { kind: 'interrupted', message: 'The run was interrupted.' } },
  ].map((report) => ({ job: 'follow-up', ...report }));
  const run = aRun('1', 'failed', { job: 'follow-up', outcome: 'timed-out', summary });

  const dialog = await showReport(run, { reports });

  const text = await dialog.innerText();
  expect(text).toMatch(
    /timed out[^]*time limit[^]*no answer[^]*#41[^]*rebase[^]*later run: repair/,
  );
  expect(text).not.toContain('interrupted');
  expect(await dialog.getByRole('button', { name: 'Run again' }).count()).toBe(1);
  await expectUsable('cut-short');
});

test("a running review's page names its pull request, and lists what was not read once it ends", async () => {
  const subjects = [{ kind: 'pull-request', label: '#41', url: PULL.url }];
  const run = aRun('1', 'running', { job: 'review', subjects });
  const coverage: object[] = [];
  const dialog = await showReport(run, { findings: [], coverage });
  expect(await dialog.innerText()).toContain('has not ended');
  expect(await linksIn(dialog)).toEqual({ '#41': PULL.url });

  coverage.push(
    { path: 'a.js', outcome: 'deep-reviewed' },
    { path: 'b.png', outcome: 'excluded' },
    { path: 'c.js', outcome: 'deferred' },
    { path: 'd.js', outcome: 'failed', reason: 'It is not UTF-8.' },
  );
  Object.assign(run, { state: 'done', outcome: 'partial', summary: 'Partial: 1 of 3 read.' });

  await dialog.getByRole('heading', { name: 'Not read in full (2 of 3)' }).waitFor();
  expect(await dialog.getByRole('listitem').allInnerTexts()).toEqual([
    expect.stringMatching(/^d\.js\s+It is not UTF-8/),
    expect.stringMatching(/^c\.js\s+It was left for a later run/),
  ]);
  await expectUsable('partial-review');
});
