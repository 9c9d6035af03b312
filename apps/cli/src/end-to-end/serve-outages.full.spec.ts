import { fixing, revising, sampleBug, serveWorld, startPostgres, World } from '@bugbot/testkit';
import { afterEach, describe, expect, test } from '@jest/globals';

const bug = sampleBug(1);
const UNAVAILABLE = { status: 503, body: { message: 'Service Unavailable' } };
/** Too long for a run to sit out. */
const LIMITED = { status: 429, headers: { 'retry-after': '3000' }, body: { message: 'Slow down' } };
const PRICED = { agent: 'openai-compatible', model: 'dear', prices: ['dear=10/10'] };
const FINDING = {
  ...{ path: bug.file, line: 2, endLine: null, severity: 'warning', category: 'correctness' },
  ...{ title: 'Throws on an empty list', body: 'No initial value.', suggestion: null },
};
const FINDS = [{ reply: { summary: 'Sums.', changeMap: [], findings: [FINDING] } }];

let world, server;
afterEach(async () => {
  await server?.stop();
  world.close();
});

/** Gives `answer` to the matching requests that come once the model is paid, until the result is called. */
function breakHost(answer, matches?) {
  const unpaid = world.model.calls.length;
  let isOver = false;
  world.host.intercept((request) =>
    !isOver && world.model.calls.length > unpaid && (!matches || matches(request))
      ? answer
      : undefined,
  );
  return () => (isOver = true);
}

const writesTo =
  (pattern) =>
  ({ method, url }) =>
    method !== 'GET' && pattern.test(url.pathname);
const OPENING = writesTo(/\/(pulls|merge_requests)$/);

/** The first run, once it backs off. One that ends instead fails the test. */
async function waitingRun(tries = 2) {
  const run = await server.until(async () => {
    const { queued } = await server.get('/api/status');
    const waiting = queued.find(({ waitsFor }) => waitsFor.text.includes(`try ${tries} of`));
    return waiting ?? (await server.get('/api/runs'))[0];
  });
  expect(run).toMatchObject({
    state: 'queued',
    waitsFor: { reason: 'back-off', until: run.notBefore, text: expect.stringMatching(/is kept/) },
  });
  return { ...run, calls: world.model.calls.length };
}

/** Tries it now. It must be done, at the cost that it had. */
async function finish({ id, usage, calls }) {
  await server.post(`/api/runs/${id}/again`);
  await server.endedRuns();
  const { run, report } = await server.get(`/api/runs/${id}`);
  expect([run.state, run.summary]).toEqual(['done', expect.any(String)]);
  expect([run.usage, world.model.calls.length]).toEqual([usage, calls]);
  expect(usage.costUsd).toBeGreaterThan(0);
  expect(report).toMatchObject({ error: null, usage: { outputTokens: usage.outputTokens } });
  return { run, report };
}

