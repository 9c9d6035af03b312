import { nodeRunners } from './node-runners.js';

type Texts = Record<string, string>;

const manifest = (test: string) => JSON.stringify({ scripts: { test } });

function detect(texts: Texts) {
  return nodeRunners({ files: Object.keys(texts), read: async (file) => texts[file] ?? null });
}

async function suites(texts: Texts) {
  return (await detect(texts)).filter((one) => one.hasSuite).map((one) => one.command(null));
}

it.each([
  [
    'eslint . && cross-env TZ=UTC npm run unit -- -i',
    'TZ=UTC npx jest --watchAll=false -c j.js -i',
  ],
  ["nyc --reporter lcov mocha -r tsx -R dot --exit 't/**'", "npx mocha -r tsx --exit 't/**'"],
  ['react-scripts test --watch', 'npx react-scripts test --watchAll=false'],
  ['ava', 'npm test'],
  ['standard | snazzy && (cd docs && ls) || true', 'npm test'],
  ['standard | snazzy && jest > log || true', 'npx jest --watchAll=false'],
  ['run -p unit', 'npx jest --watchAll=false -c j.js'],
  ['next lint && playwright test && jest', 'npx jest --watchAll=false'],
  ['mocha -r tsx 2>&1 | tee test.log', 'npx mocha -r tsx'],
  ['node --test $(find test -name "*.js" | sort)', 'node --test $(find test -name "*.js" | sort)'],
  ['dotenv -e .env.test -- npx jest -i', 'npx dotenv -e .env.test -- npx jest --watchAll=false -i'],
  ['npm test', 'npm test'],
])('reads %s', async (test, command) => {
  const scripts = { test, unit: 'jest --coverage -c j.js' };
  const text = `\uFEFF${JSON.stringify({ scripts })}\r\n`;
  expect(await suites({ 'package.json': text, 'a.test.js': '' })).toEqual([command]);
});

it.each([
  ['turbo run test', ['(cd packages/a && npx vitest run)']],
  ['vitest', ['npx vitest run']],
  ['cd packages/a && npm test', ['(cd packages/a && npx vitest run)']],
])('runs each test of a workspace once under %s', async (script, commands) => {
  const texts = {
    'package.json': manifest(script),
    'packages/a/package.json': manifest('vitest'),
    'packages/a/a.test.ts': '',
    'packages/a/test/fixtures/x/package.json': manifest('ava'),
  };
  expect(await suites(texts)).toEqual(commands);
});

it.each([
  ['xo && c8 ava --serial', [`npx -c 'ava --serial ./test/a.js'`]],
  ["tape -r esm 'test/*.js' | tap-spec", [`npx -c 'tape -r esm ./test/a.js'`]],
  ['ng test', []],
  ['node test/all.js', ['node --test test/a.js']],
])('runs one file only with a tool that loads it, under %s', async (script, commands) => {
  const runners = await detect({ 'package.json': manifest(script) });
  const takers = runners.filter((runner) => runner.canRun('test/a.js'));
  expect(takers.map((runner) => runner.command(['test/a.js']))).toEqual(commands);
});

it('runs an end-to-end test with the settings of its own script, and not in the suite', async () => {
  const scripts = { test: 'jest', 'test:e2e': 'docker compose up -d && jest -c e2e.json' };
  const texts = { 'package.json': JSON.stringify({ scripts }), 'src/a.spec.ts': '' };
  const runners = await detect(texts);
  const commandFor = (file: string) => runners.find((one) => one.canRun(file))?.command([file]);
  expect(commandFor('test/a.e2e-spec.ts')).toMatch(/^npx jest .*-c e2e.json/);
  expect(commandFor('src/a.spec.ts')).not.toContain('e2e');
  expect(await suites(texts)).toEqual(['npx jest --watchAll=false']);
});

it('finds no suite in a package with no tests', async () => {
  const texts = { 'package.json': manifest('jest'), 'demo/package.json': manifest('sh run.sh') };
  expect(await suites(texts)).toEqual([]);
  expect(await suites({ 'package.json': manifest('eslint .'), 'a.js': '' })).toEqual([]);
});

it('tells the agent to run a whole script that takes no files', async () => {
  const runners = await detect({ 'package.json': manifest('ng test') });
  expect(runners.map((runner) => runner.command(['FILE']))).toEqual(['npm test']);
});

it("offers node:test for new files beside npm's placeholder", async () => {
  const script = 'echo "Error: no test specified" && exit 1';
  const runners = await detect({ 'package.json': manifest(script) });
  expect(runners).toMatchObject([{ name: 'node:test', hasSuite: false }]);
  expect(runners[0]?.command(['test/a b.js'])).toBe("node --test 'test/a b.js'");
});

it('finds the compiled tests of a package beside one whose name starts with its own', async () => {
  const [runner] = await detect({
    'app/package.json': JSON.stringify({ scripts: { test: 'tsc && mocha out' } }),
    'app/tsconfig.json': JSON.stringify({ compilerOptions: { outDir: 'out' } }),
    'app/src/pay.test.ts': '',
    'app-admin/main.ts': '',
  });
  expect(runner?.command(['app/src/pay.test.ts'])).toContain('mocha out/pay.test.js');
});
