import { SAMPLE_PROJECT, SampleRepository } from '@bugbot/testkit';
import { expect, test } from '@jest/globals';
import { openProverIn, toPatch } from '../../testing/open-prover.js';

const tests = (...cases) =>
  `import assert from 'node:assert/strict';\nimport test from 'node:test';\nimport { total } from '../src/cart.js';\n${cases.join('\n')}\n`;
const cart = (sum) => `export function total(items) {\n  return ${sum};\n}\n`;
const ADDS = "test('adds', () => assert.equal(total([1, 2]), 3));";
const THROWS = "test('when empty', () => assert.throws(() => total([])));";
const IS_ZERO = "test('when empty', () => assert.equal(total([]), 0));";
const RENAMED = IS_ZERO.replace('when empty', 'is 0 when empty');
const BASE = {
  'src/cart.js': cart('items.reduce((a, b) => a + b)'),
  'test/cart.test.js': tests(ADDS, THROWS),
};
const fix = (...cases) => ({
  'src/cart.js': cart('items.reduce((a, b) => a + b, 0)'),
  'test/cart.test.js': tests(...cases),
});
const frames = [{ path: 'src/cart.js', function: 'total' }];
const crashes = new Map([['A', { exceptions: [{ type: 'TypeError', value: 'Reduce', frames }] }]]);

async function open(files = {}, options = {}) {
  const { dir } = SampleRepository.create({ ...SAMPLE_PROJECT, ...BASE, ...files });
  const { prove, prover } = await openProverIn(dir, options);
  return { prover, prove: (patch, request) => prove(patch, { crashes, ...request }) };
}

const sentBack = (failure) => ({ accepted: false, failure: expect.stringMatching(failure) });

test('a changed expectation waits for a person, whose word covers that change and no other', async () => {
  const { prove } = await open();

  const first = await prove(fix(ADDS, IS_ZERO));
  const allowed = first.otherwise.changedTests;
  const same = await prove(fix(IS_ZERO.replace(' => ', ' =>\n  '), ADDS), { allowed });
  const other = await prove(fix(ADDS, IS_ZERO.replace('equal(total([]), 0', 'ok(total([]) < 9')), {
    allowed,
  });

  expect(first).toMatchObject({ ...sentBack(/must allow: .+: when empty\.$/), isFinal: true });
  expect(allowed).toMatchObject([
    { name: 'when empty', before: THROWS.slice(0, -1), after: IS_ZERO.slice(0, -1) },
  ]);
  expect(same.proofs.get('A')).toMatchObject({
    evidence: 'reproduced',
    suite: { counts: { failed: 0 } },
    changedTests: [{ id: allowed[0].id }],
  });
  expect(other).toMatchObject({ accepted: false, isFinal: true });
});

test('a test that expects the crash may get another name, which later proofs accept too', async () => {
  const { prove, prover } = await open({
    'src/first.js': 'export const first = (a) => a[0].id;\n',
  });
  const patch = fix(ADDS, RENAMED);
  const next = {
    'src/first.js': 'export const first = (a) => a[0]?.id;\n',
    'test/first.test.js': tests(
      "import { first } from '../src/first.js';",
      "test('has none', () => assert.equal(first([]), undefined));",
    ),
  };

  const { changedTests: allowed, tests: own } = (await prove(patch)).otherwise;
  const onTop = await prove(next, { under: toPatch(patch), allowed });
  const both = toPatch({ ...patch, ...next });

  expect(allowed).toMatchObject([{ name: 'when empty', after: RENAMED.slice(0, -1) }]);
  expect(onTop).toMatchObject({ accepted: true, changedTests: [] });
  expect((await prover.proveTogether('all', both, [own, onTop.tests])).accepted).toBe(true);
});

test.each([
  ['leaves it failing', fix(ADDS, THROWS, RENAMED), /fails with the patch/],
  ['skips it', fix(ADDS, THROWS.replace('test(', 'test.skip('), RENAMED), /removes or skips/],
  [
    'deletes it',
    { ...fix(ADDS), 'test/empty.test.js': tests(RENAMED) },
    /removes a test that expects the crash/,
  ],
  [
    'has it assert nothing',
    fix(ADDS, "test('when empty', () => { total([]); });", RENAMED),
    /pass on the base commit[^]+when empty failed/,
  ],
  [
    'also loosens another that it breaks',
    {
      ...fix("test('adds', () => assert.ok(total([1, 2]) < 9));", IS_ZERO),
      'src/cart.js': cart(0),
    },
    /pass on the base commit[^]+adds failed/,
  ],
])('a patch that meets such a test and %s is sent back', async (_, patch, failure) => {
  const { prove } = await open();

  expect(await prove(patch)).toEqual(sentBack(failure));
});

test('an expectation outside its test is shown by its lines, under a test-command too', async () => {
  const table = (result) =>
    tests(`const WANT = ${result};`, "test('when empty', () => assert.equal(total([]), WANT));");
  const { prove } = await open(
    { 'src/cart.js': cart('items.length ? 3 : null'), 'test/cart.test.js': table('null') },
    { commands: { testCommand: 'env -u NODE_OPTIONS node test/cart.test.js > /dev/null' } },
  );

  const { otherwise } = await prove({ ...fix(), 'test/cart.test.js': table(0) });

  expect(otherwise.changedTests).toMatchObject([
    { before: 'const WANT = null;', after: 'const WANT = 0;' },
  ]);
});

test('the proof has the crash that the probe saw, where the test saw only its effect', async () => {
  const { prove } = await open({ 'test/cart.test.js': tests(ADDS) });
  const status = 'const status = () => { try { total([]); return 200; } catch { return 500; } };';

  const { proofs } = await prove(
    fix(ADDS, status, "test('ok', () => assert.equal(status(), 200));"),
  );

  expect(proofs.get('A').test).toMatchObject({
    failure: expect.stringContaining('500'),
    crash: expect.stringMatching(/^TypeError: Reduce of empty.*\n +at total \(src\/cart\.js\)/),
  });
});
