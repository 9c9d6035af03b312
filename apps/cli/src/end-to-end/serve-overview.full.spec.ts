import { revising, sampleBug, serveWorld, World } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

let world, server;
afterEach(async () => {
  await server?.stop();
  world.close();
});

const exactly = (value) => ({ value, isPartial: false });
const shown = (route, isThere) =>
  server.until(async () => {
    const answer = await server.get(route);
    return isThere(answer) && answer;
  });

test.each(['GitHub', 'GitLab'])(
  'on %s, a fix waits, is merged and comes back, and the overview follows with no further run',
  async (hostName) => {
    world = await World.start([sampleBug(1)], {}, hostName);
    const { host, sentry } = world;
    server = await serveWorld(world);
    await server.newIssue('5001');
    const [{ usage }] = await server.endedRuns();

    expect(await shown('/api/attention', ({ freshness }) => freshness.readAt)).toMatchObject({
      pullRequests: { count: 1, items: [{ repository: 'shop', number: 1 }] },
      freshness: { unread: 0, failures: { count: 0 } },
    });
    expect(await server.get('/api/repositories/shop?days=7')).toMatchObject({
      totals: { attempted: exactly(1), proved: exactly(1), costUsd: exactly(usage.costUsd) },
      spending: { totalUsd: usage.costUsd, dailyBudgetUsd: 50 },
    });

    await server.stop();
    const commit = host.mergePull(1);
    server = await serveWorld(world, {
      stateDir: server.stateDir,
      config: { 'status-every': '2s' },
    });
    const { totals } = await shown('/api/overview', ({ totals }) => totals.merged === 1);
    expect(totals.costPerMergedUsd).toEqual(exactly(usage.costUsd));
    expect(totals.eventsPerDayRemoved.value).toBeGreaterThan(0);

    sentry.addRelease({ version: 'shop@2', commit, date: new Date() });
    sentry.seeIssue('SHOP-1', { release: 'shop@2' });
    expect(await shown('/api/attention', ({ recurrences }) => recurrences.count)).toMatchObject({
      recurrences: { items: [{ shortId: 'SHOP-1', url: expect.stringContaining('5001') }] },
      pullRequests: { count: 0 },
    });

    host.intercept(() => ({ status: 401, body: { message: 'Bad credentials' } }));
    expect(await shown('/api/overview', ({ freshness }) => freshness.failures.count)).toMatchObject(
      {
        totals: { merged: 1, recurred: 1, eventsPerDayRemoved: exactly(0) },
      },
    );
    expect(await server.get('/api/runs')).toHaveLength(1);
  },
);

test("the CLI's fixes count too, and a refused token needs a person until a run works", async () => {
  world = await World.start([sampleBug(1), sampleBug(2)]);
  await world.bugbot(['fix', 'SHOP-1']);
  let isRefusing = true;
  world.sentry.intercept(() => (isRefusing ? { status: 401, body: { detail: 'No.' } } : undefined));
  server = await serveWorld(world, { repository: { name: 'acme/shop' } });

  await server.newIssue('5002');
  const [failed] = await server.endedRuns();
  expect(
    (await server.get('/api/attention?repository=acme/shop')).brokenSetUps.items,
  ).toMatchObject([{ job: 'fix', runId: failed.id, message: expect.stringContaining('Sentry') }]);

  isRefusing = false;
  const headers = { authorization: `Bearer ${server.token}` };
  await fetch(`${server.url}/api/runs/${failed.id}/again`, { method: 'POST', headers });
  await server.endedRuns(2);
  expect((await server.get('/api/attention')).brokenSetUps.count).toBe(0);
  await shown('/api/overview', ({ totals }) => totals?.proposed === 2);
  for (const name of ['acme/shop', 'acme%2Fshop']) {
    expect(await server.get(`/api/repositories/${name}`)).toMatchObject({
      ...{ repository: 'acme/shop', days: 30 },
      totals: { attempted: exactly(2), proposed: 2 },
    });
  }

  const statusOf = async (route, given = headers) =>
    (await fetch(`${server.url}/api/${route}`, { headers: given })).status;
  for (const route of ['repositories/shop', 'repositories/%00', 'attention?repository=acme']) {
    expect(await statusOf(route)).toBe(404);
  }
  expect(await server.get('/api/overview?days=8')).toEqual({ error: 'days must be 7, 30 or 90.' });
  for (const route of ['overview', 'attention', 'repositories/acme/shop']) {
    expect(await statusOf(route, {})).toBe(401);
  }
});

const WRONG_KEY = {
  ...{ GITHUB_TOKEN: 'env:GITHUB_TOKEN', SENTRY_AUTH_TOKEN: 'env:SENTRY_AUTH_TOKEN' },
  ANTHROPIC_API_KEY: 'env:WEBHOOK_SECRET',
};

test.each([
  ["the model's key is refused", { secrets: WRONG_KEY }, /key/i],
  ['the tests cannot run', { options: { 'setup-command': 'exit 3' } }, /exit/],
])('a run with nothing to do does not hide that %s', async (_, repository, cause) => {
  world = await World.start([sampleBug(1)]);
  server = await serveWorld(world, { repository });
  await server.newIssue('5001');
  const [failed] = await server.endedRuns();

  world.sentry.issue('SHOP-1').status = 'resolved';
  await server.post('/api/runs', { repository: 'shop', job: 'fix' });

  expect(await server.endedRuns(2)).toContainEqual(
    expect.objectContaining({ outcome: 'nothing-to-do' }),
  );
  expect((await server.get('/api/attention')).brokenSetUps.items).toMatchObject([
    { runId: failed.id, message: expect.stringMatching(cause) },
  ]);
});

test('a repository with no host is not checked, and needs nobody for that', async () => {
  world = await World.start([]);
  const repository = { url: world.host.remote.dir, options: { 'dry-run': true } };
  server = await serveWorld(world, { repository, config: { 'status-every': '1s' } });

  await server.post('/api/runs', { repository: 'shop', job: 'fix' });
  await server.endedRuns();

  expect((await server.get('/api/attention')).freshness).toMatchObject({
    ...{ unread: 0, unhosted: 1, failures: { count: 0 } },
  });
  expect(server.log()).not.toContain('shop status:');
});

test("serve's follow-up of a pull request from the CLI is paid for once", async () => {
  const bug = sampleBug(1);
  world = await World.start([bug]);
  world.host.allowReadingChecks();
  const { report } = await world.bugbot(['fix', '--no-challenge']);
  const source = `// An empty shelf counts as zero.\n${bug.fix[bug.file]}`;
  world.model.script(bug.marker, revising(bug, { [bug.file]: source }));
  world.host.say(1, '/bugbot Explain the zero.');
  const repository = { jobs: { 'follow-up': {} }, options: { challenge: false } };
  server = await serveWorld(world, { repository });

  await server.post('/api/runs', { repository: 'shop', job: 'follow-up' });
  const [{ usage, summary }] = await server.endedRuns();

  expect([summary, usage.costUsd > 0.001]).toEqual(['#1: revise done', true]);
  const costUsd = exactly(expect.closeTo(report.usage.costUsd + usage.costUsd, 3));
  const { totals } = await shown('/api/overview', ({ totals }) => totals);
  expect(totals).toMatchObject({ attempted: exactly(1), costUsd });
  expect((await world.bugbot(['status'])).report.totals).toMatchObject({ costUsd });
});
