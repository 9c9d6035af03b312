import { safeLine, safeProse } from '@bugbot/core/internal';
import type { ChangedTest, Proof } from '@bugbot/proof/internal';
import type { RefusedPatch } from '../issues/refused-patch-schema.js';
import type { Analysis } from '../issues/verdict.js';

const MAX_EXCERPT_LENGTH = 1200;
const MAX_CAVEATS = 5;
const MAX_VARIANTS = 5;
const MAX_CHECKS = 20;
const MAX_UNJUDGED = 50;
const MAX_CHANGED_TESTS = 40;
/** The others are only named. */
const MAX_QUOTED_TESTS = 8;
const MAX_TEST_FILES = 20;

export async function safeProof(given: Proof, secrets: readonly string[]): Promise<Proof> {
  const { test, variants, suite, checks, unjudged, changedTests, caveats } = given;
  const safeLines = (lines: string[], maxLength?: number) =>
    Promise.all(lines.map((line) => safeLine(line, secrets, maxLength)));
  const failedOnBase = suite?.failedOnBase && {
    count: suite.failedOnBase.count,
    names: await safeLines(suite.failedOnBase.names, 200),
  };
  return {
    ...given,
    test: test && {
      file: test.file && (await safeLine(test.file, secrets)),
      name: test.name && (await safeLine(test.name, secrets)),
      failure: await safeProse(test.failure, secrets, MAX_EXCERPT_LENGTH),
      crash: test.crash && (await safeProse(test.crash, secrets, MAX_EXCERPT_LENGTH)),
      command: await safeProse(test.command, secrets, MAX_EXCERPT_LENGTH),
    },
    variants:
      variants &&
      (await Promise.all(
        variants.slice(0, MAX_VARIANTS).map(async ({ state, summary }) => ({
          state,
          summary: await safeLine(summary, secrets),
        })),
      )),
    suite: suite && failedOnBase ? { ...suite, failedOnBase } : suite,
    checks: await Promise.all(
      checks.slice(0, MAX_CHECKS).map(async ({ command, outcome, detail }) => ({
        command: await safeLine(command, secrets),
        outcome,
        detail: await safeLine(detail, secrets),
      })),
    ),
    unjudged: unjudged && (await safeLines(unjudged.slice(0, MAX_UNJUDGED))),
    changedTests: changedTests && (await safeChangedTests(changedTests, secrets)),
    caveats: await safeLines(caveats.slice(0, MAX_CAVEATS)),
  };
}

/** The diff must stay as it is to apply: `withCheckedPatch` judges that. */
export async function safeRefused(
  { diff, rootCause, testFiles, changedTests }: RefusedPatch,
  secrets: readonly string[],
): Promise<RefusedPatch> {
  const files = testFiles.slice(0, MAX_TEST_FILES).map((file) => safeLine(file, secrets, 300));
  return {
    diff,
    rootCause: await safeLine(rootCause, secrets),
    testFiles: await Promise.all(files),
    changedTests: await safeChangedTests(changedTests, secrets),
  };
}

function safeChangedTests(all: ChangedTest[], secrets: readonly string[]): Promise<ChangedTest[]> {
  const safe = all.slice(0, MAX_CHANGED_TESTS).map(async (test, index) => {
    const room = index < MAX_QUOTED_TESTS ? MAX_EXCERPT_LENGTH : 0;
    return {
      id: test.id,
      file: test.file && (await safeLine(test.file, secrets, 200)),
      name: await safeLine(test.name, secrets, 200),
      before: await safeProse(test.before, secrets, room),
      after: await safeProse(test.after, secrets, room),
    };
  });
  return Promise.all(safe);
}

export async function safeAnalysis(given: Analysis, secrets: readonly string[]): Promise<Analysis> {
  return {
    findings: await safeProse(given.findings, secrets),
    proposedSolution: await safeProse(given.proposedSolution, secrets),
    risks: await safeProse(given.risks, secrets),
    risk: given.risk,
  };
}
