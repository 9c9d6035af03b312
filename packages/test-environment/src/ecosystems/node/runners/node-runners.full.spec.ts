import { mkdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { bubblewrap } from '@bugbot/sandbox';
import { removeTemporaryFolders, temporaryFolder, WORKSPACE } from '@bugbot/testkit';
import type { TestRequest, TestRunner } from '../../../runners/test-runner.js';
import { nodeRunners } from './node-runners.js';

type Texts = Record<string, string>;

afterAll(removeTemporaryFolders);

const manifest = (test: string) => JSON.stringify({ scripts: { test } });

function detect(texts: Texts) {
  return nodeRunners({ files: Object.keys(texts), read: async (file) => texts[file] ?? null });
}

async function run(texts: Texts, request: Partial<TestRequest>) {
  const [runner] = await detect(texts);
  return runWith(runner, texts, request);
}

async function runWith(runner: TestRunner, texts: Texts, request: Partial<TestRequest>) {
  const checkout = temporaryFolder(texts);
  const modules = path.join(WORKSPACE, 'node_modules');
  mkdirSync(path.join(checkout, 'node_modules'));
  for (const name of ['.bin', 'express', 'tsx', 'vitest'])
    symlinkSync(path.join(modules, name), path.join(checkout, 'node_modules', name));
  const sandbox = await bubblewrap({
    env: process.env,
    workdir: checkout,
    scratch: temporaryFolder(),
  });
  const box = await sandbox.open({ checkout, readable: [modules] });
  const { signal } = new AbortController();
  try {
    return await runner.run(box, { files: null, watch: [], timeoutMs: 60_000, signal, ...request });
  } finally {
    await box.close();
  }
}

const CART = 'exports.total = async function total(cart) { await 0; return cart.items.length; };';

describe.each([
  ['node --test', "const { describe, it, before: setUp } = require('node:test');"],
  ['jest --coverage --bail', 'const setUp = beforeAll;'],
  ['vitest --globals --watch', 'const setUp = beforeAll;'],
  ['mocha --recursive -R dot', 'const setUp = before;'],
])('%s', (script, head) => {
  const odd = 'test/[id]/(é shop)/a.test.js';
  const texts = {
    'package.json': manifest(script),
    'src/cart.js': CART,
    [odd]: `${head} const { total } = require('../../../src/cart.js');
      describe('cart', () => {
        it('hides', () => total({}).catch(() => {}));
        it('fails', () => { throw new Error('boom'); });
        it.skip('waits', () => {});
      });`,
    '-b.test.js': `${head} it('dash', () => {});`,
    'test/broken.test.js': "require('./absent.js');",
  };

  it('reports the chosen files test by test, and a rejection that was caught', async () => {
    const ran = await run(texts, { files: [odd, '-b.test.js'], watch: ['src/cart.js'] });
    expect(ran.tests?.map(({ file, name, status }) => [name, status, file]).sort()).toEqual([
      ['cart > fails', 'failed', odd],
      ['cart > hides', 'passed', odd],
      ['cart > waits', 'skipped', odd],
      ['dash', 'passed', '-b.test.js'],
    ]);
    expect(ran.thrown?.[0]?.types).toEqual(['TypeError']);
    expect(ran.thrown?.[0]?.frames[0]).toEqual({ file: 'src/cart.js', function: 'total' });
  }, 60_000);

  it('names the test that each throw happened in', async () => {
    const file = 'test/during.test.js';
    const hooks = script.startsWith('node') ? "const { beforeEach } = require('node:test');" : '';
    const during = `${head} ${hooks} const { size } = require('../src/size.js');
      const crash = (where) => { try { size(where); } catch {} };
      const later = (where) => new Promise((done) => setTimeout(() => done(crash(where)), 5));
      crash('loading');
      let serve;
      describe('a', () => {
        setUp(() => { crash('once'); new Promise((done) => (serve = done)).then(crash); });
        it('first', () => crash('same'));
        it('second', () => crash('same'));
        it('quiet', () => {});
        it('waits', () => later('timer'));
        it('asks', async () => { serve('served'); await new Promise((done) => setTimeout(done, 5)); });
        describe('b', () => {
          setUp(() => crash('between'));
          beforeEach(() => crash('each'));
          it('inner', () => {});
        });
      });`;
    const size = 'exports.size = function size(where) { throw new Error(where); };';
    const ran = await run(
      { ...texts, [file]: during, 'src/size.js': size },
      { files: [file, '-b.test.js'], watch: ['src/size.js'] },
    );
    expect(ran.thrown?.map(({ message, during }) => [message, during.name, during.file])).toEqual([
      ['loading', null, file],
      ['once', null, file],
      ['same', 'a > first', file],
      ['same', 'a > second', file],
      ['timer', 'a > waits', file],
      ['served', 'a > asks', file],
      ['between', null, file],
      ['each', 'a > b > inner', file],
    ]);
  }, 60_000);

  it('invents no test for a file that does not load', async () => {
    expect(await run(texts, { files: ['test/broken.test.js'] })).toMatchObject({
      tests: [],
      unloaded: [{ file: 'test/broken.test.js', message: expect.stringContaining('absent.js') }],
    });
  }, 60_000);
});

it('tells an empty file, a todo and a failing hook apart under node:test', async () => {
  const ran = await run(
    {
      'package.json': manifest('node --test'),
      'empty.test.js': '',
      'a.test.js': `const { describe, it, before } = require('node:test');
        it.todo('later', () => { throw new Error('not yet'); });
        describe('db', () => { before(() => { throw new Error('no db'); }); it('reads', () => {}); });`,
    },
    {},
  );
  expect(ran.tests).toMatchObject([
    { name: 'later', status: 'skipped' },
    { name: 'db > reads', status: 'failed', failure: expect.stringContaining('no db') },
  ]);
});

it('tells subtests and concurrent tests apart under node:test', async () => {
  const ran = await run(
    {
      'package.json': manifest('node --test'),
      'cart.js': CART,
      'a.test.js': `const { total } = require('./cart.js');
        const wait = (ms) => new Promise((done) => setTimeout(done, ms));
        require('node:test')('outer', { concurrency: true }, (t) => Promise.all([
          t.test('throws', () => wait(5).then(() => total({})).catch(() => {})),
          t.test('waits', () => wait(50)),
        ]));`,
    },
    { watch: ['cart.js'] },
  );
  expect(ran.thrown?.map(({ during }) => during)).toEqual([
    { file: 'a.test.js', name: 'outer > throws' },
  ]);
});

it('takes a file whose beforeAll throws under vitest for one that did not load', async () => {
  const ran = await run(
    {
      'package.json': manifest('vitest --globals'),
      'cart.js': CART,
      'a.test.js': "beforeAll(() => require('./cart.js').total({})); it('reads', () => {});",
    },
    { watch: ['cart.js'] },
  );
  expect(ran.unloaded).toMatchObject([{ file: 'a.test.js' }]);
  expect(ran.thrown?.[0]?.during).toEqual({ file: 'a.test.js', name: null });
}, 60_000);

it('reads a stack overflow from the failure, and counts a pass on retry as failed', async () => {
  const ran = await run(
    {
      'package.json': manifest('mocha --retries 1'),
      'deep.js': 'exports.deep = function deep() { return 1 + deep(); };',
      'test/a.js': `let tries = 0;
        it('overflows', () => require('../deep.js').deep());
        it('wavers', () => require('node:assert').ok(tries++));`,
    },
    { watch: ['deep.js'] },
  );
  expect(ran.tests?.map(({ status }) => status)).toEqual(['failed', 'failed']);
  expect(ran.tests?.map(({ flaky }) => flaky)).toEqual([undefined, true]);
  expect(ran.thrown).toMatchObject([
    { types: ['RangeError'], during: { file: 'test/a.js', name: 'overflows' } },
  ]);
  expect(ran.thrown?.[0]?.frames[0]).toEqual({ file: 'deep.js', function: 'deep' });
});

it.each([
  ['jest', 'jest.retryTimes(1);'],
  ['vitest --globals --retry=1', ''],
])(
  'marks a pass on retry under %s as flaky',
  async (script, setUp) => {
    const text = `${setUp} let tries = 0; it('wavers', () => { expect(tries++).toBe(1); });`;
    const ran = await run({ 'package.json': manifest(script), 'a.test.js': text }, {});
    expect(ran.tests).toMatchObject([{ status: 'failed', flaky: true }]);
  },
  60_000,
);

it('watches a script that no adapter knows, and runs no linter with it', async () => {
  const scripts = {
    pretest: 'npm run lint',
    test: 'node test/all.js 2>/dev/null',
    lint: 'if true; then exit 9; fi',
  };
  const [runner] = await detect({ 'package.json': JSON.stringify({ scripts }) });
  const texts = { 'cart.js': CART, 'test/all.js': "require('../cart.js').total({});" };
  expect(await runWith(runner, texts, { watch: ['cart.js'] })).toMatchObject({
    exitCode: 1,
    tests: null,
    thrown: [{ types: ['TypeError'], during: { file: 'test/all.js', name: null } }],
  });
});

it('ends a test that hangs', async () => {
  const ran = await run({ 'a.test.js': 'for (;;);' }, { files: ['a.test.js'], timeoutMs: 500 });
  expect(ran.timedOut).toBe(true);
});

it('sees the crash behind the 500 of an express app', async () => {
  const ran = await run(
    {
      'package.json': manifest('node --test'),
      'app.js': `module.exports = require('express')().get('/', function show() { JSON.parse('{'); });`,
      'app.test.js': `require('node:test')('answers', async (t) => {
        const server = require('./app.js').listen(0, '127.0.0.1');
        t.after(() => server.close());
        await require('node:events').once(server, 'listening');
        const { status } = await fetch('http://127.0.0.1:' + server.address().port);
        require('node:assert').equal(status, 200);
      });`,
    },
    { watch: ['app.js'] },
  );
  expect(ran.tests?.[0]?.failure).toContain('500');
  expect(ran.thrown?.find(({ types }) => types.includes('SyntaxError'))).toMatchObject({
    frames: [{ file: 'app.js', function: 'show' }],
  });
}, 60_000);

it.each([
  ['node --import tsx --test src/*.test.ts', 'node:test'],
  ['vitest --pool threads', 'vitest'],
  ['tsc && node --test dist/*.test.js', 'node:test'],
])(
  'attributes a crash to its TypeScript source under %s',
  async (script, from) => {
    const ran = await run(
      {
        'package.json': manifest(script),
        'tsconfig.json': `{"compilerOptions": {"outDir": "dist", "rootDir": "src", "module": "nodenext", "noCheck": true, "types": []}, "include": ["src"]}`,
        'src/pay.ts': `class Declined extends Error {}
        export function pay(): void { throw new Declined('no'); }`,
        'src/pay.test.ts': `import { test } from '${from}'; import { pay } from './pay.js'; test('pays', () => pay());`,
      },
      { files: ['src/pay.test.ts'], watch: ['src/pay.ts'] },
    );
    expect(ran.unloaded).toEqual([]);
    expect(ran.tests).toMatchObject([{ file: 'src/pay.test.ts', status: 'failed' }]);
    expect(ran.thrown?.[0]?.types).toEqual(['Error', 'Declined']);
    expect(ran.thrown?.[0]?.frames[0]).toEqual({ file: 'src/pay.ts', function: 'pay' });
  },
  60_000,
);
