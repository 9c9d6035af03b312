import { readFileSync } from 'node:fs';
import path from 'node:path';
import { SampleRepository } from '@bugbot/testkit';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { init } from './init.js';

async function run(files, request = {}) {
  const repository = SampleRepository.create({ 'a.js': '', ...files });
  repository.git('remote', 'add', 'origin', 'git@gitlab.com:acme/web/shop.git');
  const report = await init({
    repo: repository.dir,
    env: { PATH: process.env.PATH },
    jobs: ['fix', 'review'],
    ...request,
  });
  expect(report.error).toBeNull();
  const read = (file) => readFileSync(path.join(repository.dir, file), 'utf8');
  const job = (name) => parse(read(`.gitlab/bugbot/${name}.yml`))[`bugbot-${name}`];
  return { report, read, fix: job('fix'), review: job('review') };
}

test('a project with no CI gets a .gitlab-ci.yml that includes the jobs', async () => {
  const { read, fix, review, report } = await run(
    {},
    { options: { dryRun: true, mounts: '/a b' } },
  );

  expect(parse(read('.gitlab-ci.yml'))).toEqual({ include: [{ local: '.gitlab/bugbot/*.yml' }] });
  expect(fix.script.join('\n')).toContain("'--mounts=/a b'");
  expect(review.rules[0].if).toContain('merge_request_event');
  expect(report.nextSteps.join('\n')).toContain(
    'GITLAB_TOKEN, SENTRY_AUTH_TOKEN, ANTHROPIC_API_KEY',
  );
});

test("the project's own file is kept, and the jobs follow its test job", async () => {
  const ci = 'stages: [lint, verify, .post]\ninclude: ci/**.yml\nvariables: { PYTHON: "3.12" }\n';
  const tests = `
unit:
  stage: verify
  image: python:$PYTHON-alpine3.20
  services: [postgres:16, { name: redis:7, alias: cache }, acme/queue]
  variables:
    POSTGRES_USER: postgres
    DATABASE_URL: postgres://postgres:x@postgres:5432/postgres
    REDIS_HOST: cache
    STRIPE: $STRIPE_KEY
    SENTRY_URL: https://other.example
  before_script: ['apt-get update && apt-get install -y libpq-dev $MORE']
  script: pytest`;

  const { read, fix, review, report } = await run({ '.gitlab-ci.yml': ci, 'ci/a/b.yml': tests });

  expect(read('.gitlab-ci.yml')).toBe(ci);
  expect(report.nextSteps[0]).toContain('- local: .gitlab/bugbot/*.yml');
  expect(fix).toMatchObject({
    stage: 'verify',
    image: { name: 'python:3.12' },
    services: [{ name: 'postgres:16' }, { name: 'redis:7', alias: 'cache' }],
    variables: {
      POSTGRES_USER: 'postgres',
      DATABASE_URL: 'postgres://postgres:x@127.0.0.1:5432/postgres',
      REDIS_HOST: '127.0.0.1',
    },
  });
  expect(fix.before_script[0]).toMatch(/ git socat libpq-dev$/);
  expect(fix.before_script.at(-1)).toMatch(/TCP-LISTEN:6379,bind=127.0.0.1.* TCP:cache:6379/);
  expect(fix.script.join('\n')).toContain('--forward-ports=5432, 6379');
  expect(report.notes.join('\n')).toContain('the service acme/queue, STRIPE, SENTRY_URL.');
  expect(review).toMatchObject({ stage: 'verify', image: { name: 'node:22' } });
  expect(review.services).toBeUndefined();
});

test('a server that its name does not give away gets a hint', async () => {
  const repository = SampleRepository.create({ '.gitlab-ci.yml': 'test: { script: a }' });
  repository.git('remote', 'add', 'origin', 'git@git.example:acme/shop.git');

  const { notes } = await init({ repo: repository.dir, env: { PATH: process.env.PATH } });

  expect(notes).toEqual([expect.stringContaining('run init with --host gitlab')]);
});

const FOR_REQUESTS = '{ if: $CI_PIPELINE_SOURCE == "merge_request_event" }';

test.each([
  ['push', 'test: { script: npm test }'],
  ['push', 'include: [{ project: acme/ci, file: all.yml }]'],
  ['push', 'a: ['],
  ['push', `test: { script: npm test }\nlint: { script: eslint, rules: [${FOR_REQUESTS}] }`],
  ['push', 'workflow: { rules: [{ if: $CI_MERGE_REQUEST_ID, when: never }] }\nt: { script: a }'],
  ['merge_request_event', `workflow: { rules: [${FOR_REQUESTS}] }\ntest: { script: npm test }`],
  ['merge_request_event', 'test: { script: npm test, only: [merge_requests] }'],
])('a review runs on a %s beside %j', async (source, ci) => {
  const { review } = await run({ '.gitlab-ci.yml': ci });

  expect(review.rules[0].if).toContain(`$CI_PIPELINE_SOURCE == "${source}"`);
});
