import type { CrashEvent, Patch } from '@bugbot/core';
import { addedNames, type SourceChange } from '@bugbot/syntax/internal';
import { isNamedAsTest, type Ran } from '@bugbot/test-environment/internal';
import { testSources } from './assertions/asserts-result.js';
import { failsWithCrash } from './crash-match.js';
import { sourceChanges } from './prove-patch.js';
import { missingAddition } from './red.js';
import { Rejection } from './rejection.js';
import { describeEnd, describeUnloaded, passedKeys, resultsOf, titleOf } from './results.js';
import { splitInlineTests, splitPatch, type SplitPatch } from './split-patch.js';
import type { ProofTools } from './test-executor.js';

export interface AgreementRequest {
  /** The team's fix, with its tests. */
  theirs: Patch;
  patch: Patch;
  event: CrashEvent;
  /** Both patches in one, for a file that holds tests beside its code. Null on a conflict. */
  merge: (under: Patch, top: Patch) => Promise<Patch | null>;
}

export interface Agreement {
  verdict: 'agrees' | 'differs' | 'unjudged';
  /** One sentence, then what the tests printed. */
  reason: string;
}

/** What went wrong in place of a test's passing. `test` is null where it did not run. */
interface Failure {
  text: string;
  test: { file: string | null; name: string } | null;
}

interface Outcome {
  runs: Ran[];
  /** Why the build failed. */
  unbuilt: string | null;
}

/** Runs the team's tests with their fix, with no fix, and with the product code of `patch`. */
export async function judgeAgreement(
  tools: ProofTools,
  { theirs, patch, event, merge }: AgreementRequest,
): Promise<Agreement> {
  const { executor, project } = tools;
  const [team, own] = [await split(tools, theirs), await split(tools, patch)];
  if (team.testSide.length === 0) return unjudged("The team's commit has no test.");
  const files = team.testFiles.filter((file) => executor.canRun(file));
  // A new case may be only data, which an unchanged test reads.
  const selections = executor.select(files.length > 0 ? files : null);
  const run = (name: string, changes: Patch) =>
    executor
      .on<Outcome>(changes, 'with the patch', async (runTests) => ({
        runs: await runTests(`team-test-${name}`, selections),
        unbuilt: null,
      }))
      .catch(unbuilt);

  const green = passedKeys((await run('with-their-fix', theirs)).runs);
  const passedBefore = new Set(passedKeys((await run('before', team.testSide)).runs));
  if (green.every((key) => passedBefore.has(key))) {
    return unjudged("None of the team's tests fails without their fix and passes with it here.");
  }
  const both = await merge(own.product, team.testSide);
  if (!both) return unjudged("The team's test lies among lines that bugbot's patch changes.");
  const failures = failuresOf(green, await run('with-the-patch', both));
  if (failures.length === 0) return { verdict: 'agrees', reason: "The team's tests pass." };

  const changesOf = (side: Patch) => sourceChanges(project, [], side);
  const lackedName = nameFinder({
    product: await changesOf(team.product),
    tests: await changesOf(team.testSide),
    own: await changesOf(own.product),
  });
  const lacked = failures.map((one) => (failsWithCrash(event, one.text) ? null : lackedName(one)));
  const real = failures[lacked.indexOf(null)];
  if (!real) {
    const names = [...new Set(lacked)].join(', ');
    return unjudged(`The team's test needs ${names}, which only their fix has.`);
  }
  const what = real.test ? `test fails: ${titleOf(real.test)}` : 'test does not run';
  return { verdict: 'differs', reason: `The team's ${what}.\n${real.text}` };
}

async function split({ executor, project }: ProofTools, patch: Patch): Promise<SplitPatch> {
  const byFile = splitPatch(patch, {
    named: patch.map(({ path }) => path).filter(isNamedAsTest),
    existed: (file) => project.files.includes(file),
    crashFiles: new Set(),
    canRun: (file) => executor.canRun(file),
  });
  return splitInlineTests(byFile, await sourceChanges(project, [], byFile.product));
}

function unjudged(reason: string): Agreement {
  return { verdict: 'unjudged', reason };
}

function unbuilt(error: unknown): Outcome {
  if (error instanceof Rejection) return { runs: [], unbuilt: error.message };
  throw error;
}

function failuresOf(wanted: string[], { runs, unbuilt: buildFailure }: Outcome): Failure[] {
  const results = resultsOf(runs);
  const unloaded = runs.flatMap((ran) => ran.unloaded.map(describeUnloaded)).join('\n');
  const whyNotRun = buildFailure ?? (unloaded || runs.map(describeEnd).join('\n'));
  return wanted.flatMap((key): Failure | [] => {
    const test = results.get(key);
    if (!test) return { text: whyNotRun, test: null };
    return test.status === 'passed' ? [] : { text: test.failure ?? 'It is skipped.', test };
  });
}

/** Finds the name or file that only the team's fix has, and for whose lack a test failed. */
function nameFinder({ product, tests, own }: Record<'product' | 'tests' | 'own', SourceChange[]>) {
  const complaint = missingAddition(product);
  const ownNames = addedNames(own);
  const known = wordsOf([...product, ...tests].map(({ before }) => before ?? ''));
  const used = wordsOf(tests.map(({ after }) => after ?? ''));
  const needed = [...addedNames(product)].filter(
    (name) => used.has(name) && !known.has(name) && !ownNames.has(name),
  );
  return ({ text, test }: Failure): string | null => {
    // JavaScript reads a missing export as undefined, so the failure need not name it.
    const sources = tests.flatMap((change) =>
      test && (test.file ?? change.path) === change.path ? testSources(change, test.name) : [],
    );
    const words = wordsOf(sources.length > 0 ? sources : [text]);
    return complaint(text) ?? needed.find((name) => words.has(name)) ?? null;
  };
}

function wordsOf(texts: string[]): Set<string> {
  return new Set(texts.flatMap((text) => text.split(/[^\p{L}\d_]+/u)));
}
