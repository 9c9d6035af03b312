import { SampleRepository } from '@bugbot/testkit';
import { expect, test } from '@jest/globals';
import { openProverIn, toPatch } from '../../testing/open-prover.js';
import {
  ADDS,
  cart,
  fix,
  open,
  RENAMED,
  sentBack,
  tests,
  THROWS,
  IS_ZERO,
} from '../../testing/pinned-cart.js';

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

test('a method of a pytest class is shown by itself, under its new name', async () => {
  const spec = (method) =>
    `import pytest\nfrom cart import first\n\n\nclass TestFirst:\n    def ${method}\n`;
  const { dir } = SampleRepository.create({
    'pytest.ini': '[pytest]\npythonpath = .\n',
    'cart.py': 'def first(items):\n    return items[0]\n',
    'tests/test_cart.py': spec(
      'test_raises(self):\n        with pytest.raises(IndexError):\n            first([])',
    ),
  });
  const frames = [{ path: 'cart.py', function: 'first' }];
  const crashes = new Map([['A', { exceptions: [{ type: 'IndexError', value: '', frames }] }]]);
  const { prove } = await openProverIn(dir);

  const result = await prove(
    {
      'cart.py': 'def first(items):\n    return items[0] if items else 0\n',
      'tests/test_cart.py': spec('test_zero(self):\n        assert first([]) == 0'),
    },
    { crashes },
  );

  expect(result).toMatchObject({
    otherwise: { changedTests: [{ after: 'def test_zero(self):\n    assert first([]) == 0' }] },
  });
});
