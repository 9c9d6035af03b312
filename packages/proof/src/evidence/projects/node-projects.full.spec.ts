import { execFileSync } from 'node:child_process';
import { SampleRepository, temporaryFolder, writeFiles } from '@bugbot/testkit';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { expectReproduced } from '../../../testing/expect-reproduced.js';
import { openProverIn } from '../../../testing/open-prover.js';

const json = JSON.stringify;
const SUM = 'items.reduce((sum, item) => sum + item';
const cart = (start = '') =>
  `export function total(items: number[]): number {\n  return ${SUM}${start});\n}\n`;
const crashIn = (file) => [
  'TypeError',
  'Reduce of empty array with no initial value',
  file,
  'total',
];
const sh = (cwd, script) => execFileSync('sh', ['-ec', script], { cwd, stdio: 'pipe' });

/** Lockfiles name a registry, so they are made here. */
function installed(files, install) {
  const repository = SampleRepository.create({
    '.gitignore': 'node_modules\ndist\n.yarn\n.pnp.*\n',
    ...files,
  });
  sh(repository.dir, install);
  repository.commit('Lock');
  return repository;
}

function cloneOf(repository) {
  const dir = temporaryFolder();
  repository.git('clone', '--quiet', '.', dir);
  return dir;
}

describe('a pnpm workspace whose vitest tests load the ignored build of another package', () => {
  const spec = (items, sum) =>
    `import { total } from '@shop/cart';\nimport { expect, test } from 'vitest';\ntest('is ${sum}', () => { expect(total(${items})).toBe(${sum}); });\n`;
  const bug = {
    crash: crashIn('packages/cart/src/index.ts'),
    fix: {
      'packages/cart/src/index.ts': cart(', 0'),
      'packages/web/empty.test.ts': spec('[]', 0),
    },
  };
  let repository;
  beforeAll(() => {
    const files = {
      'package.json': json({ private: true, scripts: { test: 'pnpm -r test' } }),
      'pnpm-workspace.yaml': "packages:\n  - 'packages/*'\n",
      'packages/cart/package.json': json({
        ...{ name: '@shop/cart', type: 'module', exports: './dist/index.js' },
        scripts: { build: 'tsc' },
        devDependencies: { typescript: '5.9.3' },
      }),
      'packages/cart/tsconfig.json': json({
        compilerOptions: { outDir: 'dist', module: 'nodenext', lib: ['es2022'] },
        include: ['src'],
      }),
      'packages/cart/src/index.ts': cart(),
      'packages/web/package.json': json({
        ...{ name: '@shop/web', type: 'module', scripts: { test: 'vitest run' } },
        devDependencies: { '@shop/cart': 'workspace:*', vitest: '3.2.4', vite: '^6' },
      }),
      'packages/web/sum.test.ts': spec('[1, 2]', 3),
    };
    repository = installed(files, 'npx --yes pnpm@10 install --no-frozen-lockfile');
  });

  test('is installed from its lockfile', async () => {
    expect(await expectReproduced(cloneOf(repository), bug)).toContain('set-up');
  });

  test("borrows the user's install, and leaves their checkout as it was", async () => {
    writeFiles(repository.dir, {
      'node_modules/only-here/index.js': '',
      'node_modules/only-here/package.json': '{}',
    });
    const fix = {
      ...bug.fix,
      'packages/web/empty.test.ts': `import 'only-here';\n${spec('[]', 0)}`,
    };
    const before = repository.git('status', '--short', '--ignored');

    await expectReproduced(repository.dir, { ...bug, fix });

    expect(repository.git('status', '--short', '--ignored')).toBe(before);
  });
});

test('jest with TypeScript runs on the read-only node_modules of npm', async () => {
  const spec = (items, sum) =>
    `import { expect, test } from '@jest/globals';\nimport { total } from './cart';\ntest('is ${sum}', () => { expect(total(${items})).toBe(${sum}); });\n`;
  const files = {
    'package.json': json({
      scripts: { test: 'jest' },
      jest: { preset: 'ts-jest' },
      devDependencies: { jest: '29.7.0', 'ts-jest': '^29', typescript: '5.9.3' },
    }),
    'tsconfig.json': json({
      compilerOptions: { esModuleInterop: true, isolatedModules: true, target: 'es2022' },
    }),
    'src/cart.ts': cart(),
    'src/sum.test.ts': spec('[1, 2]', 3),
  };
  const { dir } = installed(files, 'npm install --package-lock-only --no-audit');
  const fix = { 'src/cart.ts': cart(', 0'), 'src/empty.test.ts': spec('[]', 0) };

  expect(await expectReproduced(dir, { fix, crash: crashIn('src/cart.ts') })).toContain('set-up');
});

