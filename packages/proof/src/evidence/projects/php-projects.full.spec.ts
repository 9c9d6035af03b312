import { execFileSync } from 'node:child_process';
import process from 'node:process';
import { bubblewrap, noSandbox } from '@bugbot/sandbox';
import { SampleRepository, temporaryFolder } from '@bugbot/testkit';
import { describe, expect, test } from '@jest/globals';
import { openProverIn } from '../../../testing/open-prover.js';
import { openTestRuns, resultsOf, throwsOf } from '../../../testing/run-tests.js';

const testCase = (name, body) =>
  `<?php\nclass ${name} extends PHPUnit\\Framework\\TestCase {\n${body}\n}\n`;

const CART = `<?php declare(strict_types=1);\r
namespace Shop;\r
use function Other\\{a, b};\r
interface Priced { function price(): int; }\r
class Cart {\r
  static function show(int $count) {\r
    try { $text = "{$count} }"; return intdiv(4, $count); } catch (\\Error) { return 500; }\r
  }\r
  static function average(int $count) { return 4 % $count; }\r
  static function line() { yield (function () { return __LINE__; })(); }\r
  static function first(array $items) { return $items['first']; }\r
  static function grow() { ini_set('memory_limit', '64M'); return str_repeat('x', 1 << 28); }\r
}\r
`;

test('PHPUnit gives each test its file and what it threw, and the checkout stays as it was', async () => {
  const { dir } = SampleRepository.create({
    'my shop/phpunit.xml.dist': `<phpunit bootstrap="src/Cart.php" stopOnFailure="true" failOnWarning="true">
<testsuites><testsuite name="all"><directory>tests/unit</directory></testsuite></testsuites></phpunit>`,
    'my shop/src/Cart.php': CART,
    'my shop/tests/BaseTest.php': `<?php\nabstract class BaseTest extends PHPUnit\\Framework\\TestCase {
  function testLine() { $this->assertSame(10, Shop\\Cart::line()->current()); }\n}`,
    'my shop/tests/unit/OldTest.php': `<?php require_once __DIR__ . '/../BaseTest.php';\nclass OldTest extends BaseTest {}`,
  });
  const at = (name) => `my shop/tests/${name}Test.php`;
  const [added, old] = [at('New'), at('unit/Old')];
  const { run, shell } = await openTestRuns(dir, {
    [added]: testCase(
      'NewTest',
      `static function counts() { return ['none' => [0], 'two' => [2]]; }
/** @dataProvider counts */
#[PHPUnit\\Framework\\Attributes\\DataProvider('counts')]
function testShow($count) { $this->assertSame($count, Shop\\Cart::show($count)); }
/** @runInSeparateProcess */
#[PHPUnit\\Framework\\Attributes\\RunInSeparateProcess]
function testAlone() { $this->assertSame(0, Shop\\Cart::show(0)); }
function testWarning() { $this->assertNull(Shop\\Cart::first([])); }
function testLater() { $this->markTestSkipped(); }
function testMemory() { Shop\\Cart::grow(); }`,
    ),
    [at("it's/Broken")]: '<?php class {',
    [at('Provider')]: testCase(
      'ProviderTest',
      `static function rows() { return [[Shop\\Cart::average(0)]]; }
/** @dataProvider rows */
#[PHPUnit\\Framework\\Attributes\\DataProvider('rows')]
function testRow($row) { $this->assertSame(0, $row); }`,
    ),
    [at('Slow')]: testCase('SlowTest', 'function testSlow() { sleep(60); }'),
  });
  const watch = ['my shop/src/Cart.php'];

  const red = await run([at("it's/Broken"), at('Provider'), added, at('Base'), old], watch);

  expect(resultsOf(red)).toEqual([
    `${added}: NewTest > testAlone failed`,
    `${added}: NewTest > testLater skipped`,
    `${added}: NewTest > testMemory failed`,
    `${added}: NewTest > testShow with data set "none" failed`,
    `${added}: NewTest > testShow with data set "two" passed`,
    `${added}: NewTest > testWarning failed`,
    `${old}: OldTest > testLine passed`,
  ]);
  expect(throwsOf(red)).toEqual([
    `${added}: NewTest > testAlone DivisionByZeroError`,
    `${added}: NewTest > testMemory FatalErrorException`,
    `${added}: NewTest > testShow with data set "none" DivisionByZeroError`,
    `${added}: NewTest > testWarning ErrorException`,
    `${at('Provider')}: null DivisionByZeroError`,
  ]);
  expect(red.thrown.find(({ types }) => types[0] === 'ErrorException')).toMatchObject({
    message: 'Warning: Undefined array key "first"',
    frames: [{ file: watch[0], function: 'first' }, { file: added }],
  });
  expect(red.unloaded).toEqual([
    { file: at("it's/Broken"), message: expect.stringMatching(/syntax error/) },
    { file: at('Provider'), message: expect.stringMatching(/Modulo by zero/) },
  ]);
  expect(await run(null)).toMatchObject({ exitCode: 0, tests: [{ file: old, status: 'passed' }] });
  expect(await run([at('Slow')], watch, 1000)).toMatchObject({ timedOut: true });
  expect((await shell(`cat '${watch[0]}'; find . -name '.bugbot*'`)).output).toBe(CART);
});

