import { execFileSync } from 'node:child_process';
import { bubblewrap } from '@bugbot/sandbox';
import { SampleRepository, startPostgres, temporaryFolder } from '@bugbot/testkit';
import { test } from '@jest/globals';
import { expectReproduced } from '../../../testing/expect-reproduced.js';

const sh = (cwd, script, options) =>
  execFileSync('sh', ['-ec', script], { cwd, stdio: 'pipe', encoding: 'utf8', ...options });

test('a suite reaches PostgreSQL through a forwarded port and a passed variable', async () => {
  const code = (value) => `import pg from 'pg';
export async function price(id) {
  const client = new pg.Client(process.env.DATABASE_URL);
  await client.connect();
  const sql = 'select 5 as price where $1 = 1';
  const { rows } = await client.query(sql, [id]).finally(() => client.end());
  return ${value};
}\n`;
  const spec = (id, price) =>
    `import assert from 'node:assert';\nimport test from 'node:test';\nimport { price } from '../price.js';\ntest('is ${price}', async () => assert.strictEqual(await price(${id}), ${price}));\n`;
  const manifest = { scripts: { test: 'node --test' }, dependencies: { pg: '^8' } };
  const { dir } = SampleRepository.create({
    'package.json': JSON.stringify({ type: 'module', ...manifest }),
    'price.js': code('rows[0].price'),
    'test/known.test.js': spec(1, 5),
  });
  const bug = {
    crash: [
      'TypeError',
      "Cannot read properties of undefined (reading 'price')",
      'price.js',
      'price',
    ],
    fix: { 'price.js': code('rows[0]?.price ?? null'), 'test/unknown.test.js': spec(2, null) },
  };
  const { port, url, stop } = await startPostgres();

  await expectReproduced(dir, bug, {
    env: { DATABASE_URL: url },
    openSandbox: (given) =>
      bubblewrap({ ...given, forwardPorts: [port], passEnv: ['DATABASE_URL'] }),
  }).finally(stop);
});

test("a Go panic is reproduced, with a private module from the user's cache", async () => {
  const module = 'example.invalid/money';
  const proxy = temporaryFolder({
    [`${module}@v1.0.0/money.go`]: 'package money\nconst Zero = 0\n',
    [`${module}/@v/v1.0.0.mod`]: `module ${module}\n`,
    [`${module}/@v/v1.0.0.info`]: '{"Version":"v1.0.0"}',
  });
  const file = `${module}@v1.0.0/money.go`;
  sh(
    proxy,
    `python3 -c "import zipfile as z; z.ZipFile('${module}/@v/v1.0.0.zip', 'w').write('${file}')"`,
  );
  const code = (guard = '') =>
    `package shop\nimport "${module}"\nfunc First(a []int) int {\n${guard}\nreturn a[0] + money.Zero\n}\n`;
  const spec = (items, first) =>
    `package shop\nimport "testing"\nfunc TestIs${first}(t *testing.T) {\nif First(${items}) != ${first} { t.Fatal("wrong") }\n}\n`;
  const repository = SampleRepository.create({
    'go.mod': `module example.invalid/shop\n\ngo 1.19\n\nrequire ${module} v1.0.0\n`,
    'cart.go': code(),
    'cart_test.go': spec('[]int{3}', 3),
  });
  const env = { GOMODCACHE: temporaryFolder(), GOPROXY: 'off', GOSUMDB: 'off' };
  sh(repository.dir, 'go mod tidy -modcacherw', {
    env: { ...process.env, ...env, GOPROXY: `file://${proxy}` },
  });
  repository.commit('Lock');
  const bug = {
    crash: [
      'runtime.boundsError',
      'runtime error: index out of range [0] with length 0',
      'cart.go',
      'First',
    ],
    fix: { 'cart.go': code('if len(a) == 0 { return 0 }'), 'empty_test.go': spec('nil', 0) },
  };

  await expectReproduced(repository.dir, bug, { env });
});

test('PHPUnit reproduces a crash through test-file-command and test-report', async () => {
  const code = (guard = '') =>
    `<?php\nfunction average($sum, $count) {\n  return ${guard}intdiv($sum, $count);\n}\n`;
  const spec = (name, count, mean) =>
    `<?php require_once 'src/cart.php';\nclass ${name} extends PHPUnit\\Framework\\TestCase {\n  function testAverage() { $this->assertSame(${mean}, average(4, ${count})); }\n}\n`;
  const { dir } = SampleRepository.create({
    'src/cart.php': code(),
    'tests/CartTest.php': spec('CartTest', 2, 2),
  });
  const bug = {
    crash: ['DivisionByZeroError', 'Division by zero', 'src/cart.php', 'average'],
    fix: {
      'src/cart.php': code('$count === 0 ? 0 : '),
      'tests/EmptyTest.php': spec('EmptyTest', 0, 0),
    },
  };
  const phpunit = 'phpunit --log-junit junit.xml';
  const commands = {
    testCommand: `${phpunit} tests`,
    testFileCommand: `${phpunit} --filter {names:|} tests`,
    testReport: 'junit.xml',
  };

  await expectReproduced(dir, bug, { commands });
});
