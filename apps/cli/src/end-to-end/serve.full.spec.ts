import { spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  OidcStandIn,
  sampleBug,
  serveWorld,
  startPostgres,
  temporaryFolder,
  World,
} from '@bugbot/testkit';
import { afterEach, beforeEach, expect, test } from '@jest/globals';

type Serving = Awaited<ReturnType<typeof serveWorld>>;

const bug = sampleBug(1);
let world: World;
let server: Serving | undefined;
beforeEach(async () => {
  world = await World.start([bug]);
});
afterEach(async () => {
  await server?.stop();
  world.close();
});

/** A repository whose runs get no further than their set-up command. */
function heldInSetUp() {
  const command = `sleep 600.${process.pid}`;
  return {
    repository: { options: { 'setup-command': command } },
    isRunning: () => spawnSync('pgrep', ['-fx', command]).status === 0,
  };
}

test('a run that SIGTERM interrupts is done after the next start', async () => {
  const { repository, isRunning } = heldInSetUp();
  server = await serveWorld(world, { repository });
  await server.newIssue('5001');
  await server.until(isRunning);
  expect([await server.stop(), isRunning()]).toEqual([0, false]);

  server = await serveWorld(world, { stateDir: server.stateDir });

  expect(await server.endedRuns()).toMatchObject([{ state: 'done' }]);
  expect(world.github.pulls).toHaveLength(1);
});

test('a push is scanned and a pull request reviewed, by a local model', async () => {
  world.model.script(bug.marker, [{ reply: { summary: 'Fine.', changeMap: [], findings: [] } }]);
  world.github.permissions.push('checks: write');
  world.github.pushCommit('tidy', 'Tidy', bug.fix);
  const { number } = world.github.openPull({ branch: 'tidy' });
  const options = { agent: 'openai-compatible', model: 'local', 'path-filters': [bug.file] };
  server = await serveWorld(world, { repository: { options, jobs: { scan: {}, review: {} } } });

  await server.fromGitHub('push', { ref: 'refs/heads/main', after: 'abc' });
  await server.fromGitHub('pull_request', { action: 'opened', pull_request: { number } });

  const done = { state: 'done', model: 'local', isLocalModel: true, summary: '0 findings.' };
  expect(await server.endedRuns(2)).toMatchObject([
    { ...done, job: 'review' },
    { ...done, job: 'scan' },
  ]);
  expect(world.github.checks).toMatchObject([{ name: 'bugbot scan' }, { name: 'bugbot review' }]);
});

test('a run whose model is down waits in the queue', async () => {
  world.model.close();
  const repository = {
    options: { agent: 'openai-compatible', model: 'local' },
    jobs: { scan: { poll: '1h' } },
  };
  const serving = (server = await serveWorld(world, { repository }));

  await serving.until(async () =>
    /"notBefore":"|"endedAt":"/.test(
      JSON.stringify([await serving.get('/api/status'), await serving.get('/api/runs')]),
    ),
  );

  expect(await serving.get('/api/status')).toMatchObject({
    queued: [{ source: 'poll', notBefore: expect.any(String), summary: expect.any(String) }],
  });
});

test('on PostgreSQL, a run whose dispatcher is killed is done by another, with one pull request', async () => {
  const postgres = await startPostgres();
  try {
    const config = { 'database-url': postgres.url };
    const first = (server = await serveWorld(world, { config }));
    await first.newIssue('5001');
    await first.until(async () =>
      /"inputTokens":[1-9]/.test(JSON.stringify(await first.get('/api/status'))),
    );
    await first.stop('SIGKILL');
    server = await serveWorld(world, { config });

    expect(await server.endedRuns()).toMatchObject([{ state: 'done' }]);
    expect(world.github.pulls).toHaveLength(1);
  } finally {
    await server?.stop();
    postgres.stop();
  }
});

test('nothing of a run outlives a dispatcher that is killed', async () => {
  const { repository, isRunning } = heldInSetUp();
  server = await serveWorld(world, { repository });
  await server.newIssue('5001');
  await server.until(isRunning);

  await server.stop('SIGKILL');
  for (let look = 0; look < 600 && isRunning(); look += 1) await sleep(100);

  expect(isRunning()).toBe(false);
});

test('a cancel ends the run and all that it started, and publishes nothing', async () => {
  const { repository, isRunning } = heldInSetUp();
  server = await serveWorld(world, { repository });
  await server.newIssue('5001');
  await server.until(isRunning);
  const { running } = await server.get('/api/status');

  const answer = await fetch(`${server.url}/api/runs/${running[0].id}/cancel`, {
    method: 'POST',
    headers: { authorization: `Bearer ${server.token}` },
  });

  expect(answer.status).toBe(200);
  expect(await server.endedRuns()).toMatchObject([{ state: 'cancelled' }]);
  expect([isRunning(), world.github.pulls]).toEqual([false, []]);
  expect(server.log()).toContain('shop fix: The run was cancelled.');
});

