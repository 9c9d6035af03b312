import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fixReply, sampleBug, temporaryFolder, World, writeFiles } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

const [first, second] = [1, 2].map(sampleBug);
const FIX = ['fix', '--no-challenge'];
let world;
afterEach(() => world.close());

test.each(['claude', 'codex'])('%s fixes one issue and defers another in one PR', async (agent) => {
  world = await World.start([first, second], { 'AGENTS.md': 'Prefer plain loops.\n' });
  world.model.script(second.marker, [fixReply({ decision: 'defer', findings: 'Ask sales.' })]);

  const { exitCode, report } = await world.bugbot([...FIX, '--agent', agent]);

  expect(report).toMatchObject({
    error: null,
    issues: [
      { shortId: 'SHOP-1', outcome: 'fixed', cause: null, pullRequest: { number: 1 } },
      { shortId: 'SHOP-2', outcome: 'deferred', cause: 'agent', evidence: null, patch: null },
    ],
    usage: { inputTokens: 3000, outputTokens: 150 },
  });
  expect(exitCode).toBe(0);
  const { pulls, remote } = world.host;
  expect(pulls).toMatchObject([
    { branch: report.branch, title: 'fix(sentry): batch fix 1 + investigate 1 issue(s)' },
  ]);
  expect(pulls[0].body.match(/Fixes \S+/g)).toEqual(['Fixes SHOP-1.']);
  expect(remote.commits(report.branch)).toEqual([
    {
      sha: report.issues[0].commit,
      message: expect.stringMatching(/^fix\(sentry\): SHOP-1 TypeError[^]+\nBugbot-Issue: SHOP-1$/),
      files: ['.bugbot/shop/SHOP-1.md', first.file, first.testFile],
    },
    {
      sha: report.issues[1].commit,
      message: expect.stringMatching(/^docs\(bugbot\): SHOP-2 investigation notes\n/),
      files: ['.bugbot/shop/SHOP-2.md'],
    },
  ]);
  expect(remote.read(report.branch, '.bugbot/shop/SHOP-2.md')).toContain('Ask sales.');
  for (const { shortId } of [first, second]) {
    expect(world.sentry.issue(shortId).comments).toEqual([expect.stringContaining(pulls[0].url)]);
  }
  expect(world.model.calls[0].prompt).toContain('Prefer plain loops.');
});

test('a dirty checkout stays as it was, and none of it is published', async () => {
  world = await World.start([first]);
  const { checkout } = world;
  writeFiles(checkout.dir, { [first.file]: '// Mine.\n', 'notes.txt': 'Mine.\n' });
  const state = () => [checkout.git('status', '--porcelain'), checkout.git('for-each-ref')];
  const before = state();

  const { report } = await world.bugbot(FIX);

  expect(state()).toEqual(before);
  expect(world.host.remote.read(report.branch, first.file)).toBe(first.fix[first.file]);
  expect(world.host.remote.commits(report.branch)[0].files).not.toContain('notes.txt');
});

test('a dry run publishes nothing, and keeps a patch that git applies', async () => {
  world = await World.start([first]);

  const { report } = await world.bugbot([...FIX, '--dry-run']);

  expect(report).toMatchObject({ branch: null, pullRequests: [], issues: [{ outcome: 'fixed' }] });
  expect(world.host.remote.branches()).toEqual(['main']);
  expect(world.sentry.issue('SHOP-1').comments).toEqual([]);
  world.checkout.git('apply', report.issues[0].patch);
  expect(readFileSync(path.join(world.checkout.dir, first.file), 'utf8')).toContain(', 0');
});

test('a saved event becomes a local branch, with no account at Sentry or the host', async () => {
  world = await World.start([first]);
  const file = path.join(temporaryFolder({ 'é 1.json': JSON.stringify(first.event) }), 'é 1.json');

  const { stdout } = await world.spawn([...FIX, '--event', file, '--repo', 'src'], {
    SENTRY_AUTH_TOKEN: undefined,
    [world.host.tokenVariable]: undefined,
  });

  const [, branch] = world.checkout.branches();
  expect(stdout).toMatch(/^EVENT-[0-9A-F]{8} +fixed/m);
  expect(stdout).toContain(`Next: review the branch with git log --patch HEAD..${branch}`);
  expect(world.checkout.read(branch, first.file)).toBe(first.fix[first.file]);
  expect([...world.sentry.requests, ...world.host.requests]).toEqual([]);
});