test.each([
  ['Yarn classic', '', 'yarn@1 yarn install --registry "$(npm config get registry)"'],
  ["Yarn's Plug'n'Play, in a subfolder", 'web/', '@yarnpkg/cli-dist@4 yarn install --no-immutable'],
])('mocha is installed with %s', async (_, at, install) => {
  const code = (start = '') =>
    `exports.total = function total(items) { return ${SUM}${start}); };\n`;
  const spec = (items, sum) =>
    `const assert = require('node:assert');\nconst { total } = require('../cart');\nit('is ${sum}', () => { assert.equal(total(${items}), ${sum}); });\n`;
  const registry = String(sh('.', 'npm config get registry')).trim().replace(/\/$/, '');
  const files = {
    [`${at}package.json`]: json({
      scripts: { test: 'mocha' },
      devDependencies: { mocha: '10.8.2' },
    }),
    [`${at}.yarnrc.yml`]: `enableTelemetry: false\nnpmRegistryServer: ${json(registry)}\n`,
    [`${at}cart.js`]: code(),
    [`${at}test/sum.js`]: spec('[1, 2]', 3),
  };
  const dir = cloneOf(installed(files, `cd ./${at} && npx --yes --package ${install}`));
  const fix = { [`${at}cart.js`]: code(', 0'), [`${at}test/empty.js`]: spec('[]', 0) };

  expect(await expectReproduced(dir, { fix, crash: crashIn(`${at}cart.js`) })).toContain('set-up');
});

test('mocha 3 runs every test, though its mocha.opts says to bail', async () => {
  const code = (start = '') =>
    `exports.total = function total(items) { return ${SUM}${start}); };\n`;
  const head = "const assert = require('node:assert');\nconst { total } = require('../cart');\n";
  const { dir } = SampleRepository.create({
    '.gitignore': 'node_modules\n',
    'package.json': json({ scripts: { test: 'mocha' }, devDependencies: { mocha: '^3.5.3' } }),
    'cart.js': code(),
    'test/mocha.opts': '--bail\n',
    'test/sum.js': `${head}it('sums', () => { assert.equal(total([1, 2]), 3); });\n`,
  });
  const fix = {
    'cart.js': code(', 0'),
    'test/empty.js': `${head}describe('empty', () => {
  it('starts at 0', () => { assert.match(String(total), /, 0/); });
  it('is 0', () => { assert.equal(total([]), 0); });
});\n`,
  };

  expect(await expectReproduced(dir, { fix, crash: crashIn('cart.js') })).toContain('set-up');
});

describe('a project with no lockfile', () => {
  const code = (start = '') => `export function total(items) { return ${SUM}${start}); }\n`;
  const head = "import { total } from '../cart.js';\n";
  const project = (manifest, spec) =>
    SampleRepository.create({
      '.gitignore': 'node_modules\n',
      'package.json': json({ type: 'module', ...manifest }),
      'cart.js': code(),
      'test/sum.js': spec('[1, 2]', 3),
    }).dir;
  const fixOf = (spec) => ({ 'cart.js': code(', 0'), 'test/empty.js': spec('[]', 0) });
  const jasmine = (items, sum) =>
    `${head}describe('cart', () => { it('is ${sum}', () => { expect(total(${items})).toBe(${sum}); }); });\n`;
  const withJasmine = { devDependencies: { jasmine: '5' } };

  test('jasmine reports test by test', async () => {
    const dir = project({ ...withJasmine, scripts: { test: "jasmine 'test/*.js'" } }, jasmine);

    await expectReproduced(dir, { fix: fixOf(jasmine), crash: crashIn('cart.js') });
  });

  test('a failing prepare script leaves the tests their dependencies', async () => {
    const scripts = { test: "jasmine 'test/*.js'", prepare: 'exit 7' };
    const { prove } = await openProverIn(project({ ...withJasmine, scripts }, jasmine));

    const { proofs } = await prove(fixOf(jasmine), {
      crashes: new Map([['A', { exceptions: [] }]]),
      testFiles: ['test/empty.js'],
    });

    expect(proofs.get('A')).toMatchObject({ suite: { counts: { passed: 1 } } });
  });
});

test('tape, which has no adapter, proves a fix by its exit code', async () => {
  const source = (start = '') => `exports.total = (items) => ${SUM}${start});\n`;
  const spec = (items, sum) =>
    `require('tape')('sums', async (t) => t.equal(require('../cart').total(${items}), ${sum}));\n`;
  const { dir } = SampleRepository.create({
    'package.json': json({ scripts: { test: "tape 'test/*.js'" }, devDependencies: { tape: '5' } }),
    'cart.js': source(),
    'test/sum.js': spec('[1, 2]', 3),
  });
  const { prove } = await openProverIn(dir);

  const { proofs } = await prove(
    { 'cart.js': source(', 0'), 'test/empty.js': spec('[]', 0) },
    { crashes: new Map([['A', { exceptions: [] }]]), testFiles: ['test/empty.js'] },
  );

  expect(proofs.get('A')).toMatchObject({
    evidence: 'tested',
    test: { command: "npx -c 'tape ./test/empty.js'" },
    caveats: [expect.stringContaining('exit codes')],
  });
});
