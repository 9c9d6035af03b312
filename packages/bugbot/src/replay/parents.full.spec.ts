import { nodeTest, SAMPLE_PROJECT, temporaryFolder, writeFiles } from '@bugbot/testkit';
import { expect, test } from '@jest/globals';
import { BUG, pastCrash, replaying, scriptedAgent } from '../../testing/past-crash.js';

const sum = (start: string) => BUG.files[BUG.file].replace('+ item)', `+ item, ${start})`);
const starting = (start: number) =>
  scriptedAgent({
    [BUG.file]: sum(String(start)),
    'test/own.test.js': nodeTest(BUG.file, BUG.marker, `${BUG.marker}([])`, start),
  });
const WITH_NAME = `export const EMPTY_SUM = 0;\n${sum('EMPTY_SUM')}`;
const teamTest = (imports: string, ...expected: string[]) =>
  [
    "import assert from 'node:assert/strict';",
    "import test from 'node:test';",
    `import ${imports} from '../${BUG.file}';`,
    ...expected.map((one, index) => `test('sum ${index}', () => assert.equal(${one}));`),
  ].join('\n');
const CALL = `shelf.${BUG.marker}([])`;

test.each([
  ['imports', teamTest(`{ EMPTY_SUM, ${BUG.marker} }`, `${BUG.marker}([]), EMPTY_SUM`)],
  ['reads', teamTest('* as shelf', `${CALL}, shelf.EMPTY_SUM`)],
])('a test that %s a name of the fix alone leaves a patch unjudged', async (_how, text) => {
  const past = pastCrash({ [BUG.file]: WITH_NAME, [BUG.testFile]: text });

  const result = await replaying(past, (replay) => replay(starting(0)));

  expect(result).toMatchObject({ outcome: 'fixed', verdict: 'unjudged' });
  expect(result.verdictReason).toContain('EMPTY_SUM');
});

test('a test that needs no such name still shows that a patch differs', async () => {
  const text = teamTest('* as shelf', `${CALL}, shelf.EMPTY_SUM`, `${CALL}, 0`);
  const past = pastCrash({ [BUG.file]: WITH_NAME, [BUG.testFile]: text });

  const result = await replaying(past, (replay) => replay(starting(1)));

  expect(result.verdict).toBe('differs');
  expect(result.verdictReason).toContain('sum 1');
});

test.each([
  ['no test', {}, 'has no test'],
  [
    'a test that passed before',
    { [BUG.testFile]: teamTest('* as shelf', `shelf.${BUG.marker}([2]), 2`) },
    'None of',
  ],
])('a commit with %s judges nothing', async (_what, tests, reason) => {
  const past = pastCrash({ [BUG.file]: sum('0'), ...tests });

  const result = await replaying(past, (replay) => replay(starting(1)));

  expect(result).toMatchObject({
    verdict: 'unjudged',
    verdictReason: expect.stringContaining(reason),
  });
});

test("the user's node_modules is not borrowed, and a built fix leaves no trace", async () => {
  const scripts = { test: 'node --test', build: 'mkdir -p dist && cp src/*.js dist' };
  const files = {
    ...SAMPLE_PROJECT,
    ...BUG.files,
    'package.json': JSON.stringify({ name: 'shop', type: 'module', scripts }),
    '.gitignore': 'node_modules/\ndist/\n',
  };
  const past = pastCrash({ ...BUG.fix, [BUG.file]: `${sum('0')}// HINDSIGHT\n` }, files);
  writeFiles(past.repository.dir, {
    'node_modules/shop/a.js': 'HINDSIGHT',
    'dist/a.js': 'HINDSIGHT',
  });
  const looker = scriptedAgent({}, 'ls dist; grep -rs HINDSIGHT . "$HOME"');

  const [known] = await replaying(
    past,
    async (replay) => [await replay(null), await replay(looker)],
    {
      options: { buildCommand: 'npm run build' },
    },
  );

  expect(known.verdict).toBe('agrees');
  expect(looker.outputs[0]).toMatch(/^money\.js/);
  expect(looker.outputs[0]).not.toContain('HINDSIGHT');
});

