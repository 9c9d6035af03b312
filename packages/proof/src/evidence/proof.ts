import { EVIDENCE_LEVELS } from '@bugbot/core/internal';
import * as v from 'valibot';

const SuiteSchema = v.object({
  /** `related` where the whole suite is too slow to run for each attempt. */
  scope: v.picklist(['whole', 'related']),
  /** Null where only exit codes are known. */
  counts: v.nullable(v.object({ passed: v.number(), failed: v.number(), skipped: v.number() })),
  /** The tests that fail in the sandbox without the patch. Only the first are named. */
  failedOnBase: v.optional(v.object({ count: v.number(), names: v.array(v.string()) })),
});

/** An existing test that expects the faulty result, and what a patch makes of it. */
export const ChangedTestSchema = v.object({
  /** Digests of the test's name and of the change, which still match once the texts are redacted. */
  id: v.pipe(v.string(), v.regex(/^[\da-f]{24}-[\da-f]{24}$/)),
  file: v.nullable(v.string()),
  name: v.string(),
  before: v.string(),
  after: v.string(),
});

const VariantSchema = v.object({
  /** `unclear` where a test's throw fits other variants as well, or there is no throw to look for. */
  state: v.picklist(['reproduced', 'unclear', 'not-reproduced']),
  /** What sets it apart. */
  summary: v.string(),
});

/** What bugbot saw of one issue's fix. Its text comes from the tests, and is not trusted. */
export const ProofSchema = v.object({
  evidence: v.picklist(EVIDENCE_LEVELS),
  /** A test that was red, then green. */
  test: v.nullable(
    v.object({
      file: v.nullable(v.string()),
      /** Null where only exit codes are known. */
      name: v.nullable(v.string()),
      failure: v.string(),
      /** The throw that the probe saw, where `failure` does not show it. */
      crash: v.optional(v.string()),
      command: v.string(),
    }),
  ),
  /** For an issue with several, each variant in the order of its brief. */
  variants: v.optional(v.array(VariantSchema)),
  /** The base commit's tests, on the patched code. */
  suite: v.nullable(SuiteSchema),
  /** The project's type check, linter and format check. `detail` says why one was not compared. */
  checks: v.optional(
    v.array(
      v.object({
        command: v.string(),
        outcome: v.picklist(['passed', 'no-new-faults', 'not-compared']),
        detail: v.string(),
      }),
    ),
    [],
  ),
  /** The patch's handlers and wrappers that the masking rules could not judge, as `path:line: why`. */
  unjudged: v.optional(v.array(v.string())),
  /** The changes to existing tests, which only a person can allow. */
  changedTests: v.optional(v.array(ChangedTestSchema)),
  /** What could not be checked, and why. */
  caveats: v.array(v.string()),
});

/** What it takes to run a fix's tests again on another tree. */
export const RegressionTestsSchema = v.object({
  files: v.array(v.string()),
  /** Opaque names of the tests that were red, then green. */
  keys: v.array(v.string()),
  /** The patch's tests with their data, helpers and configuration. */
  paths: v.array(v.string()),
  /** Opaque names of the existing tests that the patch rewrites, and may have renamed. */
  outdated: v.optional(v.array(v.string())),
  /** The patch changes dependencies, so no run on the installed ones says anything about it. */
  needsInstall: v.optional(v.boolean()),
});

export type ChangedTest = v.InferOutput<typeof ChangedTestSchema>;
export type Proof = v.InferOutput<typeof ProofSchema>;
export type VariantState = v.InferOutput<typeof VariantSchema>['state'];
export type Suite = v.InferOutput<typeof SuiteSchema>;
export type RegressionTests = v.InferOutput<typeof RegressionTestsSchema>;
