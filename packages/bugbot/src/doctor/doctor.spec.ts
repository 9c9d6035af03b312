import { chmodSync } from 'node:fs';
import { exitCode } from '@bugbot/core';
import { nodeTest, sampleBug, temporaryFolder, World, writeFiles } from '@bugbot/testkit';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { doctor } from '../index.js';

const NO_MODEL = { ANTHROPIC_API_KEY: undefined };
let world: World;
beforeEach(async () => {
  world = await World.start([sampleBug(1)]);
  world.model.script('ready set to true', [{ reply: { ready: true } }]);
});
afterEach(() => world.close());

async function examine({ env = {}, options = {}, repo = world.checkout.dir } = {}) {
  const report = await doctor({
    repo,
    options,
    env: { ...world.env, ...env },
    now: () => new Date(),
  });
  const checks = Object.fromEntries(report.checks.map((check) => [check.name, check]));
  const named = (state: string) =>
    report.checks.filter((check) => check.state === state).map(({ name }) => name);
  for (const name of [...named('failed'), ...named('warning')])
    expect(checks[name].cure).toBeTruthy();
  for (const secret of [world.sentry.token, world.github.token, world.model.key]) {
    expect(JSON.stringify(report)).not.toContain(secret);
  }
  return { report, checks, named, exit: exitCode(report) };
}

test.each(['claude', 'codex'])(
  'a sound set-up with %s passes, for one model call and no write',
  async (agent) => {
    world.github.permissions.push('administration: read');

    const { report, checks, named, exit } = await examine({ options: { agent } });

    expect([...named('failed'), ...named('warning'), ...named('skipped')]).toEqual(['github app']);
    expect(exit).toBe(0);
    expect(checks.frames.detail).toMatch(/^1 of 1 /);
    expect(checks.tests.detail).toContain('1 passed, 0 failed');
    expect(world.model.calls).toHaveLength(1);
    expect(report.usage.outputTokens).toBe(50);
    const requests = [...world.sentry.requests, ...world.github.requests];
    expect(
      requests.filter(({ method }) => method !== 'GET').map(({ url }) => url.pathname),
    ).toEqual(expect.not.arrayContaining([expect.not.stringMatching(/git-upload-pack$/)]));
    expect(world.checkout.git('status', '--porcelain', '--ignored')).toBe('');
  },
);

test('a newer CLI on PATH is passed over for the pinned one, and doctor says so', async () => {
  const bin = temporaryFolder({ claude: '#!/bin/sh\necho "99.0.0 (Claude Code)"\n' });
  chmodSync(`${bin}/claude`, 0o755);

  const { checks } = await examine({ env: { PATH: `${bin}:${world.env.PATH}` } });

  expect(checks.agent).toMatchObject({
    state: 'ok',
    detail: expect.stringContaining(`cache is used, since ${bin}/claude (99.0.0)`),
  });
});

test('what providers refuse is listed in full, with exit code 1', async () => {
  world.sentry.scopes = ['event:admin'];
  world.github.permissions = ['contents: read', 'pull-requests: read'];

  const { named, checks, exit } = await examine({ env: { ANTHROPIC_API_KEY: 'wrong-model-key' } });

  expect(named('failed')).toEqual(['agent', 'sentry project:read', 'sentry org:read', 'github']);
  expect(checks.frames).toMatchObject({ state: 'skipped', detail: 'Needs sentry project:read.' });
  expect(checks.tests.state).toBe('ok');
  expect(exit).toBe(1);
});

test('a broken config hides nothing that does not depend on it', async () => {
  writeFiles(world.checkout.dir, { '.bugbot/config.yml': 'period: 7d\nmax-isues: 3\n' });
  world.github.permissions.push('administration: read');
  world.github.forbidPullRequests = true;
  world.github.login = 'ada';
  world.github.rules = [
    { type: 'required_signatures', branches: /^main$/ },
    { type: 'creation', branches: /^sentry-fix\// },
  ];
  world.model.script('ready set to true', [{ text: 'An answer in another form.' }]);

  const { named, checks, exit } = await examine();

  expect(named('failed')).toEqual(['config', 'actions setting', 'branch rules']);
  expect(checks['branch rules'].detail).toMatch(/^main requires signed .* creating the branch\.$/);
  expect(checks.config).toMatchObject({
    detail: '.bugbot/config.yml:2: max-isues is not an option.',
    cure: 'Did you mean max-issues?',
  });
  expect(named('skipped')).toEqual(['github app', 'frames', 'tests', 'files to review']);
  expect(world.model.calls).toHaveLength(1);
  expect(exit).toBe(2);
});

test('outside a repository the sandbox and Sentry are still checked', async () => {
  const { named } = await examine({ repo: temporaryFolder(), env: NO_MODEL });

  expect(named('failed')).toEqual(['git', 'model key']);
  expect(named('ok')).toEqual(expect.arrayContaining(['sandbox', 'sentry event:read']));
});

test('what only weakens a run is a warning', async () => {
  const failing = nodeTest('src/money.js', 'cents', 'cents(1)', 0);
  world.github.pushCommit('main', 'Add a test', { 'test/wrong.test.js': failing });
  writeFiles(world.checkout.dir, { '.bugbot/config.yml': 'period: 7d\n' });
  world.sentry.scopes = ['event:read', 'project:read', 'org:read'];
  world.sentry.addIssue({ shortId: 'SHOP-2', event: sampleBug(2).event });

  const { named, checks } = await examine({ env: NO_MODEL });

  expect(named('warning')).toEqual([
    'config',
    'sentry event:write',
    'actions setting',
    'frames',
    'tests',
  ]);
  expect(checks['actions setting'].cure).toContain('/acme/shop/settings/actions');
  expect(checks.frames.detail).toMatch(/^1 of 2 .* SHOP-2\.$/);
  expect(checks.tests.detail).toContain('1 passed, 1 failed');
});

test('an App that may not write, and a set-up command that fails, are named', async () => {
  const { id, privateKey } = world.github.app;
  world.github.appPermissions = ['contents: read', 'pull-requests: read'];

  const { named, checks } = await examine({
    env: { ...NO_MODEL, BUGBOT_APP_PRIVATE_KEY: privateKey },
    options: { appId: String(id), setupCommand: 'exit 3' },
  });

  expect(named('failed')).toEqual(['model key', 'github app', 'tests']);
  expect(checks['github app'].cure).toContain('contents: write');
  expect(checks.tests.detail).toContain('exit 3');
});
