import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fixing, nodeTest, SAMPLE_PROJECT, sampleBug, World } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

const [first, second] = [1, 2].map(sampleBug);
let world;
afterEach(() => world.close());

test('tests that fail in the sandbox are named, and a change of dependencies is untested', async () => {
  world = await World.start([first, second], {
    'test/rates.test.js': nodeTest('src/money.js', 'cents', 'cents(1)', 7),
  });
  const manifest = { ...JSON.parse(SAMPLE_PROJECT['package.json']), dependencies: { sums: '1' } };
  const fix = {
    ...second.fix,
    [second.file]: `import 'sums';\n${second.fix[second.file]}`,
    'package.json': JSON.stringify(manifest),
  };
  world.model.script(second.marker, fixing({ ...second, fix }));

  const { report } = await world.bugbot([
    'fix',
    '--no-challenge',
    '--protected-paths=!package.json',
  ]);

  const named = /1 test\(s\) fail in bugbot's sandbox.*rates.test.js: cents gives/;
  expect(report.issues).toMatchObject([{ evidence: 'reproduced' }, { evidence: 'untested' }]);
  expect(world.github.pulls).toMatchObject([{ draft: true, body: expect.stringMatching(named) }]);
  expect(readFileSync(path.join(report.out, 'report.md'), 'utf8')).toMatch(named);
});

test('where tests near the patch cannot be compared, the agent is not asked again', async () => {
  world = await World.start([first], {
    'test/shelf-1.spec.js': "import 'only-on-the-laptop';\n",
    'test/shelves.test.js': nodeTest(first.file, first.marker, `${first.marker}([1])`, 1),
    'package.json': JSON.stringify({ type: 'module', scripts: { test: 'node --test test/*.js' } }),
  });

  const { report } = await world.bugbot(['fix', '--no-challenge']);

  expect(report.issues).toMatchObject([
    { outcome: 'deferred', cause: 'checks-failed', reason: expect.stringMatching(/no proof/) },
  ]);
  expect(world.model.calls).toHaveLength(fixing(first).length);
});
