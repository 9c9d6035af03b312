import { readFileSync } from 'node:fs';
import path from 'node:path';
import { sampleBug, temporaryFolder, World } from '@bugbot/testkit';
import { afterEach, beforeEach, expect, test } from '@jest/globals';

const [kept, dropped] = [1, 2].map(sampleBug);
let world, host, pull;

beforeEach(async () => {
  world = await World.start([kept, dropped]);
  ({ host } = world);
  host.allowReadingChecks();
  await world.bugbot(['fix', '--no-challenge']);
  [pull] = host.pulls;
  host.say(pull.number, '/bugbot drop shop-2');
  host.say(pull.number, '/bugbot allow SHOP-7');
}, 300_000);

afterEach(() => world.close());

test('each stage runs in a clone of its own, with only its own secrets', async () => {
  const out = temporaryFolder();
  const noModel = { ANTHROPIC_API_KEY: '', OPENAI_API_KEY: '' };
  const stage = (name, env, shallow) => {
    world.checkout = host.clone({ shallow });
    return world.bugbot(['follow-up', '--stage', name, '--out', out], { ...noModel, ...env });
  };

  const planned = await stage('plan', {}, true);
  const asked = host.requests.length;
  const solved = await stage(
    'solve',
    { [world.host.tokenVariable]: '', SENTRY_AUTH_TOKEN: '' },
    false,
  );
  expect(host.requests).toHaveLength(asked);
  const published = await stage('publish', { SENTRY_AUTH_TOKEN: '' }, true);

  expect([planned, solved, published].map(({ report }) => report.error)).toEqual([
    null,
    null,
    null,
  ]);
  expect(planned.report.pullRequests).toMatchObject([{ waiting: ['drop'] }]);
  expect(published.report.pullRequests[0].actions).toMatchObject([
    { kind: 'drop', outcome: 'done' },
    { kind: 'allow', outcome: 'declined' },
  ]);
  expect(host.remote.read(pull.branch, dropped.file).trim()).toBe(
    dropped.files[dropped.file].trim(),
  );
}, 300_000);

test('a dry run tells what it would do, and writes nothing', async () => {
  const [out, writes] = [temporaryFolder(), host.writes.length];

  const { exitCode, stdout } = await world.spawn([
    'follow-up',
    pull.url,
    '--dry-run',
    '--out',
    out,
  ]);

  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/[#!]1 +drop done[^]*allow declined[^]*dry run/);
  expect(readFileSync(path.join(out, 'report.md'), 'utf8')).toMatch(/^- drop, done: /m);
  expect(host.writes).toHaveLength(writes);
}, 300_000);
