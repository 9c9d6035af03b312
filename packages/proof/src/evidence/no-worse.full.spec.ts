import { SampleRepository, writeFiles } from '@bugbot/testkit';
import { expect, test } from '@jest/globals';
import { chmodSync } from 'node:fs';
import { openProverIn, toPatch } from '../../testing/open-prover.js';

const cart = (start) => `exports.total = (items) => items.reduce((a, b) => a + b${start});\n`;
const spec = (from, ...cases) =>
  `const assert = require('node:assert');\nconst test = require('node:test');\nconst { total } = require('../src/${from}.js');\n${cases.join('\n')}\n`;
const ADDS = "test('adds', () => assert.equal(total([1, 2]), 3));";
const OFFLINE = "test('calls home', () => assert.equal('offline', 'online'));";
const manifest = (script, more) => JSON.stringify({ scripts: { test: script }, ...more });
const BASE = {
  '.gitignore': 'node_modules\n',
  'package.json': manifest('node --test'),
  'src/cart.js': cart(''),
  'src/shop.js': "module.exports = require('./cart.js');\n",
  'test/cart.test.js': spec('cart', ADDS),
};
const FIX = {
  'src/cart.js': cart(', 0'),
  'test/empty.test.js': spec('cart', "test('is 0', () => assert.equal(total([]), 0));"),
};
const BREAKS = { ...FIX, 'src/cart.js': 'exports.total = () => 0;\n' };
const frames = [{ path: 'src/cart.js', function: 'exports.total' }];
const crashes = new Map([
  ['A', { exceptions: [{ type: 'TypeError', value: 'Reduce of empty array', frames }] }],
]);

/** `tools` are shell scripts in the place of installed programs. */
async function open(files, { tools = {}, ...options } = {}) {
  const { dir } = SampleRepository.create({ ...BASE, ...files });
  for (const [name, script] of Object.entries(tools)) {
    writeFiles(dir, { [`node_modules/.bin/${name}`]: `#!/bin/sh\n${script}\n` });
    chmodSync(`${dir}/node_modules/.bin/${name}`, 0o755);
  }
  const { prove, ...opened } = await openProverIn(dir, { focus: ['src/cart.js'], ...options });
  return { ...opened, prove: (patch) => prove(patch, { crashes }) };
}

/** Stops at the first file that fails, and prints no test's name. */
const QUIET =
  '[ $# = 0 ] && set -- test/*.js; for f; do case $f in -*) ;; *) node $f >/dev/null || exit 1;; esac; done';
const NO_PROOF = { accepted: false, isFinal: true, failure: expect.stringMatching(/no proof/) };

test('a test-command that fails on the base commit gives way to the detected runner', async () => {
  const { prove } = await open(
    {
      'test/cart.test.js': spec('cart', OFFLINE),
      'test/far.test.js': spec('shop', ADDS),
    },
    { commands: { testCommand: 'false && node --test' } },
  );

  expect((await prove(BREAKS)).failure).toMatch(/far.test.js: adds failed/);
  expect((await prove(FIX)).proofs.get('A')).toMatchObject({
    evidence: 'reproduced',
    suite: {
      scope: 'whole',
      counts: { passed: 1, failed: 1 },
      failedOnBase: { count: 1, names: ['test/cart.test.js: calls home'] },
    },
  });
});

test('a test-command that cannot fail hides no broken test', async () => {
  const { prove } = await open({}, { commands: { testCommand: 'node --test || true' } });

  expect((await prove(BREAKS)).failure).toMatch(/adds failed/);
});

test('with exit codes alone, a failing suite is compared file by file, when combined too', async () => {
  const { prove, prover } = await open(
    { 'package.json': manifest('lab'), 'test/a.test.js': spec('shop', OFFLINE) },
    { tools: { lab: QUIET } },
  );

  const { proofs, tests } = await prove(FIX);
  const together = await prover.proveTogether('all', toPatch(BREAKS), [tests]);

  expect(proofs.get('A')).toMatchObject({
    evidence: 'reproduced',
    suite: { failedOnBase: { count: 1, names: ['test/a.test.js'] } },
  });
  expect(together.failure).toMatch(/do not pass with the patch[^]+cart.test.js/);
});

