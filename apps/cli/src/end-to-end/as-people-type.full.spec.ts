import { readFileSync } from 'node:fs';
import path from 'node:path';
import { CLI, sampleBug, temporaryFolder, World, writeFiles } from '@bugbot/testkit';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { execa } from 'execa';

const bug = sampleBug(1);
const EVENT = JSON.stringify(bug.event, null, 2);
const WEBHOOK = JSON.stringify({ action: 'triggered', data: { event: bug.event } });
const NOTE = '## Findings\n\nThe café list is empty.\n\n## Risks\n\nNone.\n';
const NO_ORG = { SENTRY_ORG: undefined };
const CONFIG = '.bugbot/config.yml';
const asWindowsSaves = (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;

let world: World;
beforeAll(async () => {
  world = await World.start([bug], { '.bugbot/shop/SHOP-1.md': asWindowsSaves(NOTE) });
});
afterAll(() => world.close());

/** Runs in a new clone, whose path has spaces and accents. */
async function run(args, { env = {}, files = {}, cwd = '.', input = '', origin = '' } = {}) {
  const dir = path.join(temporaryFolder(), 'mon dépôt (1)');
  world.checkout.git('clone', '--quiet', '.', dir);
  world.checkout.git('-C', dir, 'remote', 'set-url', 'origin', origin || world.github.cloneUrl);
  writeFiles(dir, files);
  const { stdout } = await execa(process.execPath, [CLI, ...args, '--json'], {
    cwd: path.join(dir, cwd),
    env: { ...world.env, ...env },
    extendEnv: false,
    reject: false,
    input,
  });
  return JSON.parse(stdout);
}

test.each([
  ['a short id in lower case, from a subfolder', ['shop-1'], () => ({ cwd: 'src' })],
  [
    'a numeric id, with a slash after sentry-url',
    ['5001'],
    () => ({ env: { SENTRY_URL: `${world.sentry.url}/` } }),
  ],
  [
    'sentry-url with /api/0',
    ['SHOP-1'],
    () => ({ env: { SENTRY_URL: `${world.sentry.url}/api/0` } }),
  ],
  [
    'a URL with the org in its host',
    ['https://acme.sentry.io/issues/5001/?project=11&query=is%3Aunresolved'],
    () => ({ env: NO_ORG }),
  ],
  [
    "an event's URL with the org in its path",
    ['https://sentry.io/organizations/acme/issues/5001/events/latest/#exception'],
    () => ({ env: NO_ORG }),
  ],
  [
    'a config file saved on Windows',
    ['SHOP-1'],
    () => ({ env: NO_ORG, files: { [CONFIG]: asWindowsSaves('sentry-org: acme\nperiod: 7d\n') } }),
  ],
  [
    'a config file whose lines end in CR',
    ['SHOP-1'],
    () => ({ env: NO_ORG, files: { [CONFIG]: '# Sentry\rsentry-org: acme\r' } }),
  ],
  [
    'an event saved on Windows, named from a subfolder',
    ['--event', 'évé nement.json'],
    () => ({ cwd: 'src', files: { 'src/évé nement.json': asWindowsSaves(EVENT) } }),
  ],
  ["a webhook's payload on standard input", ['--event', '-'], () => ({ input: WEBHOOK })],
])('%s gives the crash', async (_, args, given) => {
  const report = await run(['explain', ...args], given());

  expect(report).toMatchObject({ error: null, exceptions: [{ frames: [{ path: bug.file }] }] });
});

test.each([
  'git@github.example.invalid:acme/shop.git',
  'ssh://git@github.example.invalid:22/acme/shop',
  'https://github.example.invalid/acme/shop/',
])(
  'origin %s, secrets that end in a newline and a note saved on Windows give a plan',
  async (origin) => {
    const env = {
      GITHUB_REPOSITORY: undefined,
      GITHUB_TOKEN: `${world.github.token}\n`,
      SENTRY_AUTH_TOKEN: `${world.sentry.token}\r\n`,
    };

    const report = await run(['fix', 'shop-1', '--stage', 'plan', '--out', '../la sortie'], {
      env,
      origin,
    });

    expect(report).toMatchObject({ error: null, groups: ['SHOP-1'] });
    const plan = readFileSync(path.join(report.out, 'plan.json'), 'utf8');
    expect(plan).toContain(JSON.stringify(NOTE.trim()).slice(1, -1));
  },
);

test.each([
  [
    ['SHOP-1'],
    { [CONFIG]: asWindowsSaves('period: 7d\nperiod: 1d\n') },
    /^\.bugbot\/config\.yml:2: /,
  ],
  [
    ['--event', 'cut.json'],
    { 'cut.json': asWindowsSaves('{\n"a": 1,\n}') },
    /cut\.json.*(line |:)3/,
  ],
  [['https://acme.sentry.io/issues/?project=11'], {}, /does not name a Sentry issue/],
])('the unclear input of explain %j is named', async (args, files, message) => {
  const { error } = await run(['explain', ...args], { files });

  expect(error).toEqual({ kind: 'setup', message: expect.stringMatching(message) });
});
