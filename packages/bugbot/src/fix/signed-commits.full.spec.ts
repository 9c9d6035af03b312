import { sampleBug, temporaryFolder, World } from '@bugbot/testkit';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { fix } from '../index.js';

let world: World;
beforeEach(async () => {
  world = await World.start([sampleBug(1)]);
  world.github.rules = [{ type: 'required_signatures', branches: /^main$/ }];
});
afterEach(() => world.close());

function run(options = {}) {
  const repo = world.github.clone({ shallow: true }).dir;
  const all = { challenge: false, ...options };
  return fix({ repo, env: world.env, now: () => new Date(), options: all });
}

/** The one commit of the one branch. */
function signedCommit(): string {
  const { remote } = world.github;
  const branches = remote.branches().filter((name) => name !== 'main');
  const commits = branches.flatMap((branch) => remote.commits(branch));
  expect(commits).toHaveLength(1);
  expect(remote.git('cat-file', 'commit', commits[0].sha)).toContain('\ngpgsig ');
  return commits[0].sha;
}

test('the report names the signed commit, also when the run is published again', async () => {
  const out = temporaryFolder();

  const first = await run({ out });
  const commit = signedCommit();
  const again = await run({ out, stage: ['publish'] });

  for (const report of [first, again]) {
    expect(report).toMatchObject({ error: null, issues: [{ outcome: 'fixed', commit }] });
  }
  expect(signedCommit()).toBe(commit);
  expect(world.github.pulls).toHaveLength(1);
}, 180_000);

test('a signed branch that got no pull request is adopted, with no model call', async () => {
  world.github.forbidPullRequests = true;
  expect((await run()).error).toMatchObject({ kind: 'access' });
  const [commit, calls] = [signedCommit(), world.model.calls.length];
  world.github.forbidPullRequests = false;

  expect(await run()).toMatchObject({ error: null, issues: [{ outcome: 'fixed', commit }] });

  expect(world.model.calls).toHaveLength(calls);
  expect(signedCommit()).toBe(commit);
  expect(world.github.pulls).toHaveLength(1);
}, 180_000);
