import { existsSync, readdirSync } from 'node:fs';
import { bubblewrap } from '@bugbot/sandbox';
import { temporaryFolder } from '@bugbot/testkit';
import { afterEach, describe, expect, it } from '@jest/globals';
import { detectRunners } from './detect-runners.js';

const { signal } = new AbortController();
const boxes = [];
afterEach(() => Promise.all(boxes.splice(0).map((box) => box.close())));

const detect = (files, commands = {}) =>
  detectRunners({ files: Object.keys(files), read: async (file) => files[file] ?? null }, commands);

async function open(files, commands) {
  const checkout = temporaryFolder(files);
  const folders = { scratch: temporaryFolder(), workdir: temporaryFolder() };
  const sandbox = await bubblewrap({ ...folders, env: { PATH: process.env.PATH } });
  const box = await sandbox.open({ checkout });
  boxes.push(box);
  const [runner] = await detect(files, commands);
  const run = (selected = null, watch = []) =>
    runner.run(box, { files: selected, watch, timeoutMs: 60_000, signal });
  return { runner, box, checkout, run };
}

const statuses = ({ tests }) => Object.fromEntries(tests.map((test) => [test.name, test.status]));

describe('detection', () => {
  const MONOREPO = {
    'go.mod': '\uFEFFmodule example.com/shop\r\n',
    'main.go': '',
    'testdata/go.mod': 'module sample',
    'scripts/release.py': '',
    'api/pyproject.toml': '',
    'api/tests/requirements.txt': '',
    'api/tests/test_cart.py': '',
    'api/my plugin/setup.py': '',
    'api/my plugin/test_plugin.py': '',
  };

  it('finds each project once, deepest first', async () => {
    expect((await detect(MONOREPO)).map((runner) => runner.command(null))).toEqual([
      "(cd 'api/my plugin' && python3 -m pytest)",
      "(cd api && python3 -m pytest '--ignore=my plugin')",
      'go test ./...',
    ]);
  });

  it('gives test-command the suite, and the files that no detected runner takes', async () => {
    const runners = await detect(MONOREPO, { testCommand: 'make test' });
    const commandOf = (file) => runners.find((runner) => runner.canRun(file)).command([file]);
    expect(runners.filter((runner) => runner.hasSuite)).toEqual([runners[0]]);
    expect(commandOf('cart/cart_test.go')).toBe('go test ./cart');
    expect(commandOf('tests/cart.rs')).toBe('make test');
  });

  it('keeps the detected suites beside test-file-command', async () => {
    const runners = await detect(MONOREPO, { testFileCommand: 'check {files}' });
    expect(runners.map((runner) => runner.hasSuite)).toEqual([false, true, true, true]);
  });
});

