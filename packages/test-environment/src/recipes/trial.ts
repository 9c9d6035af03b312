import path from 'node:path';
import { truncate } from '@bugbot/core';
import { runnersOf } from '../ecosystems/detect-runners.js';
import { ecosystemOf } from '../ecosystems/ecosystems.js';
import { rootsOf } from '../ecosystems/project-roots.js';
import { RelatedTests } from '../runners/related-tests.js';
import { isWholeSuite, selectTests, type Ran } from '../runners/run-tests.js';
import type { TestRunner } from '../runners/test-runner.js';
import { describeTestFailure } from '../set-up/failure-cause.js';
import { isEndToEnd, isNamedAsTest, isTestSide } from '../test-side.js';
import type { PreparedRecipe } from './prepared-recipe.js';
import { tally, type Tally } from './tally.js';

/** A suite this small is tried whole, since every proof needs that run anyway. */
const SMALL_SUITE_FILES = 20;
const NEAR_FILES = 3;
const MAX_TRIED_FILES = 60;
const MAX_DETAIL_LENGTH = 1500;

export const NO_RUNNER =
  'No tests were found that bugbot knows how to run. Set test-file-command to the command that runs given test files.';

/** What running a recipe's tests on the base commit showed. */
export interface Trial {
  /** By the file in focus whose tests cannot run. */
  problems: Map<string, string>;
  /** All that ran to its end. */
  runs: Ran[];
}

/** Sees that the tests near each file in focus load and run, or else that its suite does. */
export async function tryTests(prepared: PreparedRecipe): Promise<Trial> {
  const { focus } = prepared.base.options;
  const related = new RelatedTests(prepared.base.sources.project, [
    ...prepared.runners,
    ...prepared.broken.keys(),
  ]);
  const nearby = new Map<string, string[]>();
  const tried = new Set<string>();
  for (const file of focus) {
    const all = file === '' || tried.size >= MAX_TRIED_FILES ? [] : await related.near(file);
    const near = all.filter((test) => !isEndToEnd(test)).slice(0, NEAR_FILES);
    for (const test of near) tried.add(test);
    nearby.set(file, near);
  }

  const soFar = { tests: related.all, tried: [...tried], ran: new Set<Ran>() };
  const problems = new Map<string, string>();
  for (const [file, near] of nearby) {
    const problem = await problemNear(prepared, { ...soFar, file, near });
    // Whatever else went wrong then follows from the install.
    if (problem !== null) problems.set(file, prepared.setUp.failure ?? problem);
  }
  return { problems, runs: [...soFar.ran] };
}

interface Focus {
  file: string;
  near: string[];
  tests: readonly string[];
  /** The tests near any file in focus. They share one run. */
  tried: string[];
  /** Gathers the trial's runs, each started when it is first needed. */
  ran: Set<Ran>;
}

async function problemNear(
  prepared: PreparedRecipe,
  { file, near, tests, tried, ran }: Focus,
): Promise<string | null> {
  const { base, commands, setUp } = prepared;
  const { isCrash = () => false } = base.options;
  const wanted = runnersOf(base.sources.project, rootsOf(base.roots, file), commands);
  const isOwn = (runner: TestRunner) => wanted.some((one) => isSame(one, runner));
  const whyBroken = (runner: TestRunner | undefined) =>
    [...prepared.broken].find(([one]) => runner && isSame(one, runner))?.[1];
  const owners = near.map((test) => wanted.find((runner) => runner.canRun(test)));
  const needed = near.length > 0 ? owners : wanted.filter(({ hasSuite }) => hasSuite);
  if (needed.every(whyBroken)) {
    const isUnknown =
      !prepared.runners.some(isOwn) && hasTests(prepared, file, file !== '' && wanted.length === 0);
    return whyBroken(needed[0]) ?? (isUnknown ? (whyBroken(wanted[0]) ?? NO_RUNNER) : null);
  }
  const keep = (runs: Ran[]) => {
    for (const one of runs) ran.add(one);
    return runs;
  };
  /** Null where it is slow, and so has not failed to start. */
  const suite = async (files?: string[]) => {
    const runs = await prepared.quickSuite();
    const own = runs && keep(runs).filter(({ runner }) => isOwn(runner));
    return own ? tally(own, isCrash, files) : null;
  };
  // After a failed install, a test that happens to need nothing says nothing about the rest.
  const works = (counts: Tally | null) =>
    !!counts && counts.ran > 0 && (setUp.failure === null || counts.unloaded.length === 0);

  if (near.length > 0) {
    if (tests.length <= SMALL_SUITE_FILES && works(await suite(near))) return null;
    const together = keep(await prepared.runOnBase(tried)).filter(({ files }) =>
      files?.some((f) => near.includes(f)),
    );
    const hasEnded = ({ timedOut }: Ran) => !timedOut;
    const ended = together.filter(hasEnded);
    if (ended.length === 0 && together.length > 0) {
      const isAlone = together.every((one) => one.files?.length === 1 || isWholeSuite(one));
      const apart = isAlone ? [] : keep(await runApart(prepared, near));
      return works(tally(apart.filter(hasEnded), isCrash, near))
        ? null
        : `The tests near ${file} do not end on the base commit. Raise test-timeout, or give them what they wait for with forward-ports or pass-env.`;
    }
    const alone = tally(ended, isCrash, near);
    if (works(alone)) return null;
    const isNameless = ended.some(({ tests: named }) => named === null);
    if (isNameless && works(tally(keep(await runApart(prepared, near)), isCrash, near)))
      return null;
    if (hasTrouble(alone)) {
      // They may be no part of the suite, or fail for reasons that the rest does not share.
      const [whole, part] = [await suite(), await suite(near)];
      const isHealthy = !!whole && works(whole) && whole.ran > whole.failures.length;
      return isHealthy && part?.unloaded.length === 0 ? null : describe(alone, ` near ${file}`);
    }
  }
  const whole = await suite();
  if (!whole || works(whole) || !hasTrouble(whole)) return null;
  // Some runners call it a failure that there is no test yet.
  return tests.length === 0 && whole.failures.length === 0 ? null : describe(whole, '');
}

/** Each file by itself, since one exit code for them all hides the tests that pass. */
async function runApart(prepared: PreparedRecipe, files: string[]): Promise<Ran[]> {
  const runs: Ran[] = [];
  for (const one of files.flatMap((file) => selectTests(prepared.runners, [file]))) {
    if (!isWholeSuite(one)) runs.push(...(await prepared.runSelected([{ ...one, byName: true }])));
  }
  return runs;
}

function isSame(a: TestRunner, b: TestRunner): boolean {
  return a.name === b.name && a.dir === b.dir;
}

/** In a language that no runner is known for, a test may be known by its folder alone. */
function hasTests({ base }: PreparedRecipe, file: string, hasNoRunner: boolean): boolean {
  const ecosystem = ecosystemOf(file);
  return base.sources.project.files.some((other) =>
    isNamedAsTest(other)
      ? !ecosystem || ecosystemOf(other) === ecosystem
      : isTestSide(other) && hasNoRunner && path.extname(other) === path.extname(file),
  );
}

function hasTrouble({ failures, unloaded }: Tally): boolean {
  return failures.length + unloaded.length > 0;
}

function describe({ failures, unloaded }: Tally, where: string): string {
  const text = unloaded[0] ?? failures[0] ?? '';
  const event = `No test ${unloaded.length > 0 ? 'loads' : 'passes'}${where} on the base commit`;
  const summary = describeTestFailure(event, text);
  return `${summary}\n${truncate(text, MAX_DETAIL_LENGTH)}`.trim();
}
