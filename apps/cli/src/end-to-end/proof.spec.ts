import { readFileSync } from 'node:fs';
import path from 'node:path';
import { CHALLENGE, fixing, fixReply, nodeTest, sampleBug, World } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

const [first, second] = [1, 2].map(sampleBug);
const challenges = () => world.model.calls.filter(({ marker }) => marker === CHALLENGE);
let world;
afterEach(() => world.close());

test('the agent can run the tests, and the pull request shows the proof', async () => {
  world = await World.start([first]);
  const [write, reply] = fixing(first, { findings: 'A private line of thought.' });
  world.model.script(first.marker, [write, { shell: 'node --test' }, reply]);

  const { report } = await world.bugbot(['fix']);

  const [{ body, draft }] = world.github.pulls;
  expect(report.issues).toMatchObject([{ outcome: 'fixed', evidence: 'reproduced' }]);
  expect(draft).toBe(false);
  expect(body).toMatch(
    /Proof: reproduced[^]+gives the right result[^]+Suite: 1 passed[^]+could not[^]+Reduce of empty[^]+--test .*shelf-1/,
  );
  expect(readFileSync(path.join(report.out, 'tests/SHOP-1-attempt-1-red.log'), 'utf8')).toContain(
    'Reduce of empty array',
  );
  expect(JSON.stringify(world.model.calls[0].body)).toMatch(/One test file: `node .*FILE/);
  expect(world.model.calls[2].toolResults.at(-1)).toMatch(/pass 2/);
  expect(challenges()[0].prompt).toMatch(/"evidence": "reproduced"[^]+sum \+ item, 0/);
  expect(JSON.stringify(challenges()[0].body)).not.toContain('private line of thought');
});

test.each(['claude', 'codex'])(
  'a refutation goes back to %s, then into the note',
  async (agent) => {
    world = await World.start([first]);
    world.model.script(CHALLENGE, [{ reply: { refuted: true, reason: 'Null still crashes.' } }]);

    const { report } = await world.bugbot(['fix', '--agent', agent, '--attempts', '2']);

    const [issue] = report.issues;
    const fixer = world.model.calls.filter(({ marker }) => marker === first.marker);
    expect(issue).toMatchObject({ outcome: 'deferred', cause: 'checks-failed' });
    expect(fixer.at(-1).prompt).toContain('Null still crashes.');
    expect(world.github.remote.read(report.branch, '.bugbot/shop/SHOP-1.md')).toContain(
      'Null still',
    );
    expect(readFileSync(issue.patch, 'utf8')).toContain('sum + item, 0');
  },
);

test('a challenge that fails is named in the pull request, which an untested fix makes a draft', async () => {
  world = await World.start([first]);
  const source = { [first.file]: first.fix[first.file] };
  world.model.script(first.marker, [{ write: source }, fixReply()]);
  world.model.script(CHALLENGE, [{ text: 'Looks fine.' }]);

  const { report } = await world.bugbot(['fix']);

  expect(report.issues).toMatchObject([{ outcome: 'fixed', evidence: 'untested' }]);
  expect(world.github.pulls).toMatchObject([
    { draft: true, body: expect.stringContaining('The challenge did not run') },
  ]);
});

test('where tests cannot run, only min-evidence untested goes on to an untested fix', async () => {
  world = await World.start([first]);
  const args = ['fix', '--no-challenge', '--setup-command', 'echo no registry; exit 3'];

  const strict = await world.bugbot([...args, '--min-evidence', 'tested']);
  const unset = await world.bugbot(args);
  const calls = world.model.calls.length;
  const lenient = await world.bugbot([...args, '--min-evidence', 'untested']);

  expect([strict.exitCode, unset.exitCode, calls]).toEqual([2, 2, 0]);
  expect(unset.report.error.message).toContain('set min-evidence to untested');
  expect(strict.report.error.message).toMatch(/tests cannot run.*setup-command/);
  expect(lenient.report.issues).toMatchObject([{ outcome: 'fixed', evidence: 'untested' }]);
});

test('of two fixes that pass alone and fail together, the later is left for the next run', async () => {
  const both = `import { ${first.marker} as a } from './shelf-1.js';
import { ${second.marker} as b } from './shelf-2.js';
export const unchanged = () => [a, b].some((sum) => !String(sum).includes(', 0)'));\n`;
  world = await World.start([first, second], {
    'src/both.js': both,
    'test/both.test.js': nodeTest('src/both.js', 'unchanged', 'unchanged()', true),
  });

  const { report } = await world.bugbot(['fix', '--no-challenge']);

  expect(report.issues).toMatchObject([
    { outcome: 'fixed' },
    { outcome: 'skipped', reason: expect.stringMatching(/dropped.*both.test.js/) },
  ]);
  expect(world.github.remote.commits(report.branch)).toHaveLength(1);
});
