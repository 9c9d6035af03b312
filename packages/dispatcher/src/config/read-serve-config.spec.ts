import path from 'node:path';
import { resolveOptions } from '@bugbot/config';
import { SentryClient } from '@bugbot/sentry-client';
import { SentryStandIn, temporaryFolder } from '@bugbot/testkit';
import { expect, test } from '@jest/globals';
import { ConfiguredRepository } from './configured-repository.js';
import { readServeConfig } from './read-serve-config.js';

const TEXT = `max-issues: 2
attempts: 2
port: 1
webhooks: { azure: file:pass word }
secrets: { ANTHROPIC_API_KEY: env:KEY }
repositories:
  - name: shop
    url: https://github.com/acme/shop.git
    secrets: { GITHUB_TOKEN: env:SHOP }
    options: { max-issues: 3, sentry-project: shop }
    jobs:
      review:
      fix: { cron: 0 3 * * *, time-zone: Europe/Paris, options: { max-issues: 4 } }
  - { name: till, url: /srv/till.git, jobs: { scan: { poll: 5m } } }
`;

test('each repository gets its own options and secrets, from a file saved on Windows too', async () => {
  const name = path.join(temporaryFolder({ 'pass word': '\uFEFFpäss word\r\n' }), 'config.yml');
  const file = { name, text: `\uFEFF${TEXT.replaceAll('\n', '\r\n')}` };
  const env = { KEY: 'key', SHOP: 'token', GITHUB_TOKEN: 'ambient', PATH: '/bin' };

  const config = readServeConfig(file, { port: '0' }, env);
  const around = { ...config, env, stateDir: '/state' };
  const [shop, till] = config.repositories.map((one) => new ConfiguredRepository(one, around));

  expect(config).toMatchObject({ port: 0, host: '127.0.0.1', webhooks: { azure: 'päss word' } });
  expect(shop).toMatchObject({
    jobs: ['fix', 'review'],
    hosted: { hostName: 'GitHub', path: 'acme/shop' },
  });
  expect(shop?.env).toEqual({ PATH: '/bin', ANTHROPIC_API_KEY: 'key', GITHUB_TOKEN: 'token' });
  expect(till?.env).toEqual({ PATH: '/bin', ANTHROPIC_API_KEY: 'key' });
  expect(shop?.options('fix')).toMatchObject({ maxIssues: 4, attempts: 2 });
  expect([shop?.options('review').maxIssues, till?.options('scan').maxIssues]).toEqual([3, 2]);
  expect(await shop?.ownsSentryProject('shop')).toBe(true);
  expect(await till?.ownsSentryProject('shop')).toBe(false);
});

test("notify-url becomes a secret of the runs, and a repository's outranks the shared one", () => {
  const text = `notify-url: env:ALL
repositories:
  - { name: shop, url: /srv/shop.git, options: { notify-url: file:hook }, jobs: { fix: {} } }
  - { name: till, url: /srv/till.git, options: { notify-url: https://chat.example/till }, jobs: {} }
  - { name: rest, url: /srv/rest.git, jobs: {} }
`;
  const name = path.join(temporaryFolder({ hook: 'https://chat.example/shop\n' }), 'config.yml');
  const env = { ALL: 'https://chat.example/all' };

  const config = readServeConfig({ name, text }, {}, env);
  const around = { ...config, env, stateDir: '/state' };
  const all = config.repositories.map((one) => new ConfiguredRepository(one, around));

  expect(all.map((one) => one.env)).toEqual(
    ['shop', 'till', 'all'].map((to) => ({ BUGBOT_NOTIFY_URL: `https://chat.example/${to}` })),
  );
  expect(JSON.stringify(all.map((one) => one.given('fix')))).not.toContain('chat.example');
  expect(() => readServeConfig({ name, text }, {}, {})).toThrow(
    ':1: notify-url names the variable ALL, which is empty',
  );
});

test("other commands accept serve's keys in the operator's file, but not in a repository's", () => {
  const file = { name: 'config.yml', text: TEXT };

  expect(resolveOptions({ given: {}, env: {}, operatorFile: file }).maxIssues).toBe(2);
  expect(() => resolveOptions({ given: {}, env: {}, repositoryFile: file })).toThrow(
    'repositories',
  );
});