test('on the embedded database, a run whose dispatcher is killed is done after the next start', async () => {
  server = await serveWorld(world);
  await server.newIssue('5001');
  await server.until(() => world.model.calls.length > 0);
  await server.stop('SIGKILL');

  server = await serveWorld(world, { stateDir: server.stateDir });

  expect(await server.endedRuns()).toMatchObject([{ state: 'done' }]);
  expect(world.github.pulls).toHaveLength(1);
});

test('a private repository is mirrored and fixed as a GitHub App, with no token', async () => {
  const { github } = world;
  world.env.APP_KEY = github.app.privateKey;
  const secrets = {
    BUGBOT_APP_PRIVATE_KEY: 'env:APP_KEY',
    SENTRY_AUTH_TOKEN: 'env:SENTRY_AUTH_TOKEN',
    ANTHROPIC_API_KEY: 'env:ANTHROPIC_API_KEY',
  };
  const repository = { secrets, options: { 'app-id': github.app.id } };
  server = await serveWorld(world, { repository });
  await server.newIssue('5001');

  expect(await server.endedRuns()).toMatchObject([{ summary: 'Fixed 1 of 1 issue in #1.' }]);
  expect(github.mintedTokens[0]?.permissions).toEqual({ contents: 'read' });
  await server.until(async () => (await server.get('/api/statistics')).fixes.opened);
  expect(await server.get('/api/statistics')).toMatchObject({ fixes: { opened: 1 } });
});

test("the config's broker swaps a workflow's OIDC token, for those it allows", async () => {
  const issuer = await new OidcStandIn().start();
  const { app, apiUrl, appPermissions, mintedTokens } = world.github;
  appPermissions.push('checks: write');
  const key = temporaryFolder({ 'app.pem': app.privateKey.replaceAll('\n', '\r\n') });
  const audience = 'https://bugbot.example.com';
  const broker = {
    ...{ 'app-id': app.id, 'private-key': `file:${key}/app.pem`, 'api-url': apiUrl },
    ...{ issuer: `${issuer.url}/`, audience, allow: ['acme'] },
  };
  const { url } = (server = await serveWorld(world, { config: { broker, repositories: [] } }));
  const exchange = (claims: Record<string, string>) =>
    fetch(`${url}/exchange`, {
      method: 'POST',
      headers: { authorization: `Bearer ${issuer.issue({ aud: audience, ...claims })}` },
    });

  const granted = await exchange({});
  const refused = [await exchange({ aud: url }), await exchange({ repository: 'other/shop' })];
  issuer.close();

  expect(await granted.json()).toMatchObject({
    token: mintedTokens[0]?.token,
    repository: 'acme/shop',
  });
  expect(refused.map(({ status }) => status)).toEqual([401, 403]);
  expect(mintedTokens).toHaveLength(1);
});

test('of two jobs that start together, the second finds the daily budget spent', async () => {
  world.model.script(bug.marker, [{ reply: { summary: 'Fine.', changeMap: [], findings: [] } }]);
  world.github.permissions.push('checks: write');
  world.github.pushCommit('tidy', 'Tidy', bug.fix);
  const { number } = world.github.openPull({ branch: 'tidy' });
  const options = { agent: 'openai-compatible', model: 'dear', prices: ['dear=1000000/1000000'] };
  const repository = { options, 'daily-budget': 0.01, jobs: { scan: {}, review: {} } };
  server = await serveWorld(world, { repository, config: { workers: 2 } });

  await server.fromGitHub('pull_request', { action: 'opened', pull_request: { number } });
  await server.fromGitHub('push', { ref: 'refs/heads/main', after: 'abc' });

  expect(await server.endedRuns(2)).toMatchObject([{ state: 'over-budget' }, { state: 'done' }]);
  expect(world.model.calls).toHaveLength(1);
});

test('a comment that asks for nothing is not shown as a clean review', async () => {
  world.github.pushCommit('tidy', 'Tidy', bug.fix);
  const { number } = world.github.openPull({ branch: 'tidy' });
  server = await serveWorld(world, { repository: { jobs: { review: {} } } });

  await server.fromGitHub('issue_comment', {
    ...{ action: 'created', issue: { number, pull_request: {} } },
    comment: { body: 'Thanks!', user: { login: 'ada' } },
  });

  expect(await server.endedRuns()).toMatchObject([
    { summary: expect.stringMatching(/^No review/) },
  ]);
});

