import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { sampleBug, temporaryFolder, World } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

const [first, second, third] = [1, 2, 3].map(sampleBug);
const FIX = ['fix', '--no-challenge'];
let world;
afterEach(() => world.close());

test('a broken event and a model that only talks each cost one issue', async () => {
  world = await World.start([first, second, third]);
  const events = `/issues/${world.sentry.issue('SHOP-1').id}/events/`;
  world.sentry.intercept(({ url }) =>
    url.pathname.includes(events) ? { status: 500 } : undefined,
  );
  world.model.script(second.marker, [{ write: second.fix }, { text: 'All done!' }]);

  const { exitCode, report } = await world.bugbot(FIX);

  expect(report.issues).toMatchObject([
    { outcome: 'failed', cause: 'source' },
    { outcome: 'failed', cause: 'agent' },
    { outcome: 'fixed' },
  ]);
  expect(exitCode).toBe(0);
  expect(world.github.remote.commits(report.branch)).toHaveLength(1);
});

test('Ctrl-C ends the agent, leaves only the report, and exits with 130', async () => {
  world = await World.start([first]);
  world.model.script(first.marker, [{ hang: true }]);
  const run = world.spawn([...FIX, '--json', '--out', temporaryFolder()]);
  while (world.model.calls.length === 0 && run.exitCode === null) await sleep(50);

  run.kill('SIGINT');
  const { exitCode, stdout } = await run;

  expect([exitCode, JSON.parse(stdout).error.kind]).toEqual([130, 'interrupted']);
  expect(readdirSync(world.env.TMPDIR)).toEqual([]);
});

test.each([
  [['--max-isues', '2'], {}, 2, /Did you mean --max-issues/],
  [['--max-issues', '0'], {}, 2, /from 1 to 500/],
  [['--repo', '/'], {}, 2, /git repository/],
  [['--event', 'package.json'], {}, 2, /package.json.*not a Sentry error event/],
  [['--event', 'gone.json'], {}, 2, /gone.json does not exist/],
  [['--sentry-project', 'shpo'], {}, 2, /shpo.*shop/],
  [['--base-branch', 'gone'], {}, 2, /gone/],
  [[], { SENTRY_AUTH_TOKEN: '' }, 2, /SENTRY_AUTH_TOKEN/],
  [[], { GITHUB_TOKEN: '' }, 2, /GITHUB_TOKEN/],
  [[], { GITHUB_TOKEN: 'revoked-dummy-token' }, 1, /GitHub.*token/],
])('%j with %j exits with %i and names the cause', async (args, env, code, message) => {
  world = await World.start([first]);

  const { exitCode, report } = await world.bugbot([...FIX, ...args], env);

  expect(report).toMatchObject({ version: 1, job: 'fix' });
  expect(report.error.message).toMatch(message);
  expect(exitCode).toBe(code);
  expect(world.model.requests).toEqual([]);
});

test('an https server is reached through HTTPS_PROXY, and a plain one directly', async () => {
  world = await World.start([first]);
  const tunnels = [];
  const proxy = createServer().on('connect', (request, socket) => {
    tunnels.push(request.url);
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const HTTPS_PROXY = `http://127.0.0.1:${proxy.address().port}`;
  const secure = new URL(world.sentry.url.replace('http:', 'https:'));

  const plain = await world.bugbot(['explain', 'SHOP-1'], { HTTPS_PROXY });
  expect([plain.exitCode, tunnels]).toEqual([0, []]);
  await world.bugbot(['explain', 'SHOP-1'], { HTTPS_PROXY, SENTRY_URL: secure.href });
  proxy.close();

  expect(tunnels[0]).toBe(secure.host);
});
