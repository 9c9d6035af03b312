import { SAMPLE_PROJECT, SampleRepository } from '@bugbot/testkit';
import { expect, test } from '@jest/globals';
import { openProverIn, toPatch } from '../../testing/open-prover.js';

const tests = (...cases) =>
  `import assert from 'node:assert/strict';\nimport fs from 'node:fs';\nimport test from 'node:test';\nimport * as cart from '../src/cart.js';\n${cases.join('\n')}\n`;
const cart = (body) => `export function total(items) {\n  ${body}\n}\n`;
const SUM = 'return items.reduce((sum, item) => sum + item';
const ADDS = "test('adds', () => assert.equal(cart.total([1, 2]), 3));";
const EMPTY = "test('is 0 when empty', () => assert.equal(cart.total([]), 0));";
const BASE = { 'src/cart.js': cart(`${SUM});`), 'test/cart.test.js': tests(ADDS) };
const FIX = { 'src/cart.js': cart(`${SUM}, 0);`), 'test/empty.test.js': tests(EMPTY) };
const BREAKS = { ...FIX, 'src/cart.js': cart('return 0;') };

function crash(exception = {}) {
  const frames = [{ path: 'src/cart.js', function: 'Module.total' }];
  return { exceptions: [{ type: 'TypeError', value: 'Reduce of empty', frames, ...exception }] };
}

async function openProver(files = {}, options = {}) {
  const { dir } = SampleRepository.create({ ...SAMPLE_PROJECT, ...BASE, ...files });
  const { prove, ...opened } = await openProverIn(dir, options);
  const crashes = new Map([['A', crash()]]);
  return { ...opened, prove: (patch, request) => prove(patch, { crashes, ...request }) };
}

test('each crash of a group has its own evidence', async () => {
  const { prove } = await openProver();
  const crashes = new Map([
    ['same', crash()],
    ['other type', crash({ type: 'RangeError' })],
    ['other place', crash({ frames: [{ path: 'src/money.js', function: 'total' }] })],
    ['no stack', { exceptions: [] }],
  ]);

  const { proofs } = await prove(FIX, { crashes });

  const evidence = [...proofs.values()].map((proof) => proof.evidence);
  expect(evidence).toEqual(['reproduced', 'tested', 'tested', 'tested']);
  expect(proofs.get('same')).toMatchObject({
    test: { file: 'test/empty.test.js', name: 'is 0 when empty' },
    suite: { scope: 'whole', counts: { passed: 2, failed: 0, skipped: 0 } },
    caveats: [],
  });
  expect(proofs.get('same').test.failure).toContain('Reduce of empty array');
});

const withTest = (...cases) => ({ ...FIX, 'test/empty.test.js': tests(...cases) });
const ONCE = "assert(!fs.existsSync('seen')); fs.writeFileSync('seen', '');";

test.each([
  ['adds a comment', { ...FIX, 'src/cart.js': `// Sums.\n${BASE['src/cart.js']}` }, /no product/],
  ['swallows', { ...FIX, 'src/cart.js': cart(`try { ${SUM}); } catch { return 0; }`) }, /masks/],
  ['tests what worked', withTest(ADDS), /passes on the old code/],
  ['skips its test', withTest(EMPTY.replace('test(', 'test.skip(')), /No test ran/],
  ['has a test that cannot load', withTest("import './gone.js';", EMPTY), /does not load/],
  [
    'tests only what it adds',
    {
      ...withTest(EMPTY.replace('total', 'safeTotal')),
      'src/cart.js': `${BASE['src/cart.js']}export const safeTotal = () => 0;\n`,
    },
    /lack of something that the patch adds/,
  ],
  ['is wrong', { ...FIX, 'src/cart.js': cart(`${SUM}, 1);`) }, /fails with the patch[^]+is 0 when/],
  ['asserts nothing', withTest("test('runs', () => { cart.total([]); });"), /asserts nothing/],
  [
    'passes only once',
    withTest(`test('once', () => { assert.equal(cart.total([]), 0); ${ONCE} });`),
    /flaky/,
  ],
  ['breaks a test', BREAKS, /pass on the base commit[^]+adds failed/],
  [
    'loosens the test that it breaks',
    {
      ...BREAKS,
      'test/cart.test.js': tests(ADDS.replace('equal(', 'notEqual(').replace(', 3)', ', null)')),
    },
    /pass on the base commit[^]+adds failed/,
  ],
  ['replaces a test', { ...FIX, 'test/cart.test.js': tests(EMPTY) }, /adds no longer runs/],
  ['deletes a test', { ...FIX, 'test/cart.test.js': null }, /deletes an existing test/],
])('a patch that %s is sent back', async (_, patch, failure) => {
  const { prove } = await openProver();

  expect(await prove(patch)).toEqual({ accepted: false, failure: expect.stringMatching(failure) });
});

const OTHER_BUG = `export function first(items) {\n  return items[0].id;\n}\n`;
const EXPECTS_THROW = "test('refuses', () => assert.throws(() => cart.total([])));";
const FIRST = "test('has no first', () => assert.equal(cart.first([]), undefined));";