test('a failing file near the patch that names no test leaves no proof', async () => {
  const files = {
    'package.json': manifest('lab'),
    'test/cart.test.js': spec('cart', ADDS, OFFLINE),
  };
  const strict = await open(files, { tools: { lab: QUIET } });
  const lenient = await open(files, { tools: { lab: QUIET }, goesOnWithoutTests: true });

  expect(await strict.prove(BREAKS)).toEqual(NO_PROOF);
  expect(await strict.prover.proveTogether('all', toPatch(BREAKS), [])).toEqual(NO_PROOF);
  expect((await lenient.prove(BREAKS)).proofs.get('A').evidence).toBe('untested');
});

test('a runner that speaks TAP is compared test by test within a failing file', async () => {
  const ava = `[ "$1" = --tap ] && exec node --test-reporter=tap "$3"\n${QUIET}`;
  const { prove } = await open(
    { 'package.json': manifest('ava'), 'test/cart.test.js': spec('cart', ADDS, OFFLINE) },
    { tools: { ava } },
  );

  expect((await prove(BREAKS)).failure).toMatch(/cart.test.js: adds failed/);
  expect((await prove(FIX)).proofs.get('A').evidence).toBe('reproduced');
});

test.each([
  ['do not load', { 'test/cart.test.js': `require('absent');\n${spec('cart', ADDS)}` }, FIX],
  [
    'have no runner',
    { 'lib/tax.c': 'int tax = 1;\n', 'lib/tax_test.c': '' },
    { ...FIX, 'lib/tax.c': 'int tax = 2;\n' },
  ],
])('where the tests of a changed file %s, there is no proof', async (_, files, patch) => {
  const { prove } = await open({ ...files, 'test/other.test.js': spec('cart', ADDS) });

  expect(await prove(patch)).toEqual(NO_PROOF);
});

test('a slow script that passes vouches for near tests that only it can run', async () => {
  const { prove } = await open(
    {
      'package.json': manifest('READY=1 sh all.sh'),
      'all.sh': 'node test/cart.test.js\n',
      'test/cart.test.js': `if (!process.env.READY) throw new Error();\n${spec('cart', ADDS)}`,
    },
    { slowAfterMs: 0 },
  );

  expect((await prove(FIX)).proofs.get('A').evidence).toBe('reproduced');
  expect((await prove(BREAKS)).failure).toMatch(/do not pass with the patch/);
});

test('tests near the crash that never end are a problem of the environment', async () => {
  const hangs = spec('cart', "test('waits', () => { for (;;); });");
  const { dir } = SampleRepository.create({ ...BASE, 'test/cart.test.js': hangs });

  const { environment } = await openProverIn(dir, { focus: ['src/cart.js'], baseTimeoutMs: 700 });

  expect(environment.problemNear('src/cart.js')).toMatch(/do not end.*test-timeout/);
});

test('a patch that changes dependencies is untested, and one to another key is proved', async () => {
  const { prove } = await open({});
  const withManifest = (more) => ({ ...FIX, 'package.json': manifest('node --test', more) });

  const bumped = await prove(withManifest({ dependencies: { money: '2' } }));
  const locked = await prove({ ...FIX, 'api/uv.lock': 'version = 1\n' });
  const described = await prove(withManifest({ description: 'A shop' }));

  for (const { proofs, tests } of [bumped, locked]) {
    expect(proofs.get('A')).toMatchObject({ evidence: 'untested', suite: null });
    expect(tests.needsInstall).toBe(true);
  }
  expect(described.proofs.get('A').evidence).toBe('reproduced');
});
