import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { resolveOptions } from '@bugbot/config';
import { SampleRepository, temporaryFolder } from '@bugbot/testkit';
import { expect, test } from '@jest/globals';
import { check, resolveConfig } from 'prettier';
import { parse } from 'yaml';
import { init } from './init.js';

const WORKFLOW = '.github/workflows/bugbot.yml';

async function run(
  files,
  request = {},
  { dir } = SampleRepository.create({ 'src/a.js': '', ...files }),
) {
  const report = await init({
    repo: path.join(dir, 'src'),
    env: { PATH: process.env.PATH },
    now: () => new Date(),
    ...request,
  });
  const read = (file) => readFileSync(path.join(dir, file), 'utf8');
  if (report.error) return { report };
  const repositoryFile = { name: 'config', text: read('.bugbot/config.yml') };
  const options = resolveOptions({ given: {}, env: {}, repositoryFile });
  const job = parse(read(WORKFLOW)).jobs.bugbot;
  return { report, dir, read, options, job, step: job.steps.at(-2) };
}

test.each([
  [
    '.sentryclirc',
    '\uFEFF[auth]\r\ntoken=hush\r\n[defaults]\r\norg = acme\r\nproject=shop\r\nurl=https://s.example\r\n',
  ],
  [
    'android/sentry.properties',
    'defaults.url=https\\://s.example\ndefaults.org=acme\ndefaults.project=shop\nauth.token=hush',
  ],
  [
    'vite.config.ts',
    `x({ url: 'https://other.example' }, sentryVitePlugin({ org: process.env.O || 'acme', project: "shop", url: 'https://s.example', authToken: 'hush' }))`,
  ],
  [
    'app/build.gradle.kts',
    'sentry {\n org.set("acme")\n projectName = "shop"\n url = "https://s.example"\n}',
  ],
])('the Sentry settings come from %s, and the token does not', async (file, text) => {
  const { options, step, read, report } = await run({ [file]: text });

  expect(options).toMatchObject({ sentryOrg: 'acme', sentryProject: ['shop'] });
  expect(step.with['sentry-url']).toBe('https://s.example');
  expect(read(WORKFLOW) + read('.bugbot/config.yml') + JSON.stringify(report)).not.toContain(
    'hush',
  );
});

test("the provider that this machine's variables choose is written down, and none of its secrets", async () => {
  const env = {
    PATH: process.env.PATH,
    CLAUDE_CODE_USE_BEDROCK: '1',
    AWS_BEARER_TOKEN_BEDROCK: 'hush-hush',
  };

  const { report, step, read } = await run({}, { env });

  expect(step.with).toMatchObject({
    provider: 'bedrock',
    'credentials-token': '${{ secrets.AWS_BEARER_TOKEN_BEDROCK }}',
  });
  expect(report.secrets).toEqual(['SENTRY_AUTH_TOKEN']);
  expect(report.nextSteps.join()).toContain('AWS_ROLE_ARN');
  expect(read(WORKFLOW) + JSON.stringify(report)).not.toContain('hush');
});

test('it asks only for what is missing, and leaves no answer to a variable', async () => {
  const asked = [];
  const ask = async (question) => (asked.push(question), '');

  const { report, step } = await run({ '.sentryclirc': 'org=acme' }, { ask });

  expect(asked).toEqual([expect.stringContaining('projects')]);
  expect(report.variables).toEqual(['SENTRY_PROJECT']);
  expect(step.with['sentry-project']).toBe('${{ vars.SENTRY_PROJECT }}');
});

test("it follows the tests' job, without its secrets", async () => {
  const ci = `
jobs:
  test:
    strategy: { matrix: { python: [3.10, 3.12] } }
    services: { db: { image: postgres, ports: [5432] } }
    env:
      DB: localhost:\${{ job.services.db.ports['5432'] }}
      STRIPE: \${{ secrets.STRIPE }}
    steps:
      - uses: actions/setup-python@v5
        with: { python-version: '\${{ matrix.python }}', cache: pip }
      - run: pytest`;

  const { job, step, report } = await run({
    '.github/workflows/ci.yml': ci,
    '.github/workflows/bad.yml': 'a: [',
    '.nvmrc': '22',
  });

  expect(job.services).toEqual({ db: { image: 'postgres', ports: ['5432:5432'] } });
  expect(job.steps[1].with['node-version-file']).toBe('.nvmrc');
  expect(job.steps[2].with).toEqual({ 'python-version': '3.10' });
  expect(step.env).toEqual({ DB: 'localhost:5432' });
  expect(step.with).toMatchObject({ 'pass-env': 'DB', 'forward-ports': '5432' });
  expect(report.notes.join('\n')).toMatch(/bad\.yml[^]*STRIPE/);
});

