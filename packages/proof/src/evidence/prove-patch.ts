import { crashSite, type CrashEvent, type Patch } from '@bugbot/core';
import type { SourceChange } from '@bugbot/syntax';
import {
  isNamedAsTest,
  type ProjectFiles,
  type RelatedTests,
  type TestEnvironment,
} from '@bugbot/test-environment';
import { issueProof } from './issue-proof.js';
import type { TestExecutor } from './test-executor.js';
import { withoutNewFaults } from './no-new-faults.js';
import { checkNoWorse, comparable, gap, type SuiteCheck } from './no-worse.js';
import type { Proof, RegressionTests } from './proof.js';
import { proveRegression } from './regression.js';
import { Rejection } from './rejection.js';
import { reviewSource } from '../masking/review-source.js';
import { overlay, splitInlineTests, splitPatch, type SplitPatch } from './split-patch.js';

export interface ProofRequest {
  /** Prefixes the names of the outputs. */
  name: string;
  patch: Patch;
  /** Accepted patches that this one lies on top of. */
  under: Patch;
  /** As the agent named them. */
  testFiles: readonly string[];
  /** The tests of earlier attempts: having offered one, an agent cannot do without. */
  earlierTests: readonly string[];
  /** The crashes that the patch claims to cure, by short id. */
  crashes: ReadonlyMap<string, CrashEvent>;
  /** Whether to find out `stillThrown`. */
  watchGreen: boolean;
  onPhase: (phase: string) => void;
}

export interface Proven {
  /** By short id. */
  proofs: Map<string, Proof>;
  tests: RegressionTests;
  /** With the patch, the crash is thrown and caught. */
  stillThrown: boolean;
}

export interface ProofTools {
  executor: TestExecutor;
  environment: TestEnvironment;
  project: ProjectFiles;
  related: RelatedTests;
}

/** Runs the checks, cheapest first. Throws a `Rejection` at the first that fails. */
export async function provePatch(tools: ProofTools, request: ProofRequest): Promise<Proven> {
  const { executor, environment, project } = tools;
  const { patch, under, crashes } = request;
  const inBase = (file: string) => project.files.includes(file);
  const frames = [...crashes.values()].flatMap((event) =>
    event.exceptions.flatMap((e) => e.frames),
  );
  const byFile = splitPatch(patch, {
    named: request.testFiles,
    canRun: (file) => executor.canRun(file),
    existed: (file) => inBase(file) || under.some(({ path }) => path === file),
    crashFiles: new Set(frames.flatMap(({ path }) => (path && !isNamedAsTest(path) ? path : []))),
  });
  const split = await splitInlineTests(byFile, await sourceChanges(project, under, byFile.product));
  const product = await sourceChanges(project, under, split.product);
  await reviewSource(project, product);
  const files = split.testFiles.filter((file) => executor.canRun(file));
  checkOffer(executor, request, split, files);

  const regression =
    files.length === 0
      ? { problem: whyNotRun(tools, split) }
      : await proveRegression(executor, environment, {
          ...request,
          before: overlay(under, split.testSide),
          after: overlay(under, patch),
          files,
          baseFiles: files.filter(inBase),
          product,
          tests: await sourceChanges(project, under, only(patch, files)),
          sites: [...crashes.values()].flatMap((event) => crashSite(event) ?? []),
        });
  const proven = 'tests' in regression ? regression : null;

  if (environment.checkCommands.length > 0) request.onPhase("the project's checks");
  const checks = withoutNewFaults(
    await executor.check(request.name, overlay(under, patch), 'with the patch'),
  );
  request.onPhase('existing tests');
  const check = await checkExistingTests(tools, request, split, proven ? files : []);
  if ('problem' in regression && regression.problem) check.caveats.unshift(regression.problem);
  const seen = { ...check, checks, command: executor.command(files) };
  return {
    proofs: new Map(
      [...crashes].map(([id, one]) => [id, issueProof(crashSite(one), proven, seen)]),
    ),
    tests: {
      files: proven ? files : [],
      keys: [...(proven?.tests.keys() ?? [])],
      paths: byFile.testSide.map(({ path }) => path),
      loaded: proven?.loaded,
    },
    stillThrown: proven?.stillThrown ?? false,
  };
}

function checkOffer(
  executor: TestExecutor,
  request: ProofRequest,
  split: SplitPatch,
  runnable: string[],
): void {
  const deleted = split.testSide.filter(
    (one) => one.action === 'delete' && isNamedAsTest(one.path),
  );
  if (deleted.length > 0) {
    const paths = deleted.map(({ path }) => path);
    throw new Rejection('The patch deletes an existing test.', paths);
  }
  if (runnable.length > 0) return;
  if (split.testFiles.length === 0 && request.testFiles.some((file) => executor.canRun(file))) {
    throw new Rejection(
      'testFiles names no test file that exists. A regression test needs a file apart from the product code.',
      request.testFiles,
    );
  }
  if (request.earlierTests.some((file) => executor.canRun(file))) {
    throw new Rejection('An earlier attempt offered a test, so this one needs a test too.');
  }
}

function whyNotRun(
  { environment: { problem } }: ProofTools,
  { testFiles }: SplitPatch,
): string | null {
  if (problem || testFiles.length === 0) return problem;
  return `No known runner takes ${testFiles.join(', ')}. test-file-command says how to run it.`;
}

/**
 * The base commit's tests and configuration on the patched product. If the patch changes more of
 * the test side than the files that were just run, the suite must hold with that as well.
 */
async function checkExistingTests(
  { executor, environment, related }: ProofTools,
  { under, patch }: ProofRequest,
  { product, testSide }: SplitPatch,
  alreadyRun: string[],
): Promise<SuiteCheck> {
  const changed = [...product, ...testSide].map(({ path }) => path);
  const runs =
    (await environment.quickSuite()) ?? (await environment.runOnBase(await related.to(changed)));
  const [before, gaps] = [comparable(runs), runs.flatMap((ran) => gap(ran) ?? [])];
  if (before.length === 0) return { suite: null, caveats: gaps };
  const check = (tree: Patch, name: string) =>
    executor.on(overlay(under, tree), 'with the patch', (run) => checkNoWorse(run, name, before));

  const { suite, caveats } = await check(product, 'suite');
  if (testSide.some(({ path }) => !alreadyRun.includes(path))) await check(patch, 'patched-suite');
  return { suite, caveats: [...gaps, ...caveats] };
}

function only(patch: Patch, paths: string[]): Patch {
  return patch.filter(({ path }) => paths.includes(path));
}

function sourceChanges(project: ProjectFiles, under: Patch, patch: Patch): Promise<SourceChange[]> {
  const textOf = (change: Patch[number]) =>
    change.action === 'write'
      ? new TextDecoder().decode(Buffer.from(change.base64, 'base64'))
      : null;
  return Promise.all(
    patch.map(async (change) => {
      const { path } = change;
      const earlier = under.find((one) => one.path === path);
      const before = earlier ? textOf(earlier) : await project.read(path);
      return { path, before, after: textOf(change) };
    }),
  );
}