describe.each(['GitHub', 'GitLab'])('on %s', (host) => {
  test('a 503 as the pull request is opened costs a wait and no second fix, also over a restart', async () => {
    world = await World.start([bug], {}, host);
    const repository = { options: { challenge: false } };
    server = await serveWorld(world, { repository });
    const mend = breakHost(UNAVAILABLE, OPENING);

    await server.newIssue('5001');
    const waiting = await waitingRun();
    expect(waiting.waitsFor.text).toContain('(503)');
    expect(waiting.waitsFor.text).not.toContain('--stage');
    await server.stop('SIGKILL');
    mend();
    server = await serveWorld(world, { repository, stateDir: server.stateDir });
    const { run, report } = await finish(waiting);

    expect(run).toMatchObject({ outcome: 'fixed', source: 'sentry' });
    expect(report.issues).toMatchObject([{ evidence: 'reproduced', pullRequest: { number: 1 } }]);
    expect(world.host.pulls).toHaveLength(1);
    expect(world.sentry.issue('SHOP-1').comments).toHaveLength(1);
    const { days } = await server.get('/api/statistics');
    expect(days.at(-1).cloudCostUsd).toBeCloseTo(run.usage.costUsd, 9);
  });

  test('a review waits for the host, and its finding is posted once', async () => {
    world = await World.start([bug], {}, host);
    world.model.script(bug.marker, FINDS);
    if (host === 'GitHub') world.github.permissions.push('checks: write');
    world.host.pushCommit('tidy', 'Tidy', bug.fix);
    const pull = world.host.openPull({ branch: 'tidy', author: 'acme' });
    const options = { ...PRICED, challenge: false };
    server = await serveWorld(world, { repository: { options, jobs: { review: {} } } });
    const mend = breakHost(LIMITED);

    await server.post('/api/runs', { repository: 'shop', job: 'review', pullRequest: pull.number });
    const waiting = await waitingRun();
    mend();
    const { report } = await finish(waiting);

    expect(report.findings).toMatchObject([{ title: FINDING.title }]);
    expect(pull.remarks.filter(({ text }) => text.includes(FINDING.body))).toHaveLength(1);
  });

  test.each([
    ['its push', /git-receive-pack$/],
    ['its description, after the push', /\/(pulls|merge_requests)\/1$/],
  ])('a follow-up waits for %s', async (_, refused) => {
    world = await World.start([bug], {}, host);
    world.host.allowReadingChecks();
    await world.bugbot(['fix', '--no-challenge']);
    const [pull] = world.host.pulls;
    const revised = `// An empty shelf sums to zero.\n${bug.fix[bug.file]}`;
    world.model.script(bug.marker, revising(bug, { [bug.file]: revised }, { answer: 'Said.' }));
    world.host.sayInline(1, { path: bug.file, line: 2, text: 'Say why it starts at zero.' });
    const repository = { options: { challenge: false }, jobs: { 'follow-up': {} } };
    server = await serveWorld(world, { repository });
    const mend = breakHost(LIMITED, writesTo(refused));

    const path = host === 'GitHub' ? 'pull' : '-/merge_requests';
    const pullRequest = `${world.host.webUrl}/${path}/1`;
    await server.post('/api/runs', { repository: 'shop', job: 'follow-up', pullRequest });
    const waiting = await waitingRun();
    mend();
    const { run } = await finish(waiting);

    expect(run.outcome).toBe('done');
    expect(world.host.remote.read(pull.branch, bug.file)).toContain('An empty shelf');
    expect(pull.remarks.filter(({ text }) => text.includes('Said.'))).toHaveLength(1);
  });

  test("a scan's check is posted later, though the scan has spent the day's budget", async () => {
    world = await World.start([bug], {}, host);
    world.model.script(bug.marker, FINDS);
    if (host === 'GitHub') world.github.permissions.push('checks: write');
    const options = { ...PRICED, challenge: false, 'path-filters': [bug.file] };
    const repository = { options, 'daily-budget': 0.0002, jobs: { scan: {} } };
    server = await serveWorld(world, { repository });
    // For a commit with no pipeline, GitLab gets a comment.
    const posting = writesTo(/\/(check-runs|discussions)$/);
    const mend = breakHost(LIMITED, posting);

    await server.post('/api/runs', { repository: 'shop', job: 'scan' });
    await server.post(`/api/runs/${(await waitingRun()).id}/again`);
    const waiting = await waitingRun(3);
    mend();
    const { length: refused } = world.host.writes;
    const { run, report } = await finish(waiting);

    expect(run.usage.costUsd).toBeGreaterThan(0.0002);
    expect(report.findings).toMatchObject([{ title: FINDING.title }]);
    const posted = world.host.writes.slice(refused).filter(posting);
    expect(posted.map(({ bytes }) => String(bytes))).toEqual([
      expect.stringContaining(FINDING.title),
    ]);
  });
});

test("a scan's fix waits for its pull request", async () => {
  world = await World.start([], bug.files);
  world.model.script('', FINDS);
  world.model.script(FINDING.title, fixing(bug));
  world.github.permissions.push('checks: write');
  const options = { ...PRICED, challenge: false, fix: true, 'path-filters': [bug.file] };
  server = await serveWorld(world, { repository: { options, jobs: { scan: {} } } });
  const mend = breakHost(LIMITED, OPENING);

  await server.fromGitHub('push', { ref: 'refs/heads/main', after: 'abc' });
  const waiting = await waitingRun();
  mend();
  const { report } = await finish(waiting);

  expect(report.fix.issues).toMatchObject([{ outcome: 'fixed', pullRequest: { number: 1 } }]);
  expect(world.github.pulls).toHaveLength(1);
});

test('a fix that could not be pushed is published by another machine', async () => {
  world = await World.start([bug]);
  const postgres = await startPostgres();
  try {
    const machine = {
      config: { 'database-url': postgres.url },
      repository: { options: { challenge: false } },
    };
    server = await serveWorld(world, machine);
    const mend = breakHost(LIMITED, writesTo(/git-receive-pack$/));

    await server.newIssue('5001');
    const waiting = await waitingRun();
    await server.stop();
    mend();
    server = await serveWorld(world, machine);

    expect((await finish(waiting)).run.outcome).toBe('fixed');
    expect(world.github.pulls).toHaveLength(1);
  } finally {
    await server?.stop();
    postgres.stop();
  }
});

test('a refusal that waiting cannot mend fails the run', async () => {
  world = await World.start([bug]);
  server = await serveWorld(world, { repository: { options: { challenge: false } } });
  breakHost({ status: 422, body: { message: 'Validation Failed' } }, OPENING);

  await server.newIssue('5001');

  expect(await server.endedRuns()).toMatchObject([
    { state: 'failed', summary: expect.stringContaining('(422)') },
  ]);
});
