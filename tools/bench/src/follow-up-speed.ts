// Runs the built CLI on open pull requests with nothing to do: each has a passed check and some talk.
import assert from 'node:assert';
import { removeTemporaryFolders, sampleBug, World } from '@bugbot/testkit';
import { describeRun, medianRun } from './measure-run.js';

for (const count of [1, 10, 20]) {
  const bugs = Array.from({ length: count }, (_, index) => sampleBug(index + 1));
  const world = await World.start(bugs);
  const { github, sentry } = world;
  github.allowReadingChecks();
  const flags = ['--publish', 'pr-per-fix', '--no-challenge'];
  const limits = ['--max-issues', String(count), '--max-open-prs', String(count)];
  const { stderr } = await world.bugbot(['fix', ...flags, ...limits]);
  assert.equal(github.pulls.length, count, stderr);
  for (const { number, headCommit } of github.pulls) {
    github.addCheck(headCommit, { name: 'test', conclusion: 'success' });
    github.say(number, 'I will look at this tomorrow.');
  }

  const others = () => ({ sentry: sentry.requests.length, writes: github.writes.length });
  const [before, start] = [others(), github.requests.length];
  const measured = await medianRun(world, ['follow-up']);
  assert.deepEqual(others(), before);
  const fetches = github.requests.slice(start).filter(({ bytes }) => bytes.includes('want '));
  console.log(`${count} pull requests: ${describeRun(measured)}, ${fetches.length} fetches`);
  world.close();
  removeTemporaryFolders();
}
