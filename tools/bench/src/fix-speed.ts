// Times the fix job with the real Claude Code and a scripted model: `fix-speed.ts [CASE...]`.
import assert from 'node:assert';
import { fixing, removeTemporaryFolders, sampleBug, World, writeFiles } from '@bugbot/testkit';
import * as v from 'valibot';
import { fillerFiles } from './filler-files.js';
import { describeRun, measureRun, medianOfNine, medianRun, type Measured } from './measure-run.js';

const ReportSchema = v.object({ issues: v.array(v.object({ evidence: v.nullable(v.string()) })) });

const MODEL_SECONDS = 10;
const MANIFEST = JSON.stringify({
  type: 'module',
  scripts: { test: 'node --test test/*.test.js' },
  dependencies: { 'part-0': '1.0.0' },
});

async function shop(issues: number, { tracked = 0, dependencies = 0, delayMs = 0 } = {}) {
  const bugs = Array.from({ length: issues }, (_, n) => sampleBug(n + 1));
  const large = tracked > 0 ? { ...fillerFiles('lib', tracked), 'package.json': MANIFEST } : {};
  const world = await World.start(bugs, large);
  for (const bug of bugs) {
    const steps = fixing(bug).map((step, index) => (index === 0 ? { ...step, delayMs } : step));
    world.model.script(bug.marker, steps);
  }
  writeFiles(world.checkout.dir, fillerFiles('node_modules', dependencies));
  return world;
}

async function fix(world: World, label: string, issues: number, ...args: string[]) {
  const max = ['--max-issues', String(Math.max(issues, 1))];
  const measure = issues === 0 ? medianRun : measureRun;
  const run = await measure(world, ['fix', '--no-challenge', ...max, ...args]);
  const report = v.parse(ReportSchema, JSON.parse(run.stdout));
  const proven = report.issues.filter(({ evidence }) => evidence === 'reproduced').length;
  if (proven !== issues) throw new Error(`${label}: ${proven} of ${issues} proven. ${run.stdout}`);
  console.log(`${label}: ${describeRun(run)}`);
  return run;
}

/** The mean, from the second issue on: the first also waits for checkouts that the others reuse. */
function secondsBetweenIssues({ model }: World): number {
  const firstCalls = model.calls.filter(({ toolResults }) => toolResults.length === 0);
  const starts = firstCalls.slice(1).map(({ atMs }) => atMs / 1000);
  assert.equal(starts.length, 4);
  return (Math.max(...starts) - Math.min(...starts)) / (starts.length - 1);
}

async function large(tracked: number): Promise<World> {
  const world = await shop(5, { tracked, dependencies: 40_000 });
  const five = await fix(world, `${tracked} files, 5 in turn`, 5, '--concurrency', '1');
  const each = secondsBetweenIssues(world);
  const once = five.seconds - 5 * each;
  console.log(`  ${once.toFixed(1)} s once, ${each.toFixed(1)} s for each issue`);
  return world;
}

const ratio = (a: Measured, b: Measured) => (a.seconds / b.seconds).toFixed(2);

const CASES: Record<string, () => Promise<World>> = {
  async parallel() {
    const slowShop = () => shop(5, { delayMs: MODEL_SECONDS * 1000 });
    const world = await slowShop();
    const serial = await fix(world, '5 issues in turn', 5, '--concurrency', '1', '--dry-run');
    const side = await medianOfNine(async () => {
      const fresh = await slowShop();
      const run = await fix(fresh, '5 issues side by side', 5, '--concurrency', '5');
      fresh.close();
      return run;
    });
    const times = (side.seconds / MODEL_SECONDS).toFixed(2);
    console.log(`  Median: ${describeRun(side)}`);
    console.log(`  ${times} times one issue's model time, ${ratio(serial, side)} times as fast`);
    return world;
  },
  async idle() {
    const world = await shop(5);
    await fix(world, '5 issues', 5);
    await fix(world, 'Nothing new', 0);
    const body = world.github.pulls[0]?.body.replaceAll('SHOP', 'PAST');
    world.github.seedClosedPulls(2000, (n) => ({ branch: `sentry-fix/PAST-${n}`, body }));
    await fix(world, 'Nothing new, 2,000 earlier pull requests', 0);
    return world;
  },
  async many() {
    const world = await shop(50);
    await fix(world, '50 issues', 50);
    console.log(`  The body has ${world.github.pulls[0]?.body.length} characters.`);
    return world;
  },
  large: () => large(20_000),
  huge: () => large(200_000),
};

// The first run installs the agent's CLI.
const warm = await shop(1);
await fix(warm, 'Warm-up', 1);
warm.close();
for (const [name, measure] of Object.entries(CASES)) {
  if (process.argv.length > 2 && !process.argv.includes(name)) continue;
  (await measure()).close();
  removeTemporaryFolders();
}
