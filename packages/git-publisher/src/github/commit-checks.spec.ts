import { GitHubStandIn } from '@bugbot/testkit';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { findHostedRepository } from '../hosts.js';
import type { PullFollowUp } from '../pull-follow-up.js';

const HEAD = 'a'.repeat(40);
const QUIET = { failed: [], passed: [], isRunning: false, awaitsApproval: false, isPartial: false };
const RUNNING = { status: 'in_progress', conclusion: null };

let server: GitHubStandIn;
let pull: PullFollowUp;
let warnings: string[];
beforeEach(async () => {
  server = await new GitHubStandIn().start();
  server.allowReadingChecks();
  warnings = [];
  pull = connect(server.token);
});
afterEach(() => {
  server.close();
  expect(server.faults).toEqual([]);
});

function connect(token: string): PullFollowUp {
  const host = findHostedRepository(server.environment(), null)?.connect(token, {
    onProgress: (event) => void (event.type === 'warning' && warnings.push(event.message)),
  });
  if (!host) throw new Error('The stand-in names no repository.');
  return host.followUp(1);
}

async function outputs() {
  const { failed } = await pull.checks(HEAD);
  return Promise.all(failed.map((check) => pull.checkOutput(check)));
}

test("a commit with no checks is not running, whatever another commit's do", async () => {
  server.addCheck('b'.repeat(40), { name: 'test', log: '' });

  expect(await pull.checks(HEAD)).toEqual(QUIET);
});

test('jobs, runs, check runs and statuses can fail, and each is given once', async () => {
  const run = server.addRun(HEAD);
  server.addCheck(HEAD, { name: 'test', log: '', run, conclusion: 'timed_out' });
  server.addCheck(HEAD, { name: 'build', log: '', run, conclusion: 'success' });
  server.addCheck(HEAD, { name: 'deploy', log: '', run, conclusion: 'cancelled' });
  server.addRun(HEAD, { name: 'Docs', conclusion: 'startup_failure' });
  server.addCheck(HEAD, { name: 'style', title: 'One problem', summary: 'A tab' });
  server.statuses.push(
    { commit: HEAD, context: 'size', state: 'error', description: 'Too big' },
    { commit: HEAD, context: 'licence', state: 'success' },
  );

  expect(await pull.checks(HEAD)).toMatchObject({
    failed: [
      { source: 'job', name: 'test' },
      { source: 'run', name: 'Docs' },
      { source: 'check', name: 'style', summary: 'One problem\n\nA tab' },
      { source: 'status', name: 'size', summary: 'Too big' },
    ],
    passed: ['build', 'licence'],
  });
});

test('only the last try counts, but two workflows may share the name of a job', async () => {
  server.addCheck(HEAD, { name: 'style' });
  server.addCheck(HEAD, { name: 'style', conclusion: 'success' });
  server.addCheck(HEAD, { name: 'old name', log: '', run: server.addRun(HEAD) });
  server.addCheck(HEAD, { name: 'test', log: '', run: server.addRun(HEAD, { name: 'Web' }) });
  const passed = { conclusion: 'success' };
  server.addCheck(HEAD, { name: 'test', log: '', run: server.addRun(HEAD, passed), ...passed });

  expect(await pull.checks(HEAD)).toMatchObject({
    failed: [{ name: 'test' }],
    passed: ['style', 'test'],
  });
});

test("bugbot's own checks and runs are neither red nor running", async () => {
  const runs = [
    server.addRun(HEAD, { name: 'On a review', event: 'pull_request_review' }),
    server.addRun(HEAD, { name: 'Inline', event: 'pull_request_review_comment', ...RUNNING }),
    server.addRun(HEAD, { name: 'Review', path: '.github/workflows/bugbot-review.yml' }),
  ];
  for (const run of runs) {
    const { name, status, conclusion } = run;
    server.addCheck(HEAD, { name, status, conclusion, log: '', run });
  }
  server.addCheck(HEAD, { name: 'bugbot', externalId: 'bugbot:writer:0' });

  expect(await pull.checks(HEAD)).toEqual(QUIET);
});

