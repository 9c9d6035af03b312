import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { sampleBug, temporaryFolder, WORKSPACE, World } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';
import { execa } from 'execa';

const TOOLS = path.join(WORKSPACE, '.workflow-tools/bin');

// act's servers default to an address that is not loopback.
const OFFLINE = `-P ubuntu-latest=-self-hosted --action-offline-mode --no-cache-server
  --cache-server-addr 127.0.0.1 --artifact-server-addr 127.0.0.1 --container-daemon-socket -`;

// Nothing can be downloaded, so the two artifact actions are swapped for copies to and from a
// folder, in which an artifact's id is its name. act itself turns actions/checkout into a copy.
// The batch's plan.json is spoilt, so that publish works only with the plan job's own.
const UPLOAD = `
inputs: { name: {}, path: {}, overwrite: {}, retention-days: {} }
outputs: { artifact-id: { value: '\${{ inputs.name }}' } }
runs:
  using: composite
  steps:
    - shell: sh
      run: |
        [ '\${{ inputs.name }}' != "$FAILING_UPLOAD" ]
        cp -R "$(echo '\${{ inputs.path }}' | head -n 1)" "$ARTIFACTS/\${{ inputs.name }}"
        for left in $(echo '\${{ inputs.path }}' | sed -n 's|^!.*/||p'); do
          rm -rf "$ARTIFACTS/\${{ inputs.name }}/$left"
        done
        [ '\${{ inputs.name }}' != batch ] || echo spoilt > "$ARTIFACTS/batch/plan.json"
`;
const DOWNLOAD = `
inputs: { name: {}, artifact-ids: {}, pattern: {}, merge-multiple: {}, path: {} }
runs:
  using: composite
  steps:
    - shell: sh
      run: |
        mkdir -p '\${{ inputs.path }}'
        cp -R "$ARTIFACTS"/\${{ inputs.name || inputs.artifact-ids || inputs.pattern }}/. '\${{ inputs.path }}'
`;

let world;
afterEach(() => {
  world?.close();
  world = undefined;
});

/** The folder that stands for each action, by its name in `uses`. */
async function localActions() {
  const action = (manifest) => temporaryFolder({ 'action.yml': manifest });
  const bugbot = action(readFileSync(path.join(WORKSPACE, 'action.yml')));
  const bundle = ['tools/scripts/src/bundle.ts', 'action', path.join(bugbot, 'apps/action/bundle')];
  await execa('tsx', bundle, { cwd: WORKSPACE, preferLocal: true, localDir: WORKSPACE });
  return {
    'OWNER/bugbot@v0': bugbot,
    'actions/upload-artifact@v6': action(UPLOAD),
    'actions/download-artifact@v7': action(DOWNLOAD),
  };
}

