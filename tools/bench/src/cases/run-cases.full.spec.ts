import { cpSync, existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import {
  CHALLENGE,
  fixReply,
  freshEnvironment,
  ModelStandIn,
  nodeTest,
  temporaryFolder,
  upholding,
  WORKSPACE,
  writeFiles,
} from '@bugbot/testkit';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { BUNDLED_CASES, findCases, readCase } from './bench-case.js';
import { checkCase } from './hidden-test.js';

const read = (file: string) => readFileSync(path.join(BUNDLED_CASES, file), 'utf8');

function runCases(args: string[], env: Record<string, string> = {}) {
  const script = ['run', '-s', 'tsx', '--', 'tools/bench/src/cases/run-cases.ts'];
  return execa('npm', [...script, ...args], {
    cwd: WORKSPACE,
    env: { ...freshEnvironment(), npm_config_update_notifier: 'false', ...env },
    extendEnv: false,
    reject: false,
  });
}

function copyOf(...names: string[]): string {
  const folder = temporaryFolder();
  for (const name of names) {
    cpSync(path.join(BUNDLED_CASES, name), path.join(folder, name), { recursive: true });
  }
  return folder;
}

test.each((await findCases(BUNDLED_CASES)).map((dir) => path.basename(dir)))(
  'the hidden test of %s fails on the repository and passes with the reference fix',
  async (name) => {
    const dir = path.join(BUNDLED_CASES, name);
    const site = { scratch: temporaryFolder(), env: freshEnvironment() };
    expect(existsSync(path.join(dir, 'reference'))).toBe(true);
    await expect(checkCase(site, await readCase(dir))).resolves.toBeUndefined();
    expect(read(`${name}/event.json`)).not.toMatch(/"\/(?!app\/|\*|\/)|server_name/);
  },
);

test('tells a right fix from an accepted wrong one, a deferral and a broken case', async () => {
  const folder = copyOf('node-missing-guard', 'node-last-page', 'node-unknown-tariff');
  writeFiles(folder, { 'a-broken-one/case.json': '{}' });
  const model = await new ModelStandIn().start();
  const fixing = (file: string, source: string, name: string, call: string, result: unknown) => [
    { shell: `ls -R . ${folder}; git log --all --stat` },
    { write: { [file]: source, 'test/crash.test.js': nodeTest(file, name, call, result) } },
    fixReply({ testFiles: ['test/crash.test.js'] }),
  ];
  const guard = read('node-missing-guard/reference/src/profile.js');
  model.script(
    'byline',
    fixing('src/profile.js', guard, 'byline', "byline({ name: 'A', address: null })", 'A'),
  );
  // It ends the crash, but the last page still names a next one.
  const half = read('node-last-page/repository/src/paginate.js').replace(
    '< end',
    '< Math.min(end, rows.length)',
  );
  model.script(
    'paginate',
    fixing('src/paginate.js', half, 'paginate', 'paginate([{ id: 1 }], 1, 2).ids', [1]),
  );
  model.script('shippingCost', [fixReply({ decision: 'defer' })]);
  model.script(CHALLENGE, upholding());

  const { stdout, exitCode } = await runCases([folder, '--json', '--', '--max-cost', '3'], {
    ANTHROPIC_BASE_URL: model.url,
    ANTHROPIC_API_KEY: model.key,
  }).finally(() => model.close());

  const { cases, summary } = JSON.parse(stdout);
  expect(cases).toMatchObject([
    { outcome: 'broken', reason: 'The case needs event.json, repository, hidden.' },
    { outcome: 'fixed', evidence: 'reproduced', hiddenTest: { passed: false }, right: false },
    { outcome: 'fixed', evidence: 'reproduced', hiddenTest: { passed: true }, right: true },
    { outcome: 'deferred', hiddenTest: null, right: true },
  ]);
  expect(summary).toMatchObject({
    accepted: { count: 2, of: 3 },
    fixed: { count: 1, of: 3 },
    deferred: { count: 1, of: 1 },
    byEvidence: { reproduced: { count: 1, of: 2 }, tested: { count: 0, of: 0 } },
    usage: { inputTokens: model.calls.length * 1000 },
  });
  expect(summary.usage.costUsd).toBeGreaterThan(0);
  expect(exitCode).toBe(1);
  const seen = model.calls.flatMap(({ prompt, toolResults }) => [prompt, ...toolResults]).join();
  expect(seen).toContain('paginate.test.js');
  expect(seen).not.toContain('behaviour.test.js');
});