test('a forge that is down is tried again later, and one that refuses is not', async () => {
  const repositories = [
    { name: 'shop', url: world.github.cloneUrl, jobs: { scan: {} } },
    { name: 'typo', url: temporaryFolder(), jobs: { scan: {} } },
  ];
  const serving = (server = await serveWorld(world, { config: { repositories } }));
  world.github.intercept(() => ({ status: 503 }));
  for (const { name } of repositories) {
    await fetch(`${serving.url}/api/runs`, {
      method: 'POST',
      headers: { authorization: `Bearer ${serving.token}` },
      body: JSON.stringify({ repository: name, job: 'scan' }),
    });
  }

  expect(await serving.endedRuns()).toMatchObject([
    { repository: 'typo', state: 'failed', summary: expect.stringContaining('Check its url') },
  ]);
  expect(await serving.get('/api/status')).toMatchObject({
    queued: [{ notBefore: expect.any(String), summary: expect.stringContaining('503') }],
  });
});

test("a key in the dispatcher's environment alone does not reach a run, which says so", async () => {
  const secrets = { GITHUB_TOKEN: 'env:GITHUB_TOKEN' };
  server = await serveWorld(world, { repository: { secrets, jobs: { scan: { poll: '1h' } } } });

  expect(await server.endedRuns()).toMatchObject([
    { state: 'failed', summary: expect.stringMatching(/ANTHROPIC_API_KEY.*under secrets/) },
  ]);
});

test('a port in use is a set-up error, which --json reports', async () => {
  const { port } = new URL(world.sentry.url);

  expect(await world.bugbot(['serve', '--repo', '.', '--port', port])).toMatchObject({
    exitCode: 2,
    report: { error: { message: expect.stringMatching(/EADDRINUSE.*--port/) } },
  });
});

test('a run ends at its time limit', async () => {
  server = await serveWorld(world, {
    repository: { jobs: { fix: { timeout: '1s', options: { 'setup-command': 'sleep 600' } } } },
  });
  await server.newIssue('5001');

  expect(await server.endedRuns()).toMatchObject([
    { state: 'failed', summary: expect.stringContaining('time limit') },
  ]);
});

test('with no config it starts, shows a private token, and says how to add a job', async () => {
  const child = world.spawn(['serve', '--port', '0']);
  for await (const line of child) if (line.includes('listening on http://127.0.0.1:')) child.kill();
  const { exitCode, stdout } = await child;

  const file = path.join(world.env.HOME ?? '', '.local/state/bugbot/dashboard-token');
  expect([exitCode, statSync(file).mode & 0o777]).toEqual([0, 0o600]);
  expect(stdout).toContain(readFileSync(file, 'utf8').trim());
  expect(stdout).toMatch(/No jobs are configured.*\.config\/bugbot\/config\.yml/);
});

test('the printed unit passes systemd-analyze verify, and holds no password', async () => {
  const flags = ['--state-dir', '/srv/100% $mine', '--database-url', 'postgres://me:hunter2@db/b'];
  const { stdout } = await world.spawn(['serve', '--print-unit', ...flags]);
  const unit = path.join(temporaryFolder({ 'bugbot.service': stdout }), 'bugbot.service');

  const verified = spawnSync('systemd-analyze', ['verify', unit], { encoding: 'utf8' });

  expect(verified.status).toBe(0);
  expect(verified.stderr).not.toContain('bugbot.service');
  expect(stdout).toContain('"/srv/100%% $$mine"');
  expect(stdout).not.toContain('hunter2');
});

test("the unit keeps the config's state-dir, and is refused for a wrong flag", async () => {
  const config = path.join(temporaryFolder({ 'c.yml': 'state-dir: /srv/state\nport: 1' }), 'c.yml');

  const { stdout } = await world.spawn(['serve', '--print-unit', '--config', config]);
  const wrong = await world.spawn(['serve', '--print-unit', '--port', 'x']);

  expect(stdout).toContain('ReadWritePaths="/srv/state"');
  expect(wrong).toMatchObject({ exitCode: 2, stdout: '' });
});

test("a maintainer's comment leads from GitHub's webhook to a changed pull request", async () => {
  world.close();
  world = await World.start([1, 2].map(sampleBug));
  await world.bugbot(['fix', '--no-challenge']);
  const [{ number, body, branch }] = world.github.pulls;
  server = await serveWorld(world, { repository: { jobs: { 'follow-up': {} } } });
  const say = async (text: string) => {
    world.github.say(number, text);
    const answer = await server.fromGitHub('issue_comment', {
      ...{ action: 'created', sender: { login: 'acme', type: 'User' }, comment: { body: text } },
      issue: { number, body, state: 'open', pull_request: {} },
    });
    return (await answer.json()).triggers;
  };

  expect(await say('The second looks odd.')).toEqual([]);
  expect(await say('/bugbot drop SHOP-2')).toMatchObject([{ job: 'follow-up', result: 'queued' }]);

  expect(await server.endedRuns()).toMatchObject([{ state: 'done', summary: '#1: drop done' }]);
  expect(world.github.remote.commits(branch)).toMatchObject([
    { message: expect.stringContaining('SHOP-1') },
  ]);
});