test.each([
  [{ conclusion: 'action_required' }, { awaitsApproval: true }],
  [{ status: 'waiting', conclusion: null }, { awaitsApproval: true }],
  [{ status: 'queued', conclusion: null }, { isRunning: true }],
])('a run that is %j has neither failed nor passed', async (run, expected) => {
  server.addRun(HEAD, run);

  expect(await pull.checks(HEAD)).toEqual({ ...QUIET, ...expected });
});

test('a failure on a later page is found, and a pending status is running', async () => {
  server.addCheck(HEAD, { name: 'first' });
  for (let count = 0; count < 120; count++) {
    server.addCheck(HEAD, { name: `shard ${count}`, conclusion: 'success' });
  }
  server.statuses.push({ commit: HEAD, context: 'slow', state: 'pending' });

  expect(await pull.checks(HEAD)).toMatchObject({ failed: [{ name: 'first' }], isRunning: true });
});

test('a missing permission is one warning, and the other sources still count', async () => {
  server.permissions = ['actions: read', 'statuses: read'];
  server.addCheck(HEAD, { name: 'test', log: 'Boom' });

  expect(await pull.checks(HEAD)).toMatchObject({ failed: [{ name: 'test' }], isPartial: true });
  expect(await outputs()).toEqual([{ summary: '', annotations: [], log: 'Boom' }]);
  expect(warnings).toEqual([expect.stringContaining('`checks: read`')]);
});

test('a used-up rate limit is an error, and never looks like no failure', async () => {
  server.intercept(() => ({ status: 403, body: { message: 'API rate limit exceeded' } }));

  await expect(pull.checks(HEAD)).rejects.toThrow('rate limit');
});

test("a job gives its failures first, and its log's end is fetched without the token", async () => {
  const note = { path: 'a.js', start_line: 1, annotation_level: 'warning', message: 'Old' };
  const error = { ...note, annotation_level: 'failure', title: 'Rule', message: 'Broken' };
  const lines = ['\u001B[31mExpected 1\u001B[0m', '##[error]Exit code 1.', 'Post job cleanup.'];
  const end = lines.map((line) => `2026-01-02T03:04:05.0000000Z ${line}\r\n`).join('');
  const annotations = [...Array.from({ length: 110 }, () => note), error];
  server.addCheck(HEAD, { name: 'test', annotations, log: 'A test passed\n'.repeat(3e5) + end });

  const [output] = await outputs();

  expect(output?.annotations).toHaveLength(50);
  expect(output?.annotations[0]).toEqual({ path: 'a.js', line: 1, message: 'Rule: Broken' });
  expect(output?.log).toMatch(/^(A test passed\n){1000,1500}Expected 1\n##\[error]Exit code 1\.$/);
});

test('a log that has expired or is blocked is empty, and its address is not shown', async () => {
  server.addCheck(HEAD, { name: 'expired', summary: 'Failed', log: null });
  server.addCheck(HEAD, { name: 'blocked', summary: 'Failed', log: 'Boom' });
  server.intercept(({ url }) => (url.searchParams.has('sig') ? { status: 403 } : undefined));

  const empty = { summary: 'Failed', annotations: [], log: '' };
  expect(await outputs()).toEqual([empty, empty]);
  expect(warnings).toEqual([expect.stringContaining('answered 403')]);
  expect(warnings.join()).not.toContain('sig=');
});

test('an App reads CI with what its installation was granted, and lacks only the rest', async () => {
  server.appPermissions.push('checks: write', 'actions: read');
  const token = await findHostedRepository(server.environment(), null)?.token(
    {
      ...{ env: {}, secrets: [], options: { appId: server.app.id } },
      credentials: { appPrivateKey: server.app.privateKey },
    },
    'read',
  );

  await connect(token ?? '').checks(HEAD);

  expect(server.mintedTokens.map(({ permissions }) => permissions)).toEqual([
    { contents: 'read', pull_requests: 'read', checks: 'read', actions: 'read' },
  ]);
  expect(warnings).toEqual([expect.stringContaining('`statuses: read`')]);
});
