import { fixReply, sampleBug, temporaryFolder, World } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

const [first, second] = [1, 2].map(sampleBug);
const FIX = ['fix', '--no-challenge'];
const NO_SENTRY = { SENTRY_AUTH_TOKEN: '' };
const NO_MODEL = { ANTHROPIC_API_KEY: '' };
let world;
afterEach(() => world.close());

const WRITES = ['push', 'pull request', 'labels', 'reviewers', 'first comment', 'second comment'];

test.each(WRITES)(
  'a run that is killed at its %s is completed, with no model call',
  async (write) => {
    world = await World.start([first, second]);
    const { host, sentry, model } = world;
    model.script(second.marker, [fixReply({ decision: 'defer' })]);
    host.collaborators.push('owner');
    const args = [...FIX, '--labels', 'bot', '--reviewers', 'owner'];
    const killed = world.spawn(args);
    let writes = 0;
    // The write itself goes through, and its answer reaches nobody.
    const killAtWrite = ({ method, url }) => {
      const isWrite = method !== 'GET' && !url.pathname.endsWith('upload-pack');
      if (isWrite && WRITES[writes++] === write) killed.kill('SIGKILL');
    };
    for (const standIn of [host, sentry]) standIn.intercept(killAtWrite);
    expect((await killed).signal).toBe('SIGKILL');
    const calls = model.calls.length;

    const { exitCode } = await world.bugbot(args);

    expect([exitCode, model.calls.length]).toEqual([0, calls]);
    expect(host.remote.branches()).toHaveLength(2);
    expect(host.pulls).toMatchObject([{ labels: ['bot'], reviewers: ['owner'] }]);
    expect(host.pulls[0].body).toMatch(/^<!-- bugbot [^]+Reduce of empty[^]+Fixes SHOP-1\./);
    for (const id of ['SHOP-1', 'SHOP-2']) expect(sentry.issue(id).comments).toHaveLength(1);
  },
);

test('a matrix of solve jobs has a share of the budget each, and one may die', async () => {
  world = await World.start([first, second, sampleBug(3)]);
  const out = temporaryFolder();
  const stage = (name, env, ...args) =>
    world.bugbot([...FIX, '--stage', name, '--out', out, ...args], env);

  const { groups } = (await stage('plan', NO_MODEL)).report;
  world.host.pushCommit('main', 'Main moves on', { 'other.txt': '' });
  const solved = await stage('solve', NO_SENTRY, '--group', groups[0]);
  await stage('solve', NO_SENTRY, '--group', groups[1], '--max-tokens', '3000');
  await stage('combine', { ...NO_SENTRY, ...NO_MODEL, [world.host.tokenVariable]: '' });
  const { report } = await stage('publish', NO_MODEL);
  const again = await stage('publish', NO_MODEL);

  expect(report.issues).toMatchObject([
    { outcome: 'fixed' },
    { outcome: 'skipped', cause: 'budget' },
    { outcome: 'failed', cause: 'tooling' },
  ]);
  expect(report.usage.inputTokens).toBe(solved.report.usage.inputTokens + 1000);
  expect(again.report).toEqual(report);
  expect(world.host.pulls).toHaveLength(1);
});

test("pr-per-fix leaves a person's commits on an old branch", async () => {
  world = await World.start([first, second]);
  const { host } = world;
  const args = [...FIX, '--publish', 'pr-per-fix'];

  const { report } = await world.bugbot(args);
  const theirs = host.pushCommit('sentry-fix/SHOP-1', 'By a person', { 'theirs.txt': '' });
  host.closePull(1);
  const later = await world.bugbot([...args, 'SHOP-1']);

  expect(report.pullRequests).toHaveLength(2);
  expect(host.remote.commits('sentry-fix/SHOP-2')).toHaveLength(1);
  expect(later.report.branch).toMatch(/^sentry-fix\/SHOP-1-[\da-f]{7}$/);
  expect(host.remote.git('rev-parse', 'sentry-fix/SHOP-1')).toBe(theirs);
});
