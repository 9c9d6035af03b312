import { byHost, CHALLENGE, fixing, sampleBug, temporaryFolder, World } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

const bug = sampleBug(1);
const FIX = ['fix', '--no-challenge'];
const daysAgo = (days) => new Date(Date.now() - days * 86_400_000);
let world;
afterEach(() => world.close());

test('a fix that no challenger saw is a draft, with its labels and reviewers', async () => {
  world = await World.start([bug]);
  world.model.script(CHALLENGE, [{ status: 400 }]);
  world.host.collaborators.push('kim', 'lee');

  const { report } = await world.bugbot([
    'fix',
    '--labels',
    'bot,needs review',
    '--reviewers',
    'kim,lee',
  ]);

  expect(report.pullRequests).toMatchObject([{ url: world.host.pulls[0].url }]);
  expect(world.host.pulls).toMatchObject([
    {
      ...{ draft: true, labels: ['bot', 'needs review'], reviewers: ['kim', 'lee'] },
      title: expect.stringMatching(/^fix\(sentry\): SHOP-1 /),
    },
  ]);
});

test.each(['merge', 'squash', 'fast-forward'])(
  'status follows a fix from its pull request, through a %s, to a release that has it',
  async (method) => {
    world = await World.start([bug]);
    const { host, sentry } = world;
    const old = host.remote.git('rev-parse', 'main');
    sentry.addRelease({ version: 'shop@1', commit: old, date: daysAgo(40) });
    const state = async () => (await world.bugbot(['status'])).report.fixes[0].state;
    await world.bugbot(FIX);
    const open = await state();

    const merged = host.mergePull(1, daysAgo(20), method);
    sentry.seeIssue('SHOP-1', { release: 'shop@1' });
    const waiting = await state();
    sentry.addRelease({ version: 'shop@2', commit: merged, date: daysAgo(8) });

    expect([open, waiting, await state()]).toEqual(['open', 'awaiting-deploy', 'held']);
  },
);

test("a stranger's copy of bugbot's pull request holds no fix back", async () => {
  world = await World.start([bug]);
  const { host } = world;
  await world.bugbot(FIX);
  const [{ body, branch }] = host.pulls.splice(0);
  host.remote.git('update-ref', '-d', `refs/heads/${branch}`);
  host.openForkPull({ 'other.txt': '' }, { body, branch });

  const { report } = await world.bugbot(FIX);

  expect(report.issues).toMatchObject([{ outcome: 'fixed', pullRequest: { number: 2 } }]);
});

test('commands to the host in what the model wrote are shown, and not carried out', async () => {
  world = await World.start([bug]);
  const words = 'Before.\n\n/merge\n\n/CLOSE\r\n\r\n/label ~urgent\n\nAfter.';
  const fields = { reason: words, findings: words, proposedSolution: words, risks: words };
  world.model.script(bug.marker, fixing(bug, fields));

  await world.bugbot(FIX);

  expect(world.host.pulls).toMatchObject([
    { state: 'open', labels: [], body: expect.stringMatching(/merge[^]+CLOSE[^]+urgent/) },
  ]);
});

test("a scan's new finding can be read on its commit, and is shown once", async () => {
  world = await World.start([], bug.files);
  const { host, model } = world;
  host.allowWritingChecks();
  host.pushCommit('main', 'Start CI');
  const finding = {
    ...{ path: bug.file, line: 2, endLine: null, severity: 'warning', category: 'correctness' },
    ...{ title: 'Throws on an empty list', body: 'No initial value.', suggestion: null },
  };
  model.script('', [{ reply: { summary: 'Sums.', changeMap: [], findings: [finding] } }]);
  const local = ['--agent', 'openai-compatible', '--model', 'local'];
  const args = ['scan', '--no-challenge', '--state-dir', temporaryFolder(), ...local];

  const { exitCode, report } = await world.bugbot(args, { SENTRY_PROJECT: '' });
  await world.bugbot(args, { SENTRY_PROJECT: '' });

  expect([exitCode, report.error]).toEqual([0, null]);
  const shown = byHost({
    GitHub: () => host.checks.map(({ summary }) => summary),
    GitLab: () => host.commitComments.map(({ text }) => text),
  });
  expect(shown()).toEqual([expect.stringContaining(finding.title)]);
});