test('a parent whose tests cannot run costs only its case, and no model', async () => {
  const agent = starting(0);

  const result = await replaying(pastCrash(BUG.fix), (replay) => replay(agent), {
    options: { testFileCommand: 'no-such-runner {files}', testCommand: 'no-such-runner' },
  });

  expect(result).toMatchObject({ outcome: 'skipped', cause: 'environment' });
  expect(agent.outputs).toEqual([]);
});

test("a team's test that lies beside its code is run against bugbot's code", async () => {
  const source = (body: string, tests = '') =>
    `pub fn first(items: &[i32]) -> i32 {\n    ${body}\n}\n\npub fn one() -> i32 {\n    1\n}\n\n#[cfg(test)]\nmod tests {\n    use super::*;\n\n    #[test]\n    fn takes_one() {\n        assert_eq!(first(&[1]), one());\n    }\n${tests}}\n`;
  const fixed = (name: string, value: number) => ({
    'src/lib.rs': source(
      `items.first().copied().unwrap_or(${value})`,
      `\n    #[test]\n    fn ${name}() {\n        assert_eq!(first(&[]), ${value});\n    }\n`,
    ),
  });
  const frames = [{ filename: 'src/lib.rs', function: 'shop::first', lineno: 2, in_app: true }];
  const value = 'index out of bounds: the len is 0 but the index is 0';
  const past = pastCrash(
    fixed('takes_none', 0),
    {
      'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
      '.gitignore': 'target/\nCargo.lock\n',
      'src/lib.rs': source('items[0]'),
    },
    {
      platform: 'native',
      exception: { values: [{ type: 'panic', value, stacktrace: { frames } }] },
    },
  );

  const results = await replaying(
    past,
    async (replay) => [
      await replay(scriptedAgent(fixed('empty', 7))),
      await replay(scriptedAgent(fixed('empty', 0))),
    ],
    { env: { RUSTUP_HOME: process.env.RUSTUP_HOME } },
  );

  expect(results).toMatchObject([{ verdict: 'differs' }, { verdict: 'agrees' }]);
});

test('a wrong patch that passes its own test differs, and a right one agrees', async () => {
  const [wrong, right] = await replaying(pastCrash(BUG.fix), async (replay) => [
    await replay(starting(1)),
    await replay(starting(0)),
  ]);

  expect(wrong).toMatchObject({ outcome: 'fixed', evidence: 'reproduced', verdict: 'differs' });
  expect(wrong.verdictReason).toContain(BUG.testFile);
  expect(wrong.bugbotDiff).toContain('+ item, 1)');
  expect(right).toMatchObject({ verdict: 'agrees', usage: { costUsd: 0.25, inputTokens: 10 } });
});

test('no agent is asked while a copy of the fixed code is in sight', async () => {
  const shown = temporaryFolder();
  writeFiles(shown, { 'old/shelf-1.js': BUG.files[BUG.file], 'new/shelf-1.js': sum('0') });
  const agent = scriptedAgent({});

  const result = await replaying(pastCrash(BUG.fix), (replay) => replay(agent), {
    options: { mounts: [shown] },
  });

  expect(result).toMatchObject({ outcome: 'skipped', cause: 'future-visible' });
  expect(result.reason).toContain('new/shelf-1.js');
  expect(agent.outputs).toEqual([]);
});

test("a known fix is proved by a test in an old file that is not named as a test's", async () => {
  const file = 'test/sums.js';
  const call = (items: string, sum: number) => `shelf.${BUG.marker}(${items}), ${sum}`;
  const files = { ...SAMPLE_PROJECT, ...BUG.files, [file]: teamTest('* as shelf', call('[2]', 2)) };
  const tests = teamTest('* as shelf', call('[2]', 2), call('[]', 0));
  const past = pastCrash({ [BUG.file]: sum('0'), [file]: tests }, files);

  const result = await replaying(past, (replay) => replay(null));

  expect(result).toMatchObject({ outcome: 'fixed', evidence: 'reproduced', verdict: 'agrees' });
});
