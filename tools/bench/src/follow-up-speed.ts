// Runs the built CLI on open pull requests with nothing to do: each has a passed check and some talk.
import assert from 'node:assert';
import { removeTemporaryFolders, sampleBug, World } from '@bugbot/testkit';
import { describeRun, medianRun } from './measure-run.js';

for (const count of [1, 10, 20]) {
  const world = await World.start([]);
  const { github, sentry } = world;
  github.allowReadingChecks();
  for (let number = 1; number <= count; number++) {
    const { shortId, fix } = sampleBug(number);
    const branch = `sentry-fix/${shortId}`;
    const head = github.pushCommit(branch, `Fix\n\nBugbot-Issue: ${shortId}`, fix);
    const run = new Date().toISOString();
    const marker = { version: 1, run, costUsd: 0, issues: { reproduced: [shortId] } };
    github.openPull({ branch, body: `<!-- bugbot ${JSON.stringify(marker)} -->\n` });
    github.addCheck(head, { name: 'test', conclusion: 'success' });
    github.say(number, 'I will look at this tomorrow.');
  }

  const others = () => ({ sentry: sentry.requests.length, writes: github.writes.length });
  const [before, start] = [others(), github.requests.length];
  const measured = await medianRun(world, ['follow-up']);
  assert.deepEqual(others(), before);
  assert.equal(measured.stdout.match(/"checks": "passed"/g)?.length, count);
  const fetches = github.requests.slice(start).filter(({ bytes }) => bytes.includes('want '));
  console.log(`${count} pull requests: ${describeRun(measured)}, ${fetches.length} fetches`);
  world.close();
  removeTemporaryFolders();
}