test.each([
  ['an old test', [ADDS, EXPECTS_THROW]],
  ['a new test that passes', [ADDS]],
])('a crash that only %s of the same file throws is not reproduced', async (_, old) => {
  const { prove } = await openProver({
    'src/cart.js': BASE['src/cart.js'] + OTHER_BUG,
    'test/cart.test.js': tests(...old),
  });

  const { proofs } = await prove({
    'src/cart.js': BASE['src/cart.js'] + OTHER_BUG.replace('].id', ']?.id'),
    'test/cart.test.js': tests(ADDS, EXPECTS_THROW, FIRST),
  });

  expect(proofs.get('A')).toMatchObject({ evidence: 'tested', test: { name: 'has no first' } });
});

test('a test file that dies of the crash while it loads is red, and of anything else is not', async () => {
  const { prove } = await openProver();
  const check = "test('is 0', () => assert.equal(sum, 0));";

  const { proofs } = await prove(withTest('const sum = cart.total([]);', check));
  const other = await prove(
    withTest('let sum; try { sum = cart.total([]); } catch { gone(); }', check),
  );

  expect(proofs.get('A')).toMatchObject({ evidence: 'reproduced', test: { name: 'is 0' } });
  expect(other.failure).toMatch(/does not load/);
});

test('a test that was offered cannot be withdrawn', async () => {
  const { prove } = await openProver();
  const patch = { 'src/cart.js': FIX['src/cart.js'] };

  const first = await prove(patch);
  const later = await prove(patch, { earlierTests: ['test/empty.test.js'] });

  expect(first.proofs.get('A')).toMatchObject({ evidence: 'untested', suite: { scope: 'whole' } });
  expect(later.failure).toMatch(/earlier attempt offered a test/);
});

test('a failure that the base commit has does not count, even beside the new test', async () => {
  const broken = "test('is broken', () => assert.equal(1, 2));";
  const { prove } = await openProver({ 'test/cart.test.js': tests(ADDS, broken) });

  const { proofs } = await prove({
    'src/cart.js': FIX['src/cart.js'],
    'test/cart.test.js': tests(ADDS, broken, EMPTY),
  });

  expect(proofs.get('A')).toMatchObject({
    evidence: 'reproduced',
    test: { name: 'is 0 when empty' },
    suite: { counts: { passed: 2, failed: 1 } },
  });
});

const FAILS_ONCE_IF_PATCHED = `test('warms up', () => {
  if (!String(cart.total).includes(', 0)') || fs.existsSync('warm')) return;
  fs.writeFileSync('warm', '');
  assert.fail();
});`;

test('a new failure is tried once more', async () => {
  const { prove } = await openProver({ 'test/warm.test.js': tests(FAILS_ONCE_IF_PATCHED) });

  const { proofs } = await prove(FIX);

  expect(proofs.get('A').caveats).toEqual(['An existing test failed once, and then passed.']);
});

test('an old test that fails once beside the new one does not refuse the patch', async () => {
  const { prove } = await openProver({ 'test/cart.test.js': tests(FAILS_ONCE_IF_PATCHED) });

  const { proofs } = await prove({
    'src/cart.js': FIX['src/cart.js'],
    'test/cart.test.js': tests(FAILS_ONCE_IF_PATCHED, EMPTY),
  });

  expect(proofs.get('A').evidence).toBe('reproduced');
});

test('a test that hangs ends at the time limit', async () => {
  const { prove } = await openProver({}, { timeoutMs: 1500 });

  const { failure } = await prove(withTest("test('spins', () => { for (;;); });"));

  expect(failure).toMatch(/hangs[^]+test-timeout/);
});

test('with a slow suite an attempt runs the related tests, and the whole suite comes last', async () => {
  const far = tests(ADDS).replace('../src/cart.js', '../src/shop.js').replaceAll('cart', 'shop');
  const files = { 'src/shop.js': "export * from './cart.js';\n", 'test/far.test.js': far };
  const { prover, prove, outputs } = await openProver(
    { ...files, 'test/cart.test.js': tests("test('loads', () => assert(cart.total));") },
    { slowAfterMs: 0 },
  );

  const proven = await prove(BREAKS);
  const together = await prover.proveTogether('all', toPatch(BREAKS), [proven.tests]);

  expect(proven.proofs.get('A').suite).toMatchObject({ scope: 'related', counts: { passed: 1 } });
  expect(together.failure).toMatch(/far.test.js: adds failed/);
  expect(outputs.filter((name) => name === 'base-suite')).toHaveLength(1);
});

test('exit codes alone give at most tested, and the proof says so', async () => {
  const commands = { testFileCommand: 'node --test {files}', testCommand: 'node --test' };
  const { prove } = await openProver({}, { commands });

  const { proofs } = await prove(FIX);

  expect(proofs.get('A')).toMatchObject({
    evidence: 'tested',
    suite: { counts: null },
    caveats: [expect.stringMatching(/exit codes/)],
  });
});

test('where no test loads on the base commit, the agent is not blamed', async () => {
  const needsMore = (text) => `import '../generated/client.js';\n${text}`;
  const { prove } = await openProver(
    {
      'src/cart.js': needsMore(BASE['src/cart.js']),
      'src/money.js': needsMore(SAMPLE_PROJECT['src/money.js']),
    },
    { goesOnWithoutTests: true },
  );

  const { proofs } = await prove({ ...FIX, 'src/cart.js': needsMore(FIX['src/cart.js']) });

  expect(proofs.get('A')).toMatchObject({
    evidence: 'untested',
    caveats: [
      expect.stringMatching(/No test loads.*setup-command/),
      expect.stringMatching(/cannot be compared/),
    ],
  });
});