/** Runs a workflow of docs/workflows, but for checkout's `ref`, with which act would download that action. */
async function act(name, { event = ['schedule'], failingUpload = '' } = {}) {
  const text = readFileSync(path.join(WORKSPACE, 'docs/workflows', name), 'utf8');
  const workflow = path.join(temporaryFolder({ [name]: text.replace(/^ +ref: .*\n/gm, '') }), name);
  const actions = await localActions();
  for (const [, used] of text.matchAll(/\buses: (\S+)/g)) {
    // act would download any other.
    expect([...Object.keys(actions), 'actions/checkout@v6']).toContain(used);
  }
  const { github, sentry, model } = world;
  const flags = (flag, values) => Object.entries(values).flatMap((pair) => [flag, pair.join('=')]);
  const args = [
    ...event,
    ...OFFLINE.split(/\s+/),
    ...['--workflows', workflow, '--action-cache-path', temporaryFolder()],
    ...flags('--local-repository', actions),
    ...flags('--var', { SENTRY_ORG: 'acme', SENTRY_PROJECT: 'shop' }),
    ...flags('--secret', {
      GITHUB_TOKEN: github.token,
      SENTRY_AUTH_TOKEN: sentry.token,
      ANTHROPIC_API_KEY: model.key,
    }),
    ...flags('--env', {
      ...github.environment(),
      ARTIFACTS: temporaryFolder(),
      FAILING_UPLOAD: failingUpload,
    }),
  ];
  // Steps inherit act's environment, and must get these from the workflow alone.
  const isInput = /^SENTRY_(ORG|PROJECT)$|_(KEY|TOKEN)$/;
  const env = {
    ...Object.fromEntries(Object.entries(world.env).filter(([key]) => !isInput.test(key))),
    PATH: `${world.env.PATH}:${TOOLS}`,
    ACT_DISABLE_VERSION_CHECK: '1',
  };
  const cwd = github.clone({ shallow: true }).dir;
  const options = { cwd, env, extendEnv: false, reject: false, all: true, stdin: 'ignore' };
  const { all: log } = await execa('act', args, options);
  const jobs = [...log.matchAll(/^\[bugbot[^/]*\/([a-z]+).*Job (succeeded|failed)$/gm)];
  // Once a job of a matrix has failed, act calls the later ones failed too. So the last one tells.
  return { log, jobs: Object.fromEntries(jobs.map(([, job, result]) => [job, result])) };
}

function publishedIssues() {
  const { pulls, remote } = world.github;
  const issueOf = ({ message }) => /SHOP-\d+/.exec(message)[0];
  return pulls.map(({ branch }) => remote.commits(branch).map(issueOf).sort());
}

test('actionlint finds nothing in any workflow', async () => {
  const files = ['docs/workflows', '.github/workflows']
    .map((folder) => path.join(WORKSPACE, folder))
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder).map((name) => path.join(folder, name)))
    .filter((file) => /\.ya?ml$/.test(file));

  const env = { PATH: `${process.env.PATH}:${TOOLS}` };
  const { stdout } = await execa('actionlint', files, { cwd: WORKSPACE, env });

  expect(files).toContain(path.join(WORKSPACE, 'docs/workflows/split.yml'));
  expect(stdout).toBe('');
});

test('the simple workflow fixes the issue that a person names', async () => {
  world = await World.start([1, 2].map(sampleBug));

  const run = await act('simple.yml', { event: ['workflow_dispatch', '--input', 'issues=SHOP-2'] });

  expect(run.jobs).toEqual({ fix: 'succeeded' });
  expect(publishedIssues()).toEqual([['SHOP-2']]);
});

test('the split workflow publishes the other groups when one solve job fails', async () => {
  world = await World.start([1, 2, 3].map(sampleBug));

  const { log, jobs } = await act('split.yml', { failingUpload: 'solution-SHOP-2' });

  expect(log).toContain('Its solve stage left no result');
  expect(jobs).toEqual({
    plan: 'succeeded',
    solve: 'failed',
    combine: 'succeeded',
    publish: 'succeeded',
  });
  expect(publishedIssues()).toEqual([['SHOP-1', 'SHOP-3']]);
});

test('with no groups, the split workflow still adopts an orphan branch', async () => {
  world = await World.start([sampleBug(1)]);
  let mayOpen = false;
  world.github.intercept(({ method, url }) =>
    !mayOpen && method === 'POST' && url.pathname.endsWith('/pulls') ? { status: 403 } : undefined,
  );
  await act('simple.yml');
  expect(publishedIssues()).toEqual([]);
  mayOpen = true;

  const { log, jobs } = await act('split.yml');

  expect(log).not.toContain('Job failed');
  expect(jobs).toEqual({ plan: 'succeeded', publish: 'succeeded' });
  expect(publishedIssues()).toEqual([['SHOP-1']]);
});

test('the split follow-up takes out the fix that a comment drops', async () => {
  world = await World.start([1, 2].map(sampleBug));
  world.github.allowReadingChecks();
  await act('simple.yml');
  const [{ number, body }] = world.github.pulls;
  world.github.say(number, '/bugbot drop SHOP-2');
  const payload = {
    sender: { type: 'User' },
    issue: { number, body, state: 'open', pull_request: { url: 'some' } },
    comment: { body: '/bugbot drop SHOP-2' },
  };
  const file = path.join(temporaryFolder({ 'event.json': JSON.stringify(payload) }), 'event.json');

  const { jobs } = await act('split-follow-up.yml', { event: ['issue_comment', '-e', file] });

  expect(jobs).toEqual({ plan: 'succeeded', solve: 'succeeded', publish: 'succeeded' });
  expect(publishedIssues()).toEqual([['SHOP-1']]);
});
