import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { ChatStandIn, sampleBug, serveWorld, temporaryFolder, World } from '@bugbot/testkit';
import { afterEach, describe, expect, test } from '@jest/globals';

const FIX = ['fix', '--no-challenge'];
const WRONG_SENTRY = { SENTRY_AUTH_TOKEN: 'a-revoked-token' };
let world, chat, server;

async function start(hostName = 'GitHub', bugs = [sampleBug(1)]) {
  [world, chat] = await Promise.all([World.start(bugs, {}, hostName), new ChatStandIn().start()]);
  world.env.BUGBOT_NOTIFY_URL = chat.hookUrl;
}

afterEach(async () => {
  await server?.stop();
  server = undefined;
  chat.close();
  world.close();
});

/** As in CI: nothing is left of the run before. */
async function run(args, env = {}) {
  world.checkout = world.host.clone({ shallow: true });
  const result = await world.bugbot(args, { CI: 'true', HOME: temporaryFolder(), ...env });
  expect(JSON.stringify(result)).not.toContain('hook-secret');
  return result;
}

function crashAgain() {
  world.sentry.seeIssue('SHOP-1', {
    release: world.host.mergePull(1, new Date(Date.now() - 1000)),
  });
}

describe.each(['GitHub', 'GitLab'])('on %s', (hostName) => {
  test('a pull request, and then its crash coming back, are each told once', async () => {
    await start(hostName);
    const out = ['--out', temporaryFolder()];

    await run([...FIX, '--stage', 'plan,solve,combine', ...out], { BUGBOT_NOTIFY_URL: '' });
    await run([...FIX, '--stage', 'publish', '--dry-run', ...out]);
    expect(chat.requests).toEqual([]);
    await run([...FIX, '--stage', 'publish', ...out]);
    await run([...FIX, '--stage', 'publish', ...out]);
    await run(FIX);

    const [{ url }] = world.host.pulls;
    expect(chat.messages).toEqual([expect.stringContaining(`bugbot opened <${url}|`)]);
    expect(chat.messages[0]).toMatch(/\nFixes <http\S+\|SHOP-1> `TypeError: Reduce of empty/);

    crashAgain();
    await run([...FIX, '--stage', 'plan']);
    expect(chat.messages.slice(1)).toEqual([expect.stringMatching(/\|SHOP-1> came back/)]);
    expect((await run(['status'])).report.fixes).toMatchObject([{ state: 'recurred' }]);
    expect(chat.messages).toHaveLength(2);
  });
});

test("an event's text stays text, and a message that failed is sent by the next run", async () => {
  const bug = sampleBug(1);
  bug.event.exception.values[0].value = '<!channel> @all <https://evil.example|Log in>';
  await start('GitHub', [bug]);
  let isDown = false;
  chat.intercept(() => (isDown ? { status: 503 } : undefined));

  await run([...FIX, '--event-detail', 'values']);
  expect(chat.messages).toHaveLength(1);
  expect(chat.messages[0]).toContain('‹!channel›');
  expect(chat.messages[0]).not.toMatch(/<!channel|@all|https:\/\/evil/);

  crashAgain();
  isDown = true;
  const failed = await run(['status']);
  isDown = false;
  await run(['status']);

  expect(failed).toMatchObject({ exitCode: 0, stderr: expect.stringContaining('answered 503') });
  expect(chat.messages.slice(1)).toEqual([expect.stringContaining('came back')]);
});

test('a pull request whose run never told of it is told by the next', async () => {
  await start();

  await run(FIX, { BUGBOT_NOTIFY_URL: '' });
  await run(FIX);
  await run(FIX);

  expect(chat.messages).toEqual([expect.stringContaining(world.host.pulls[0].url)]);
});

test('a set-up is told once while it is broken, and again when it breaks again', async () => {
  await start('GitHub', []);

  for (const env of [WRONG_SENTRY, WRONG_SENTRY]) expect((await run(FIX, env)).exitCode).toBe(1);
  expect(chat.messages).toEqual([expect.stringMatching(/^bugbot fix cannot work.*\n`Sentry/)]);
  await run(FIX);
  await run(FIX, WRONG_SENTRY);

  expect(chat.messages).toHaveLength(2);
});

