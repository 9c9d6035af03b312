import { readdirSync } from 'node:fs';
import { fixReply, nodeEvent, sampleBug, temporaryFolder, World } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

const FIX = ['fix', '--no-challenge'];
const TESTS = 'test/settings.test.js';
const HEAD = "import assert from 'node:assert';\nimport test from 'node:test';\n";
const settings = (entries) => ({ 'src/settings.js': `export default { ${entries} };\n` });
let world;
afterEach(() => world.close());

/** A function that crashes for want of a setting. */
function reader(number, key) {
  const [marker, file] = [`readSetting${number}Length`, `src/reader-${number}.js`];
  const source = `import settings from './settings.js';\nexport function ${marker}() {\n  return settings.${key}.length;\n}\n`;
  return {
    shortId: `SHOP-${number}`,
    marker,
    files: { [file]: source },
    event: nodeEvent({ file, name: marker, line: 3 }, 'Cannot read properties of undefined'),
    test: `\ntest('reads ${number}', async () => {\n  const { ${marker} } = await import('../${file}');\n  assert.equal(${marker}(), 1);\n});\n`,
  };
}

test('two issues with one root cause share a commit, with both tests in the one file', async () => {
  const [a, b] = [reader(1, 'tax'), reader(2, 'tax')];
  world = await World.start([a, b], { ...settings(''), [TESTS]: HEAD });
  for (const [bug, change] of [
    [a, "tax: 'a'"],
    [b, "tax: 'b'"],
  ]) {
    const write = { ...settings(change), [TESTS]: HEAD + bug.test };
    world.model.script(bug.marker, [{ write }, fixReply({ testFiles: [TESTS] })]);
  }

  const { report } = await world.bugbot(FIX);

  const { remote } = world.github;
  expect(remote.commits(report.branch)).toMatchObject([
    { message: expect.stringMatching(/^fix\(sentry\): SHOP-1 SHOP-2 /) },
  ]);
  expect(remote.read(report.branch, TESTS)).toBe(HEAD + a.test + b.test);
  expect(remote.read(report.branch, 'src/settings.js')).toContain("{ tax: 'a' }");
});

test.each([
  ['a data file', 'src/tax.json', { 'src/tax.json': '{}' }, '{ "tax": "a" }'],
  ['a new script', 'src/tax.js', {}, "module.exports = { tax: 'a' };"],
])('a root cause is shared through %s', async (_, file, old, text) => {
  const [a, b] = [reader(1, 'tax'), reader(2, 'tax')];
  world = await World.start([a, b], {
    ...old,
    'src/settings.js': `import fs from 'node:fs';\nexport default { tax: fs.existsSync('${file}') && fs.readFileSync('${file}', 'utf8').includes('tax') ? 'a' : undefined };\n`,
  });
  for (const bug of [a, b]) {
    const write = { [file]: text, [`test/${bug.marker}.test.js`]: HEAD + bug.test };
    world.model.script(bug.marker, [{ write }, fixReply()]);
  }

  const { report } = await world.bugbot(FIX);

  expect(world.github.remote.commits(report.branch)).toMatchObject([
    { message: expect.stringMatching(/^fix\(sentry\): SHOP-1 SHOP-2 /) },
  ]);
});

test('fixes with no shared cause get a commit each, and are tested together', async () => {
  world = await World.start([1, 2].map(sampleBug));

  const { report } = await world.bugbot(FIX);

  const logs = readdirSync(`${report.out}/tests`);
  expect(logs).toContain('combined-SHOP-1-1-suite.log');
  expect(world.github.remote.commits(report.branch)).toHaveLength(2);
});

test('a conflict is solved again on top where an agent is at hand, and else skipped', async () => {
  const [a, b] = [reader(1, 'tax'), reader(2, 'till')];
  world = await World.start([a, b], settings('open: true'));
  for (const [bug, key] of [
    [a, 'tax'],
    [b, 'till'],
  ]) {
    const write = { [`test/${key}.test.js`]: HEAD + bug.test };
    const shell = `sed -i.bak "s/{/{ ${key}: 'x',/" src/settings.js && rm src/*.bak`;
    world.model.script(bug.marker, [{ write }, { shell }, fixReply()]);
  }
  const args = [...FIX, '--out', temporaryFolder(), '--stage'];
  await world.bugbot([...args, 'plan,solve']);

  const alone = await world.bugbot([...args, 'combine'], { ANTHROPIC_API_KEY: '' });
  const { report } = await world.bugbot([...args, 'combine,publish']);

  expect(alone.report.issues).toMatchObject([{ outcome: 'fixed' }, { cause: 'conflict' }]);
  expect(report.issues).toMatchObject([{ evidence: 'reproduced' }, { evidence: 'reproduced' }]);
  expect(world.github.remote.read(report.branch, 'src/settings.js')).toMatch(/till.*tax.*open/);
});

test("issues of several projects share a run, which a provider's 429 only slows", async () => {
  const [first, second] = [1, 2].map(sampleBug);
  world = await World.start([first]);
  world.sentry.addIssue({ shortId: 'TILL-1', project: 'till', event: second.event });
  world.model.script('TILL-1', [fixReply({ decision: 'defer' })]);
  let refusals = 3;
  world.model.intercept(({ method }) =>
    method === 'POST' && refusals-- > 0
      ? { status: 429, headers: { 'retry-after': '1' } }
      : undefined,
  );

  const { report } = await world.bugbot([...FIX, '--sentry-project', 'shop,till']);

  expect(report.issues).toMatchObject([{ outcome: 'fixed' }, { outcome: 'deferred' }]);
  expect(world.github.remote.read(report.branch, '.bugbot/till/TILL-1.md')).toContain('## Risks');
});