describe.each([
  ['installed by set-up', false, bubblewrap],
  ["borrowed from the user's checkout", true, bubblewrap],
  ['copied with no sandbox', true, noSandbox],
])('with a vendor folder that is %s', (_, isInstalled, openSandbox) => {
  test('a caught crash is reproduced, and the class map learns of a new class', async () => {
    const kernel = `<?php namespace Acme;
class Kernel { static function handle($action) { try { return $action(); } catch (\\Throwable $e) { return 500; } } }`;
    const composer = {
      repositories: [{ 'packagist.org': false }, { type: 'path', url: 'packages/kernel' }],
      require: { 'acme/kernel': '1.0.0', 'ext-absent': '*' },
      autoload: { classmap: ['src'] },
    };
    const code = (value) =>
      `<?php class Cart { static function average($count) { return ${value}; } }`;
    const spec = (name, count) =>
      testCase(
        name,
        `function testAverage() { $this->assertSame(${count}, Acme\\Kernel::handle(fn () => Cart::average(${count}))); }`,
      );
    const { dir } = SampleRepository.create({
      '.gitignore': 'vendor\ncomposer.lock\n',
      'composer.json': JSON.stringify(composer),
      'packages/kernel/composer.json': `{"name":"acme/kernel","version":"1.0.0","autoload":{"psr-4":{"Acme\\\\":""}}}`,
      'packages/kernel/Kernel.php': kernel,
      'src/cart.php': code('intdiv(4, $count)'),
      'tests/CartTest.php': spec('CartTest', 2),
    });
    const env = { PATH: process.env.PATH, HOME: temporaryFolder() };
    const install = ['install', '--no-interaction', '--ignore-platform-reqs'];
    if (isInstalled) execFileSync('composer', install, { cwd: dir, env, stdio: 'pipe' });
    const frames = [{ path: 'src/cart.php', function: 'intdiv' }];
    const exceptions = [{ type: 'DivisionByZeroError', value: 'Division by zero', frames }];
    const fix = {
      'src/cart.php': code('Ratio::of(4, $count)'),
      'src/more.php':
        '<?php class Ratio { static function of($a, $b) { return $b ? intdiv($a, $b) : 0; } }',
      'tests/EmptyTest.php': spec('EmptyTest', 0),
    };
    const { prove, outputs } = await openProverIn(dir, { openSandbox });

    const { failure, proofs } = await prove(fix, {
      crashes: new Map([['A', { exceptions }]]),
      testFiles: ['tests/EmptyTest.php'],
    });

    expect(failure).toBeUndefined();
    expect(proofs.get('A')).toMatchObject({ evidence: 'reproduced', caveats: [] });
    expect(outputs.includes('set-up')).toBe(!isInstalled);
  });
});
