import { readFileSync } from 'node:fs';
import path from 'node:path';
import {
  fixing,
  fixReply,
  nodeTest,
  SAMPLE_PROJECT,
  sampleBug,
  temporaryFolder,
  World,
  WORKSPACE,
} from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

const [first, second] = [1, 2].map(sampleBug);
const PROPOSER = 'Propose a recipe';
const NO_RECIPE = {
  ...{ setupCommand: null, buildCommand: null, testCommand: null, testFileCommand: null },
  ...{ testReport: null, testEnv: [], reason: 'The client is generated.' },
};
const callsOf = (wanted) => world.model.calls.filter(({ marker }) => marker === wanted);
const needingClient = ({ file, marker }) =>
  `import '../client.js';\n${nodeTest(file, marker, `${marker}([1])`, 1)}`;
const withScripts = (scripts, more) => ({
  'package.json': JSON.stringify({
    ...JSON.parse(SAMPLE_PROJECT['package.json']),
    scripts,
    ...more,
  }),
});
let world;
afterEach(() => world.close());

test("a model's recipe is paid for once, offered as config, and never sees a crash", async () => {
  const needy = {
    'test/one.test.js': needingClient(first),
    'test/two.test.js': needingClient(second),
  };
  world = await World.start([first, second], needy);
  world.model.script(PROPOSER, [
    { reply: { ...NO_RECIPE, setupCommand: 'touch client.js # -->' } },
  ]);
  world.model.script('connection test', [{ reply: { ready: true } }]);
  const fix = (issue, env) => world.bugbot(['fix', issue, '--no-challenge'], env);

  const paid = await fix('SHOP-1');
  const doctor = await world.bugbot(['doctor']);
  const elsewhere = await fix('SHOP-2', { XDG_STATE_HOME: temporaryFolder() });

  expect([paid, elsewhere].map(({ report }) => report.issues[0].evidence)).toEqual([
    'reproduced',
    'reproduced',
  ]);
  expect(callsOf(PROPOSER)).toHaveLength(1);
  expect(JSON.stringify(callsOf(PROPOSER)[0].body)).not.toMatch(/Reduce of empty|SHOP-1/);
  expect(paid.report.usage.inputTokens).toBeGreaterThan(elsewhere.report.usage.inputTokens);
  for (const { body } of world.github.pulls)
    expect(body).toContain('setup-command: "touch client.js # -->"');
  expect(doctor.report.checks.find(({ name }) => name === 'tests').detail).toMatch(
    /Recipe: a model's proposal from an earlier run\nSet-up: touch client.js.*\nTests: .*node/,
  );
});

test('an issue whose tests cannot run is skipped with the cause, and the others are fixed', async () => {
  world = await World.start([first, second], { 'test/two.test.js': needingClient(second) });
  world.model.script(PROPOSER, [{ reply: NO_RECIPE }]);

  const { report, stderr } = await world.bugbot(['fix', '--no-challenge']);

  expect(report.issues).toMatchObject([
    { outcome: 'fixed', evidence: 'reproduced' },
    {
      outcome: 'skipped',
      cause: 'environment',
      reason: expect.stringMatching(/client.js.*setup-command/),
    },
  ]);
  expect(callsOf(second.marker)).toEqual([]);
  expect(stderr).toContain('The model proposes no recipe. The client is generated.');
});

test('a new lint fault goes back to the agent, beside an old one, and the checks are listed', async () => {
  const lint = "! grep -rn 'var ' src";
  world = await World.start([first], { 'src/old.js': 'export var old;\n' });
  const sloppy = { ...first.fix, [first.file]: `var a;\n${first.fix[first.file]}` };
  const reply = fixReply({ testFiles: [first.testFile] });
  world.model.script(first.marker, [{ write: sloppy }, reply, ...fixing(first)]);

  const { report, stderr } = await world.bugbot([
    'fix',
    '--no-challenge',
    '--check-commands',
    lint,
  ]);

  expect(report.issues).toMatchObject([{ evidence: 'reproduced' }]);
  expect(stderr).toMatch(
    /sent back: The project's own checks report new faults.*shelf-1.js:1:var a/,
  );
  expect(stderr).not.toContain('old.js');
  expect(JSON.stringify(world.model.calls[0].body)).toContain(lint);
  expect(world.github.pulls[0].body).toContain(`\`${lint}\` reports nothing that`);
});

test("a patch is published as the project's formatter writes it", async () => {
  const prettier = path.join(WORKSPACE, 'node_modules/prettier');
  world = await World.start([first], {
    ...withScripts({ test: 'node --test' }, { devDependencies: { prettier: '*' } }),
    '.prettierrc': '{ "singleQuote": true }\n',
  });
  const untidy = first.fix[first.file].replace(', 0)', ',0 )');
  const reply = fixReply({ testFiles: [first.testFile] });
  world.model.script(first.marker, [{ write: { ...first.fix, [first.file]: untidy } }, reply]);
  const install = `mkdir -p node_modules/.bin && ln -s ${prettier} node_modules && ln -s ${prettier}/bin/prettier.cjs node_modules/.bin/prettier`;

  const { report } = await world.bugbot([
    'fix',
    '--no-challenge',
    '--mounts',
    prettier,
    '--setup-command',
    install,
  ]);

  expect(readFileSync(report.issues[0].patch, 'utf8')).toContain('sum + item, 0);');
});