test('follow-up runs before the fix and on feedback, with the same set-up and inputs', async () => {
  const { job, read } = await run({ '.nvmrc': '22' }, { options: { forwardPorts: '6379' } });
  const onFeedback = parse(read('.github/workflows/bugbot-follow-up.yml')).jobs.bugbot;
  const shapeOf = ({ steps }) =>
    steps.map((step) => [step.uses.split('@')[0], step.with.command, step.with['forward-ports']]);
  const [checkout, node, upload] = ['checkout', 'setup-node', 'upload-artifact'].map((name) => [
    `actions/${name}`,
    undefined,
    undefined,
  ]);
  const followUp = ['OWNER/bugbot', 'follow-up', '6379'];
  const fix = ['OWNER/bugbot', undefined, '6379'];

  expect(shapeOf(job)).toEqual([checkout, node, followUp, fix, upload]);
  expect(shapeOf(onFeedback)).toEqual([checkout, node, followUp, upload]);
});

test('flags stay text, and a second run changes nothing', async () => {
  const first = await run({}, { options: { testCommand: 'a: #b\n- c', mounts: '/${{ x }}' } });
  const second = await run({}, { options: { testCommand: 'other' } }, first);

  expect(second.options.testCommand).toBe('a: #b\n- c');
  expect(second.step.with.mounts).toBe("/${{ '${{' }} x }}");
  expect(second.report.files.map(({ outcome }) => outcome)).toEqual(Array(4).fill('kept'));
});

test('it writes nothing through a link out of the repository', async () => {
  const repository = SampleRepository.create({ 'src/a.js': '' });
  const outside = temporaryFolder();
  symlinkSync(outside, path.join(repository.dir, '.github'));

  const { report } = await run({}, {}, repository);

  expect(report.error.message).toContain('.github is a file, or a link');
  expect(readdirSync(outside)).toEqual([]);
});

test('a toolchain is set up for tests in a subfolder, and not for a manifest there with none', async () => {
  const { job } = await run({
    'api/pyproject.toml': '',
    'api/tests/test_a.py': 'def test_a(): pass',
    'docs/package.json': '{}',
  });

  expect(job.steps.map(({ uses }) => uses).join()).toMatch(
    /checkout@v\d+,actions\/setup-python@v\d+,OWNER/,
  );
});

test.each([
  {},
  { '.prettierrc': '{ "singleQuote": true, "printWidth": 120, "proseWrap": "always" }' },
  { '.prettierrc.yml': 'tabWidth: 4\nprintWidth: 100\nproseWrap: never' },
  { 'package.json': '{ "prettier": { "useTabs": true, "tabWidth": 8 } }' },
  { '.editorconfig': '[*]\nindent_style = space\nindent_size = 4\n[Makefile]\nindent_style = tab' },
  {
    '.editorconfig':
      '[*]\r\nindent_style = tab\r\n[*.{json,yml}]\r\nindent_style = space\r\nindent_size = 3',
  },
])('Prettier changes none of the files, given %j', async (files) => {
  const options = { sentryProject: ['a', '1'], testCommand: `echo "it's" ${'long '.repeat(30)}` };
  const { report, dir, read } = await run(files, {
    options,
    jobs: ['fix', 'follow-up', 'review', 'scan'],
  });

  expect(report.files).toHaveLength(6);
  for (const file of report.files) {
    const filepath = path.join(dir, file.path);
    const settings = await resolveConfig(filepath, { editorconfig: true });
    expect([file.path, await check(read(file.path), { ...settings, filepath })]).toEqual([
      file.path,
      true,
    ]);
  }
});