test('all problems are told at once, with their lines and without a secret', () => {
  const text = `max-isues: 1
webhooks: { github: hunter2, sentry: env:UNSET }
repositories:
  - name: ../shop
    jobs:
      fix:
        cron: daily
        time-zone: Mars/Base
        poll: 5
        options:
          attempts: many
      review: { cron: 0 3 * * * }
`;
  const read = () => readServeConfig({ name: 'c.yml', text }, { workers: 'x' }, {});

  for (const problem of [
    ...[
      '1: max-isues is not',
      '2: github must be env:',
      '2: sentry names the variable UNSET',
      '4: name must',
    ],
    ...['4: url is missing', '7: cron must', '8: time-zone must', '9: poll must'],
    ...['11: attempts is', '12: cron is not a key'],
  ]) {
    expect(read).toThrow(`c.yml:${problem}`);
  }
  expect(read).toThrow('--workers must be');
  expect(read).not.toThrow('hunter2');
});

const SHOP = 'repositories:\n  - name: shop\n    url: /srv/shop.git\n';
const BROKER = 'broker:\n  app-id: 1\n  private-key: env:KEY\n  audience: bugbot\n';

test.each([
  ['prot: 80', '1: prot is not an option. Did you mean port?'],
  ['webhooks: [sentry]', '1: webhooks must hold lines of the form'],
  ['secrets: { A: file:nothing }', '1: A names /etc/nothing, which cannot be read (ENOENT)'],
  ['secrets: { A: env:sk-ant-1 }', '1: A names a variable, which is empty'],
  ['repositories: [shop]', '1: this entry must hold'],
  [`${SHOP}    max-issues: 3`, '4: max-issues is an option. Put it under options.'],
  [`${SHOP}    one: 1\n    two: 2`, '5: two is not a key here'],
  [`${SHOP}    jobs: [fix]`, '4: jobs must hold lines of the form'],
  [`${SHOP}    branch: 1.0`, '4: branch must be text. Put it in quotes.'],
  [`${SHOP}  - { name: Shop, url: /srv/b.git }`, '4: an earlier repository has this name'],
  [SHOP.replace('/srv', 'github.com/acme'), '3: url must be a clone URL, such as'],
  [BROKER, '3: private-key is no RSA private key'],
  [BROKER, '4: audience must be a URL'],
])('the mistake in %j is reported with what to do', (text, problem) => {
  const read = () => readServeConfig({ name: '/etc/c.yml', text }, {}, { KEY: 'key' });

  expect(read).toThrow(`/etc/c.yml:${problem}`);
});

test('problems are told from the top of the file down', () => {
  const text = `atempts: 1\n${SHOP}    jobs: { one: }\nport: x`;

  expect(() => readServeConfig({ name: 'c.yml', text }, {}, {})).toThrow(
    /^c.yml:1: .*\nc.yml:5: .*\nc.yml:6: /,
  );
});

test("an alert's numeric project id is matched with the configured slug", async () => {
  const sentry = new SentryStandIn({ projects: ['shop'] });
  await sentry.start();
  try {
    const env = { KEY: 'key', SHOP: sentry.token, SENTRY_URL: sentry.url, SENTRY_ORG: 'acme' };
    const text = TEXT.replace('GITHUB_TOKEN', 'SENTRY_AUTH_TOKEN').replace(
      'file:pass word',
      'env:KEY',
    );
    const now = () => new Date();
    const config = readServeConfig({ name: 'config.yml', text }, {}, env);
    const [shop] = config.repositories.map(
      (one) => new ConfiguredRepository(one, { ...config, env, now, stateDir: '/state' }),
    );
    const client = new SentryClient({ url: sentry.url, org: 'acme', token: sentry.token, now });
    const id = await client.projectId('shop');

    expect([await shop?.ownsSentryProject(id), await shop?.ownsSentryProject(`${id}0`)]).toEqual([
      true,
      false,
    ]);
  } finally {
    sentry.close();
  }
});