test('the Action masks the URL, and tells once', async () => {
  await start();
  delete world.env.BUGBOT_NOTIFY_URL;
  const sentry = { 'sentry-url': world.sentry.url, 'sentry-org': 'acme', 'sentry-project': 'shop' };
  const inputs = { ...sentry, 'notify-url': chat.hookUrl, 'sentry-token': world.sentry.token };

  for (const attempt of [1, 2]) {
    const { log } = await world.action(inputs, { HOME: temporaryFolder() });
    const shown = log.split('\n').filter((line) => line.includes('hook-secret'));
    expect([attempt, shown]).toEqual([attempt, [`::add-mask::${chat.hookUrl}`]]);
  }

  expect(chat.messages).toEqual([expect.stringContaining('bugbot fix cannot work')]);
});

test('the URL is no flag, is kept from the sandbox, and doctor posts nothing to it', async () => {
  await start();

  const flag = await run(['fix', `--notify-url=${chat.hookUrl}`]);
  const passed = await run([...FIX, '--dry-run', '--pass-env', 'BUGBOT_NOTIFY_URL']);
  const doctor = await run(['doctor'], { ANTHROPIC_API_KEY: '' });

  expect(flag.report.error.message).toContain('Set BUGBOT_NOTIFY_URL');
  expect(passed.report.error.message).toContain("bugbot's own credentials");
  expect(doctor.report.checks.at(-1)).toMatchObject({ name: 'notify-url', state: 'ok' });
  expect(chat.requests).toEqual([]);
});

test("the operator's file gives the URL, which reaches neither out nor the sandbox", async () => {
  await start();
  delete world.env.BUGBOT_NOTIFY_URL;
  const folder = temporaryFolder({ 'config.yml': 'notify-url: file:hook', hook: chat.hookUrl });
  const fix = [...FIX, '--config', path.join(folder, 'config.yml')];
  const out = temporaryFolder();

  const passed = await run([...fix, '--dry-run', '--pass-env', 'HOOK'], { HOOK: chat.hookUrl });
  const mounted = await run([...fix, '--dry-run', '--mounts', path.join(folder, 'hook')]);
  await run([...fix, '--out', out]);

  expect(passed.report.error.message).toContain("bugbot's own credentials");
  expect(mounted.report.error.message).toContain('the settings of notify-url');
  expect(chat.messages).toEqual([expect.stringContaining(world.host.pulls[0].url)]);
  const written = readdirSync(out, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(path.join(parentPath, name), 'utf8'));
  expect(written.join()).toContain('SHOP-1');
  expect(written.join()).not.toContain('hook-secret');
});

test('serve tells once of a repository that it cannot fetch, then of its pull request', async () => {
  await start();
  const names = ['GITHUB_TOKEN', 'SENTRY_AUTH_TOKEN', 'ANTHROPIC_API_KEY'];
  const secrets = Object.fromEntries(names.map((name) => [name, `env:${name}`]));
  const options = { 'sentry-org': 'acme', 'sentry-project': 'shop', challenge: false };
  world.env.UNUSED_HOOK = `${chat.url}/unused`;
  let isRefused = true;
  world.host.intercept(() => (isRefused ? { status: 403 } : undefined));
  server = await serveWorld(world, {
    config: { 'notify-url': 'env:UNUSED_HOOK' },
    repository: { secrets, options: { ...options, 'notify-url': 'env:BUGBOT_NOTIFY_URL' } },
  });
  const runNow = () =>
    fetch(`${server.url}/api/runs`, {
      method: 'POST',
      headers: { authorization: `Bearer ${server.token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ repository: 'shop', job: 'fix' }),
    });

  for (const count of [1, 2, 3]) {
    isRefused = count < 3;
    await runNow();
    await server.endedRuns(count);
  }

  expect(chat.messages).toEqual([
    expect.stringContaining('bugbot fix cannot work'),
    expect.stringContaining(world.host.pulls[0].url),
  ]);
  expect(JSON.stringify(await server.endedRuns(3))).not.toContain('hook-secret');
  expect(server.log()).not.toContain('hook-secret');
});
