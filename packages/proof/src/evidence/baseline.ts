import {
  holds,
  isEndToEnd,
  isNamedAfter,
  isTestSide,
  isWholeSuite,
  selectTests,
  type Ran,
  type TestEnvironment,
  type TestSelection,
} from '@bugbot/test-environment/internal';
import type { Suite } from './proof.js';
import type { ProofTools } from './test-executor.js';
import { isMeasure, leavesGap } from './results.js';

/** How many files that are not near the patch may be run one by one. */
export const FAR_FILES = { attempt: 40, together: 500 };
/** Each costs a whole test-timeout. */
const MAX_HANGS = 2;

/** The base commit's results that a patch is held against. */
export interface BaseResults {
  /** All that ran, whether or not it can be compared. */
  runs: Ran[];
  scope: Suite['scope'];
  uncompared: Uncompared[];
  caveats: string[];
}

/**
 * Starts from the base commit's suite, which is null where it is slow. What that leaves open is
 * run in ever smaller parts: by the detected runners' suites, then by the files, then by each file.
 */
export async function baseline(
  tools: ProofTools,
  changed: readonly string[],
  given: Ran[] | null,
  maxFarFiles: number,
): Promise<BaseResults> {
  const { environment, related } = tools;
  const suite = given ? [...given, ...(await spareSuites(environment, given))] : [];
  const isOpen = (file: string) => !isEndToEnd(file) && !suite.some((ran) => settles(ran, file));
  const near = (await related.to(changed)).filter((file) => !isEndToEnd(file));
  const nearRuns = await runFiles(environment, near.filter(isOpen), suite);

  const gaps = suite.filter(leavesGap);
  const far = related.all.filter(
    (file) =>
      gaps.some(({ runner }) => holds(runner.dir, file)) && !near.includes(file) && isOpen(file),
  );
  const limit = gaps.some(({ timedOut }) => timedOut) ? FAR_FILES.attempt : maxFarFiles;
  const farRuns = await runFiles(environment, far.slice(0, limit), suite);
  const compared = new Set(farRuns.filter(isMeasure).flatMap(({ files }) => files ?? []));
  const left = far.filter((file) => !compared.has(file)).length;

  const runs = [...new Set([...suite, ...nearRuns, ...farRuns])];
  const isWhole = given !== null && far.length <= limit && !farRuns.some((ran) => ran.timedOut);
  return {
    runs,
    scope: isWhole ? 'whole' : 'related',
    uncompared: await uncompared(tools, changed, near, runs),
    caveats: [
      ...gaps.filter((ran) => !isMeasure(ran)).map(describeGap),
      ...(left > 0 ? [`${left} test file(s) that are not near the patch were not compared.`] : []),
    ],
  };
}

function spareSuites(environment: TestEnvironment, suite: Ran[]): Promise<Ran[]> {
  const isNeeded = suite.every((ran) => leavesGap(ran) && !ran.timedOut);
  const spare = isNeeded ? environment.runners.filter((runner) => runner.hasSpareSuite) : [];
  return environment.runSelected(spare.map((runner) => ({ runner, files: null })));
}

/** Whether running `file` by itself would tell no more than this run of a suite did. */
function settles(ran: Ran, file: string): boolean {
  if (leavesGap(ran)) return false;
  return ran.runner.canRun(file) || !!ran.tests?.some((test) => test.file === file);
}

async function runFiles(environment: TestEnvironment, files: string[], suite: Ran[]) {
  const run = (selection: TestSelection) =>
    environment.runSelected([{ ...selection, byName: true }]);
  const runs: Ran[] = [];
  for (const selection of selectTests(environment.runners, files)) {
    const { runner, files: own } = selection;
    const whole = suite.find((ran) => ran.runner === runner);
    if (whole && isWholeSuite(selection)) continue;
    // Together they would only hang again.
    const together = whole?.timedOut ? null : await run(selection);
    if (together && (!together.some(leavesGap) || own?.length === 1 || isWholeSuite(selection))) {
      runs.push(...together);
      continue;
    }
    for (const file of own ?? []) {
      if (runs.filter(({ timedOut }) => timedOut).length >= MAX_HANGS) break;
      runs.push(...(await run({ runner, files: [file] })));
    }
  }
  return runs;
}

