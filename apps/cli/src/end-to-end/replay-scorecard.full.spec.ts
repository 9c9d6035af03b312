import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fixing, nodeTest, sampleBug, World } from '@bugbot/testkit';
import { afterEach, beforeEach, expect, test } from '@jest/globals';

const [first, second] = [1, 2].map(sampleBug);
const NO_SENTRY = { SENTRY_AUTH_TOKEN: undefined };
let world;
let commits;

beforeEach(async () => {
  world = await World.start([first, second]);
  commits = [first, second].map((bug) =>
    world.checkout.commit(`Fix the crash on an empty shelf in ${bug.file}`, bug.fix),
  );
});
afterEach(() => world.close());

test('a scripted wrong patch differs, and the terminal shows both diffs', async () => {
  const { file, testFile, marker } = first;
  const fix = {
    [file]: first.fix[file].replace('item, 0)', 'item, items.length ? 0 : -1)'),
    [testFile]: nodeTest(file, marker, `${marker}([])`, -1),
  };
  world.model.script(marker, fixing({ ...first, fix }));

  const { stdout } = await world.spawn(['replay'], NO_SENTRY);

  expect(stdout).toMatch(/differs:[^]+bugbot's diff[^]+: -1\)[^]+The team's diff[^]+item, 0\)/);
  expect(stdout).toMatch(/Judged fixes that agree +1 of 2/);
});

test('two models share one budget, and a second run takes up what it cut short', async () => {
  const prices = ['--prices', 'large=3/15,small=1/5'];
  const args = ['replay', commits[0], '--model', 'large', '--model', 'codex:small', ...prices];

  const cut = await world.bugbot([...args, '--max-cost', '0.000001'], NO_SENTRY);
  const whole = await world.bugbot(args, NO_SENTRY);
  const calls = world.model.calls.length;
  const again = await world.bugbot(args, NO_SENTRY);

  expect(cut.exitCode).toBe(0);
  expect(cut.report.crashes).toMatchObject([
    { results: [], unfinished: [{ cause: 'budget' }, { cause: 'budget' }] },
  ]);
  expect(whole.report.totals).toMatchObject([
    { model: 'large', agreeing: { count: 1, of: 1 } },
    { model: 'codex:small', agreeing: { count: 1, of: 1 } },
  ]);
  expect(new Set(world.model.calls.map(({ body }) => body.model))).toEqual(
    new Set(['large', 'small']),
  );
  expect(world.model.calls).toHaveLength(calls);
  expect(again.report).toMatchObject({ totals: whole.report.totals, usage: { costUsd: 0 } });
  expect(readFileSync(path.join(again.report.out, 'report.md'), 'utf8')).toContain(
    'From earlier runs: 2 results.',
  );
});