describe('pytest', () => {
  const OUTCOMES = `import pytest, unittest
@pytest.fixture
def broken(): raise OSError("no database")
def test_setup(broken): pass
class TestCart:
    @pytest.mark.parametrize("n", ["a::b", "c"])
    def test_total(self, n): assert n == "c"
class Old(unittest.TestCase):
    def test_style(self): self.assertEqual(1, 1)
@pytest.mark.skip
def test_skip(): pass
@pytest.mark.xfail
def test_xfail(): assert False
@pytest.mark.xfail
def test_xpass(): pass
`;

  it('reports every test in spite of -x and a broken file, and leaves no cache', async () => {
    const { run, checkout } = await open({
      'my api/pytest.ini': '[pytest]\naddopts = -x --ff\n',
      'my api/test_café.py': `\uFEFF${OUTCOMES.replaceAll('\n', '\r\n')}`,
      'my api/test_broken.py': 'import absent_module',
    });
    const result = await run();
    expect(statuses(result)).toEqual({
      test_setup: 'failed',
      'TestCart > test_total[a::b]': 'failed',
      'TestCart > test_total[c]': 'passed',
      'Old > test_style': 'passed',
      test_skip: 'skipped',
      test_xfail: 'skipped',
      test_xpass: 'passed',
    });
    expect(result.tests[0].file).toBe('my api/test_café.py');
    expect(result.tests[0].failure).toContain('OSError: no database');
    expect(result.unloaded).toEqual([
      { file: 'my api/test_broken.py', message: expect.stringContaining('absent_module') },
    ]);
    expect(result.thrown).toBeNull();
    expect(readdirSync(`${checkout}/my api`).join()).not.toContain('cache');
  });

  it('sees a crash that a handler turns into a 500, in a thread too', async () => {
    const { run } = await open({
      'prices.py': 'def price(item): return {}[item]',
      'cart.py': 'from prices import price\ndef total(item): return price(item)',
      'app.py': `from cart import total
def handle(item):
    try: return total(item)
    except Exception: return 500`,
      'tests/test_app.py': `import app, threading
def test_order():
    thread = threading.Thread(target=app.handle, args=["bun"])
    thread.start(); thread.join()
    for _ in range(50): app.handle("pie")
    assert app.handle("pie") == 200`,
    });
    const { thrown, tests } = await run(['tests/test_app.py'], ['cart.py']);
    expect(tests[0].failure).not.toContain('KeyError');
    expect(thrown.map(({ message }) => message)).toEqual(["'bun'", "'pie'"]);
    expect(thrown[0]).toMatchObject({
      types: ['KeyError'],
      frames: [
        { file: 'prices.py', function: 'price' },
        { file: 'cart.py', function: 'total' },
        { file: 'app.py', function: 'handle' },
      ],
    });
  });

  it('tells a file with no tests from a conftest.py that does not load', async () => {
    const { run } = await open({ 'a/test_a.py': '', 'b/test_b.py': '', 'b/conftest.py': '1 / 0' });
    expect(await run(['a/test_a.py'])).toMatchObject({ exitCode: 5, tests: [], unloaded: [] });
    expect((await run(['b/test_b.py'])).unloaded[0].message).toContain('ZeroDivisionError');
  });

  it("uses the project's virtual environment, and says when it has no pytest", async () => {
    const { runner, box } = await open({ 'api/setup.py': '', 'api/test_a.py': '' });
    await box.run({ program: 'python3', args: ['-m', 'venv', '--without-pip', '.venv'] });
    expect(await runner.problem(box, signal)).toMatch(/\.\.\/\.venv\/bin\/python.*setup-command/);
  });
});

describe('custom commands', () => {
  const REPORT = '<testsuite><testcase classname="shop.CartTest$Empty" name="total"/></testsuite>';
  const withReport = (testCommand, files = {}) =>
    open({ 'saved.txt': REPORT, ...files }, { testCommand, testReport: './**/*.xml' });

  it('has only an exit code without test-report', async () => {
    const { run } = await open({}, { testFileCommand: 'echo {files}; exit 3' });
    const result = await run(["a $b's_test.sh"]);
    expect(result).toMatchObject({ exitCode: 3, tests: null, output: "a $b's_test.sh\n" });
  });

  it('reads every report, and finds the file of a class', async () => {
    const files = {
      'test/shop/CartTest.java': '',
      'test/old/CartTest.java': '',
      'pom.xml': '<a/>',
    };
    const { run } = await withReport('cp saved.txt a.xml; cp saved.txt "test/b c.xml"', files);
    const test = { file: 'test/shop/CartTest.java', name: 'shop.CartTest$Empty > total' };
    expect((await run()).tests).toMatchObject([test, test]);
  });

  it('deletes stale reports and nothing else', async () => {
    const files = { 'old.xml': REPORT, 'pom.xml': '<project/>' };
    const { run, checkout } = await withReport('echo does not compile; exit 1', files);
    const unloaded = [{ file: null, message: 'does not compile' }];
    expect(await run()).toMatchObject({ tests: [], unloaded });
    expect(existsSync(`${checkout}/pom.xml`)).toBe(true);
  });

  it('does not follow a link to a report', async () => {
    const outside = temporaryFolder({ 'a.xml': REPORT });
    const { run } = await withReport(`ln -s ${outside}/a.xml a.xml; ln -s ${outside} folder`);
    expect(await run()).toMatchObject({ tests: null, output: expect.stringContaining('No file') });
  });

  it.each([
    ['head -c 30 saved.txt >a.xml', 'cut off'],
    ['head -c 34000000 /dev/zero >a.xml', 'over 32 MB'],
  ])('refuses the report of `%s`', async (command, reason) => {
    const { run } = await withReport(command);
    expect((await run()).unloaded[0].message).toContain(reason);
  });

  it('names a program that is not found', async () => {
    const { runner, box } = await open({}, { testCommand: 'true', testFileCommand: './gone a' });
    expect(await runner.problem(box, signal)).toContain('test-file-command starts ./gone,');
  });
});