function describeGap({ runner, timedOut }: Ran): string {
  const end = timedOut ? 'does not end within test-timeout' : 'fails, and names no test';
  return `On the base commit, ${runner.command(null)} ${end}. Its tests were run apart from it, as far as they can be.`;
}

/** Tests near a patch that have no result on the base commit. */
interface Uncompared {
  why: string;
  /** If this passes with the patch, no test of it is worse. Null where it is no use to try. */
  selection: TestSelection | null;
}

async function uncompared(
  tools: ProofTools,
  changed: readonly string[],
  near: string[],
  runs: Ran[],
): Promise<Uncompared[]> {
  // A script that passes may run any test below it, and in a way that bugbot does not know.
  const passing = runs.filter((ran) => !ran.files && ran.tests === null && isMeasure(ran));
  const isOpen = (file: string) => !passing.some(({ runner }) => holds(runner.dir, file));

  const faults = near.filter(isOpen).flatMap((file) => faultOf(tools, runs, file) ?? []);
  // No test passes in a file that does not load. That matters only if no other test is nearer to the patch.
  const isMissed = ({ file, loads }: UncomparedFile) =>
    loads || faults.length === near.length || changed.some((one) => isNamedAfter(file, one));
  const found = [
    ...faults.filter(isMissed),
    ...(await tools.related.withoutRunner(changed)).filter(isOpen).map((file) => ({
      why: `No runner that works here takes ${file}.`,
      selection: null,
    })),
  ];
  if (found.length > 0 || runs.some(isMeasure) || !tools.project.files.some(isTestSide)) {
    return found;
  }
  return runs.filter((ran) => !ran.files && leavesGap(ran)).map((ran) => withoutResults(ran));
}

interface UncomparedFile extends Uncompared {
  file: string;
  loads: boolean;
}

function faultOf({ environment }: ProofTools, runs: Ran[], file: string): UncomparedFile | null {
  const [selection] = selectTests(environment.runners, [file]);
  if (!selection) return null;
  const asked = runs.findLast((ran) => ran.files?.includes(file));
  const unloaded = (asked ? [asked] : runs)
    .flatMap((ran) => ran.unloaded)
    .some((one) => one.file === file || (one.file === null && asked?.tests?.length === 0));
  if (unloaded) {
    return { file, loads: false, why: `${file} does not load on the base commit.`, selection };
  }
  if (asked) {
    const isKnown = isMeasure(asked) || !leavesGap(asked);
    return isKnown ? null : { file, loads: true, ...withoutResults(asked) };
  }
  const suites = runs.filter(
    (ran) => !ran.files && (ran.runner.canRun(file) || ran.tests?.some((t) => t.file === file)),
  );
  const isCovered = (ran: Ran) =>
    !leavesGap(ran) || (isMeasure(ran) && !!ran.tests?.some((test) => test.file === file));
  if (suites.some(isCovered)) return null;
  const [suite] = isWholeSuite(selection) ? suites : [];
  // Where the report does not say which file a test is in, it is taken to hold this one's.
  if (suite && isMeasure(suite) && suite.tests?.some((test) => test.file === null)) return null;
  const fault = suite ? withoutResults(suite) : { why: `${file} was not run.`, selection: null };
  return { file, loads: true, ...fault };
}

function withoutResults(ran: Ran): Uncompared {
  const end = ran.timedOut
    ? 'does not end within test-timeout'
    : 'fails, and does not say which tests pass';
  const why = `On the base commit, ${ran.runner.command(ran.files)} ${end}.`;
  return { why, selection: ran.timedOut ? null : ran };
}
