import { sampleBug, serveWorld, World } from '@bugbot/testkit';
import { afterEach, describe, expect, test } from '@jest/globals';

const [first, second] = [1, 2].map(sampleBug);
const FINDING = {
  ...{ path: 'lib/a.js', line: 2, endLine: null, severity: 'warning', category: 'correctness' },
  ...{ title: 'The count is off by one', body: 'It starts at one.', suggestion: null },
};
const READING = {
  ...{ agent: 'openai-compatible', model: 'scripted', challenge: false, concurrency: 1 },
  // So small that each file is read alone.
  ...{ 'context-size': 4096, 'path-filters': ['lib/**'] },
  // An answer costs $1.
  prices: ['scripted=1000/0'],
};
const FIXING = { challenge: false, concurrency: 1 };

let world: World;
let server: Awaited<ReturnType<typeof serveWorld>>;
afterEach(async () => {
  await server.stop();
  world.close();
});

async function post(route: string, body?: object): Promise<void> {
  const headers = { authorization: `Bearer ${server.token}` };
  const request = { method: 'POST', headers, body: JSON.stringify(body) };
  expect((await fetch(server.url + route, request)).ok).toBe(true);
}

const start = (job: string, more = {}) => post('/api/runs', { repository: 'shop', job, ...more });
const running = (isWanted) =>
  server.until(async () => (await server.get('/api/status')).running.find(isWanted));
const asksAbout = (bug) =>
  server.until(() => world.model.calls.some(({ marker }) => marker === bug.marker));

async function ended() {
  const [{ id }] = await server.endedRuns();
  return server.get(`/api/runs/${id}`);
}

describe.each(['GitHub', 'GitLab'])('on %s', (host) => {
  const sign = host === 'GitHub' ? '#' : '!';

  /** Starts a review of three files. The scripted model finds a fault in the first, and then hangs. */
  async function reviewThreeFiles(repository = {}): Promise<void> {
    world = await World.start([], {}, host);
    world.env.SENTRY_PROJECT = '';
    world.host.allowWritingChecks();
    const source = (name: string) =>
      Array.from({ length: 150 }, (_, n) => `export const ${name}${n} = ${n};\n`).join('');
    const files = ['a', 'b', 'c'].map((name) => [`lib/${name}.js`, source(`in_${name}_`)]);
    world.host.pushCommit('tidy', 'Tidy', Object.fromEntries(files));
    const { number } = world.host.openPull({ branch: 'tidy' });
    world.model.script('', [{ hang: true }]);
    world.model.script('in_a_1', [{ reply: { summary: '', changeMap: [], findings: [FINDING] } }]);
    server = await serveWorld(world, {
      repository: { options: READING, jobs: { review: {} }, ...repository },
    });
    await start('review', { pullRequest: number });
  }

  test('a review shows its pull request and its progress, and a cancel keeps its findings', async () => {
    await reviewThreeFiles();
    const { id, progress, subjects } = await running((run) => run.progress?.read === 1);

    await post(`/api/runs/${id}/cancel`);

    expect(progress).toEqual({ read: 1, total: 3 });
    expect(subjects).toEqual([
      { kind: 'pull-request', label: `${sign}1`, url: world.host.pulls[0].url },
    ]);
    const end = await ended();
    // The request that was cut off may be billed too.
    expect(end.run.usage.costUsd).toBeGreaterThanOrEqual(1);
    expect(end).toMatchObject({
      run: {
        ...{ state: 'cancelled', outcome: 'cancelled', subjects, progress: null },
        summary: 'Cancelled. Partial: 1 of 3 read. 1 finding.',
      },
      report: {
        findings: [{ title: FINDING.title }],
        error: { message: 'The run was cancelled.' },
      },
    });
  });

  test('a review that the daily budget ends is over budget', async () => {
    await reviewThreeFiles({ 'daily-budget': 0.5 });

    expect((await ended()).run).toMatchObject({
      ...{ state: 'over-budget', outcome: 'over-budget' },
      spentBudget: { limit: 'daily-budget', renewsAt: expect.stringMatching(/T00:00:00.000Z$/) },
      summary: expect.stringMatching(/daily-budget of \$0\.50.*midnight UTC.*1 of 3 read/),
    });
  });

  test('a run that is stopped after its first pull request still names it in the end', async () => {
    world = await World.start([first, second], {}, host);
    world.model.script(second.marker, [{ hang: true }]);
    const repository = { options: FIXING };
    // With no worker, the two triggers fold into one run of two steps.
    const { stateDir } = (server = await serveWorld(world, { repository, config: { workers: 0 } }));
    await server.newIssue('5001');
    await start('fix');
    const { queued } = await server.get('/api/status');
    await server.stop();
    server = await serveWorld(world, { repository, stateDir });
    await asksAbout(second);
    await server.stop();
    world.model.calls.length = 0;
    server = await serveWorld(world, { repository, stateDir });
    await asksAbout(second);

    await post(`/api/runs/${queued[0].id}/cancel`);

    expect(queued).toMatchObject([
      { subjects: [{ label: 'Issue 5001', url: expect.stringContaining('/issues/5001/') }] },
    ]);
    expect((await ended()).run).toMatchObject({
      outcome: 'cancelled',
      summary: `Cancelled. Fixed 1 of 1 issue in ${sign}1.`,
      subjects: [{ label: 'SHOP-1' }, { label: `${sign}1`, url: world.host.pulls[0].url }],
    });
  });
});

test("a fix that the daily budget ends names it in its report's reasons, and never max-cost", async () => {
  world = await World.start([first, second]);
  server = await serveWorld(world, { repository: { options: FIXING, 'daily-budget': 0.001 } });
  await start('fix');

  const { run, report } = await ended();

  expect(run).toMatchObject({ state: 'over-budget', spentBudget: { limit: 'daily-budget' } });
  expect(report.issues.at(-1)).toMatchObject({
    cause: 'budget',
    reason: expect.stringMatching(/daily-budget.*midnight UTC/),
  });
  expect(JSON.stringify([run, report])).not.toContain('max-cost');
});

test("a time-out's report names the option, and keeps the fix that was finished", async () => {
  world = await World.start([first, second]);
  world.model.script(second.marker, [{ hang: true }]);
  const jobs = { fix: { timeout: '45s', options: FIXING } };
  server = await serveWorld(world, { repository: { jobs } });
  await start('fix');

  const reason =
    "The run reached its time limit of 45s. Raise jobs.fix.timeout of shop in serve's config.";
  expect(await ended()).toMatchObject({
    run: {
      state: 'failed',
      outcome: 'timed-out',
      summary: `${reason} Fixed 1 of 1 issue, not published.`,
    },
    report: { error: { message: reason }, issues: [{ shortId: 'SHOP-1', outcome: 'fixed' }] },
  });
});
