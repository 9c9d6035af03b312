import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fixing, fixReply, sampleBug, temporaryFolder, World } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

const [real, imagined] = [1, 2].map(sampleBug);
let world;
afterEach(() => world.close());

test('a finding becomes a pull request only with a red and then green test, and is tried once', async () => {
  world = await World.start([], { ...real.files, ...imagined.files });
  const { host, model } = world;
  const findings = [real, imagined].map(({ file }, index) => ({
    ...{ path: file, line: 2, endLine: null, severity: 'warning', category: 'correctness' },
    ...{ title: `Throws on an empty list ${index}`, body: 'No initial value.', suggestion: null },
  }));
  model.script('', [{ reply: { summary: 'Sums.', changeMap: [], findings } }]);
  model.script('empty list 0', fixing(real));
  const withNoTest = { [imagined.file]: imagined.fix[imagined.file] };
  model.script('empty list 1', [{ write: withNoTest }, fixReply()]);
  const local = ['--agent', 'openai-compatible', '--model', 'local'];
  const state = temporaryFolder();
  const args = [
    'scan',
    '--fix',
    '--state-dir',
    state,
    '--no-challenge',
    '--attempts',
    '1',
    ...local,
  ];

  const { exitCode, report } = await world.bugbot(args);
  const calls = model.calls.length;
  await world.bugbot(args);

  expect(report.error).toBeNull();
  expect([exitCode, model.calls.length]).toEqual([0, calls]);
  expect(report.fix.issues).toMatchObject([
    { shortId: `FINDING-${report.findings[0].id.slice(0, 8).toUpperCase()}`, evidence: 'tested' },
    { outcome: 'deferred', reason: expect.stringMatching(/^It could not be reproduced/) },
  ]);
  const [json, markdown] = readdirSync(state, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.includes('reports/'))
    .sort()
    .map((name) => readFileSync(path.join(state, name), 'utf8'));
  expect(JSON.parse(json)).toEqual(report);
  expect(markdown).toMatch(/New findings[^]+could not be reproduced/);
  const commits = host.remote.commits(report.fix.branch);
  expect(commits).toMatchObject([{ message: expect.stringMatching(/^fix\(scan\): FINDING-/) }]);
  expect(host.pulls).toMatchObject([{ title: expect.stringMatching(/^fix\(scan\): \S+-\w+ /) }]);
  expect(commits[0].message + host.pulls[0].body).not.toContain('Fixes ');
  expect(world.sentry.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
  expect(model.calls.at(-1).body.model).not.toBe('local');
});
