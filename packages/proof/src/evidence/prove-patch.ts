import { crashSite, type CrashEvent, type Patch } from '@bugbot/core/internal';
import type { SourceChange } from '@bugbot/syntax/internal';
import { isNamedAsTest, type ProjectFiles } from '@bugbot/test-environment/internal';
import { changedDependencies } from './changed-dependencies.js';
import { changedTest, type Rewrite } from './changed-tests.js';
import { checkExistingTests } from './existing-tests.js';
import { issueProof, type Variant } from './issue-proof.js';
import type { ProofTools, TestExecutor } from './test-executor.js';
import type { ChangedTest, Proof, RegressionTests } from './proof.js';
import { proveRegression } from './regression.js';
import { Rejection } from './rejection.js';
import { reviewSource } from '../masking/review-source.js';
import { textAfter } from '../policy/text-after.js';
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
  /** The changes to existing tests that a person has allowed, in this patch and in `under`. */
  allowed?: readonly ChangedTest[] | undefined;
  /** The crashes that the patch claims to fix, by short id. */
  crashes: ReadonlyMap<string, CrashEvent>;
  /** For a crash that happens in several ways, all of them. */
  variants?: ReadonlyMap<string, readonly Variant[]>;
  /** Whether the green run is watched for the crash too. Without it, `stillThrown` is false. */
  watchGreen: boolean;
  onPhase: (phase: string) => void;
}

export interface Proven {
  /** By short id. */
  proofs: Map<string, Proof>;
  tests: RegressionTests;
  /** With the patch, the crash is thrown and caught. */
  stillThrown: boolean;
  /** The existing tests that fail with the patch as they were, and that it rewrites. */
  changedTests: ChangedTest[];
}

/** Runs the checks, cheapest first. Throws a `Rejection` at the first that fails. */
export async function provePatch(tools: ProofTools, request: ProofRequest): Promise<Proven> {
  const { executor, environment, project } = tools;
  const { patch, under, crashes, allowed = [] } = request;
  const inBase = (file: string) => project.files.includes(file);
  const variantsOf = (id: string) => request.variants?.get(id) ?? [];
  const events = [...crashes].flatMap(([id, event]) => [
    event,
    ...variantsOf(id).map((one) => one.event),
  ]);
  const frames = events.flatMap(({ exceptions }) => exceptions.flatMap((one) => one.frames));
  const byFile = splitPatch(patch, {
    named: request.testFiles,
    canRun: (file) => executor.canRun(file),
    existed: (file) => inBase(file) || under.some(({ path }) => path === file),
    crashFiles: new Set(frames.flatMap(({ path }) => (path && !isNamedAsTest(path) ? path : []))),
  });
  const split = await splitInlineTests(byFile, await sourceChanges(project, under, byFile.product));
  const product = await sourceChanges(project, under, split.product);
  const unjudged = await reviewSource(project, product);
  const reviewed = unjudged.length > 0 ? { unjudged } : {};
  const files = split.testFiles.filter((file) => executor.canRun(file));
  checkOffer(executor, request, split, files);
  const paths = byFile.testSide.map(({ path }) => path);
  const after = overlay(under, patch);
  const manifests = changedDependencies(await sourceChanges(project, [], after));
  const eachProof = (proofOf: (event: CrashEvent, variants: readonly Variant[]) => Proof) =>
    new Map(
      [...crashes].map(([id, event]) => [id, { ...proofOf(event, variantsOf(id)), ...reviewed }]),
    );
  // An install that a model wrote would run with the network, so the tests are not run at all.
  if (manifests.length > 0) {
    const caveat = `The patch changes dependencies (${manifests.join(', ')}). bugbot installs only the base commit's, so it ran no test.`;
    const unseen = { suite: null, checks: [], caveats: [caveat], command: '' };
    return {
      proofs: eachProof((event, variants) => issueProof(event, variants, null, unseen)),
      tests: { files: [], keys: [], paths, needsInstall: true },
      stillThrown: false,
      changedTests: [],
    };
  }

  const ownTests = patch.filter(({ path }) => files.includes(path));
  const regression =
    files.length === 0
      ? { problem: whyNotRun(tools, split) }
      : await proveRegression(tools, {
          ...request,
          allowed,
          before: overlay(under, split.testSide),
          after,
          files,
          baseFiles: files.filter(inBase),
          product,
          tests: await sourceChanges(project, under, ownTests),
          sites: events.flatMap((event) => crashSite(event) ?? []),
        });
  const proven = 'tests' in regression ? regression : null;
  const provenFiles = proven ? files : [];

  if (environment.checkCommands.length > 0) request.onPhase("the project's checks");
  const checks = await executor.check(request.name, after, 'with the patch');
  request.onPhase('existing tests');
  const { isCompared, outdated, ...check } = await checkExistingTests(tools, {
    ...{ ...split, under, patch, allowed },
    alreadyRun: provenFiles,
    rewrites: proven?.rewrites ?? new Map<string, Rewrite>(),
  });
  const edits = outdated.size > 0 ? await sourceChanges(project, under, split.testSide) : [];
  const changedTests = [...outdated].map(([key, rewrite]) => changedTest(key, rewrite, edits));
  if ('problem' in regression && regression.problem) check.caveats.unshift(regression.problem);
  const seen = { ...check, checks, command: executor.command(files) };
  return {
    proofs: eachProof((event, variants) => ({
      ...issueProof(event, variants, isCompared ? proven : null, seen),
      ...(changedTests.length > 0 && { changedTests }),
    })),
    tests: {
      files: provenFiles,
      keys: [...(proven?.tests.keys() ?? [])],
      paths,
      ...(outdated.size > 0 && { outdated: [...outdated.keys()] }),
    },
    changedTests,
    stillThrown: proven?.stillThrown ?? false,
  };
}

function checkOffer(
  executor: TestExecutor,
  request: ProofRequest,
  split: SplitPatch,
  runnable: string[],
): void {
  const deleted = split.testSide
    .filter(({ action, path }) => action === 'delete' && isNamedAsTest(path))
    .map(({ path }) => path);
  if (deleted.length > 0) throw new Rejection('The patch deletes an existing test.', deleted);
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

export function sourceChanges(
  project: ProjectFiles,
  under: Patch,
  patch: Patch,
): Promise<SourceChange[]> {
  const textOf = (change: Patch[number]) => (change.action === 'write' ? textAfter(change) : null);
  return Promise.all(
    patch.map(async (change) => {
      const { path } = change;
      const earlier = under.find((one) => one.path === path);
      const before = earlier ? textOf(earlier) : await project.read(path);
      return { path, before, after: textOf(change) };
    }),
  );
}
