import { safeProse } from '@bugbot/core/internal';
import type { Checked, RegressionTests } from '@bugbot/proof/internal';
import type { VerdictOf } from '../../issues/verdict.js';
import { hiddenWordsOf, hideInVerdict, hideWordsOfAll } from '../../safeguards/hide-words.js';
import { safeProof } from '../../safeguards/safe-prose.js';
import { crashesToProve } from '../../solve/crashes-to-prove.js';
import { shortfall } from '../../solve/judge.js';
import type { FixContext } from '../../stages/fix-context.js';
import type { PullBranch } from './pull-branch.js';
import {
  allowedTests,
  fixedVerdicts,
  listed,
  type NotReworked,
  type Reworked,
  type ReworkTools,
} from './rework.js';

const MAX_FAILURE_LENGTH = 2000;
const NO_EVENT =
  'Its event could not be read again, so the last run of its test was not compared with the crash.';

export interface ProvenFix {
  verdicts: VerdictOf<'fixed'>[];
  tests: RegressionTests;
}

/**
 * Proves each fix on all else that the branch holds, and then all together. No model is asked.
 * `known` has just been proved on this very tree.
 */
export async function proveAgain(
  context: FixContext,
  tools: ReworkTools,
  branch: PullBranch,
  known?: ProvenFix,
): Promise<Reworked | NotReworked> {
  const proven = known ? [known] : [];
  const verdicts = [...tools.verdicts, ...(known?.verdicts ?? [])];
  for (const { shortIds } of branch.fixes) {
    if (known?.verdicts.some(({ shortId }) => shortIds.includes(shortId))) continue;
    const result = await proveFix(context, { ...tools, verdicts }, branch, shortIds);
    if (!result.accepted) {
      const reason = `The fix for ${listed(shortIds)} would no longer pass its proof.`;
      return refusal(context, tools, reason, result.failure);
    }
    proven.push(result);
  }
  return proveTogether(context, tools, branch, proven);
}

/** Red without the fix, green with it, and no worse. Its challenge stands, as its patch has not changed. */
export async function proveFix(
  context: FixContext,
  tools: ReworkTools,
  branch: PullBranch,
  shortIds: string[],
): Promise<Checked<ProvenFix>> {
  const { repository, settings, secrets, onProgress } = context;
  const { prover, base, testProblems } = await tools.environment(branch.base);
  const earlier = fixedVerdicts(tools, branch, shortIds);
  const groups = tools.plan.groups.filter(({ issues }) =>
    issues.some(({ issue }) => shortIds.includes(issue.shortId)),
  );
  const problem = groups.map(({ id }) => testProblems.get(id)).find(Boolean);
  if (problem) return { accepted: false, failure: problem, isFinal: true };

  const { under, patch } = await branch.lift(shortIds);
  const briefed = groups.flatMap(({ issues }) => issues);
  onProgress({ type: 'info', message: `Proving the fix for ${listed(shortIds)} again.` });
  const result = await prover.prove({
    name: `${shortIds[0]}-again-${branch.tree.slice(0, 7)}`,
    patch,
    under: await repository.patch(base, under),
    testFiles: earlier.flatMap(({ testFiles }) => testFiles),
    earlierTests: earlier.flatMap(({ testFiles }) => testFiles),
    ...crashesToProve(briefed.filter(({ issue }) => shortIds.includes(issue.shortId))),
    allowed: allowedTests(tools, branch),
    watchGreen: false,
    onPhase: () => undefined,
  });
  if (!result.accepted) return result;

  const verdicts: VerdictOf<'fixed'>[] = [];
  for (const old of earlier) {
    const seen = result.proofs.get(old.shortId);
    const tooWeak = seen && shortfall(seen, settings.minEvidence);
    if (tooWeak) return { accepted: false, failure: tooWeak };
    const fresh = seen ?? { ...old.proof, caveats: [...old.proof.caveats, NO_EVENT] };
    // The first caveat says why the challenge did not run.
    const lasting = old.challenge === 'not-run' ? old.proof.caveats.slice(0, 1) : [];
    const caveats = [...new Set([...lasting, ...fresh.caveats])];
    // Variants that could not be read again stay listed, but this run says nothing about them.
    const variants =
      fresh.variants ?? old.proof.variants?.map((one) => ({ ...one, state: 'unclear' as const }));
    const proof = await safeProof({ ...fresh, variants, caveats }, secrets);
    const testFiles = result.tests.files.length > 0 ? result.tests.files : old.testFiles;
    const verdict = hideInVerdict(hiddenWordsOf(groups[0]), { ...old, proof, testFiles });
    if (verdict.outcome === 'fixed') verdicts.push(verdict);
  }
  return { accepted: true, verdicts, tests: result.tests };
}

/**
 * Every fix's tests, the whole suite and the project's checks, on the branch's tree. One fix gets
 * this too: its own proof counts only the base's tests, which would read as if a test were lost.
 */
export async function proveTogether(
  context: FixContext,
  tools: ReworkTools,
  branch: PullBranch,
  proven: ProvenFix[],
): Promise<Reworked | NotReworked> {
  const verdicts = proven.flatMap((fix) => fix.verdicts);
  const done = { outcome: 'done', reason: '', branch } as const;
  // With changed dependencies, no run on the installed ones says anything.
  if (proven.length === 0 || proven.some(({ tests }) => tests.needsInstall)) {
    return { ...done, verdicts, declined: [], needless: [] };
  }
  const { prover, base } = await tools.environment(branch.base);
  const result = await prover.proveTogether(
    `together-${branch.tree.slice(0, 7)}`,
    await context.repository.patch(base, branch.tree),
    proven.map(({ tests }) => tests),
  );
  if (!result.accepted) {
    return refusal(context, tools, 'The fixes would no longer pass together.', result.failure);
  }
  const withSuite = verdicts.map(async (verdict) => {
    const proof = { ...verdict.proof, suite: result.suite ?? verdict.proof.suite };
    return { ...verdict, proof: await safeProof(proof, context.secrets) };
  });
  return { ...done, verdicts: await Promise.all(withSuite), declined: [], needless: [] };
}

/** `failure` is a test's output, so secrets and the words of events are taken out of it. */
export async function refusal(
  { secrets }: FixContext,
  { plan }: ReworkTools,
  reason: string,
  failure: string,
): Promise<NotReworked> {
  const hidden = hideWordsOfAll(plan.groups, failure);
  return {
    outcome: 'failed',
    reason,
    failure: await safeProse(hidden, secrets, MAX_FAILURE_LENGTH),
  };
}
