import { chmodSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { CLI, sampleBug, temporaryFolder, World } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { parse } from 'yaml';

const PRICES = 'src/prices.js';
const FINDING = {
  ...{ path: PRICES, line: 2, endLine: null, severity: 'blocker', category: 'correctness' },
  ...{ title: 'Percent is no fraction', body: 'It gives negative prices.', suggestion: null },
};
const WRONG = { [PRICES]: 'export function off(cents, percent) {\n  return cents * percent;\n}\n' };
let world;
afterEach(() => world.close());

async function start(bugs, files = {}) {
  world = await World.start(bugs, files, 'GitLab');
  if (bugs.length === 0) {
    world.env.SENTRY_PROJECT = '';
    world.model.script('', [{ reply: { summary: 'Prices.', changeMap: [], findings: [FINDING] } }]);
  }
  await world.bugbot(['init', '--jobs', 'fix,review,scan']);
}

/** Runs a written job in a detached clone, as a runner does. Only the downloads are left out. */
async function runJob(name, variables, ref = 'main') {
  const file = path.join(world.checkout.dir, `.gitlab/bugbot/${name}.yml`);
  const job = parse(readFileSync(file, 'utf8'))[`bugbot-${name}`];
  const bin = temporaryFolder({
    'apt-get': '#!/bin/sh\n',
    curl: '#!/bin/sh\nexit 1',
    npm: `#!/bin/sh
      case "$*" in *bugbot@*) ;; -v) exec echo 10.9.0 ;; *) PATH='${world.env.PATH}' exec npm "$@" ;; esac
      mkdir -p node_modules/.bin && ln -s '${CLI}' node_modules/.bin/bugbot`,
  });
  for (const program of ['apt-get', 'curl', 'npm']) chmodSync(path.join(bin, program), 0o755);
  const clone = world.gitlab.clone();
  clone.git('switch', '--quiet', '--detach', `origin/${ref}`);
  const env = { ...world.env, GITLAB_URL: undefined, ...job.variables, ...variables };
  const script = [...job.before_script, ...job.script].join('\n');
  const { exitCode, all } = await execa('bash', ['-eo', 'pipefail', '-c', script], {
    ...{ cwd: clone.dir, extendEnv: false, reject: false, all: true, stdin: 'ignore' },
    env: { ...env, PATH: `${bin}:${world.env.PATH}`, TMPDIR: temporaryFolder() },
  });
  expect({ exitCode, all }).toMatchObject({ exitCode: 0 });
  const kept = [...(job.artifacts?.paths ?? []), ...(job.cache?.paths ?? [])];
  return (await execa('sh', ['-c', `ls -d ${kept.join(' ')}`], { cwd: clone.dir, reject: false }))
    .stdout;
}

test('the fix job opens a merge request, and keeps its report and patches', async () => {
  await start([sampleBug(1)]);

  const kept = await runJob('fix', world.gitlab.ciEnvironment());

  expect(world.gitlab.pulls).toMatchObject([{ state: 'open' }]);
  expect(kept).toMatch(/fix\/patches\n.*fix\/report.json/);
});

test.each([
  ['a merge request', {}],
  ['a branch', { '.gitlab-ci.yml': 'test: { script: npm test }' }],
])("the review job finds its merge request in %s's pipeline", async (kind, files) => {
  await start([], files);
  const { gitlab } = world;
  gitlab.pushCommit('change', 'Change', WRONG);
  gitlab.openPull({ branch: 'change' });
  const onPush = { CI_PIPELINE_SOURCE: 'push', CI_COMMIT_BRANCH: 'change' };
  const variables =
    kind === 'a branch' ? { ...gitlab.ciEnvironment(), ...onPush } : gitlab.ciEnvironment(1);

  await runJob('review', variables, 'change');

  expect(gitlab.remarks(1, 'review-comment')).toMatchObject([
    { text: expect.stringContaining(FINDING.title) },
  ]);
});

test('the scan job keeps its report and its state', async () => {
  await start([], WRONG);

  const kept = await runJob('scan', world.gitlab.ciEnvironment());

  expect(kept).toMatch(/report.json[^]*\.bugbot-state/);
});
