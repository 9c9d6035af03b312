import { markdownFence, ShortIdSchema } from '@bugbot/core/internal';
import { ProofSchema } from '@bugbot/proof/internal';
import * as v from 'valibot';
import { isFinding } from './finding-source.js';
import { RefusedPatchSchema } from './refused-patch-schema.js';

/** What the agent found: the three sections of a note, and its own estimate of the risk. */
const AnalysisSchema = v.object({
  findings: v.string(),
  proposedSolution: v.string(),
  risks: v.string(),
  risk: v.picklist(['low', 'medium', 'high']),
});

const common = { shortId: ShortIdSchema, reason: v.string() };
/** The name of a diff in the out folder. */
const patchFile = v.nullable(v.pipe(v.string(), v.regex(/^patches\/[\w-]+\.patch$/)));

/** What became of one issue. */
export const VerdictSchema = v.variant('outcome', [
  v.object({
    ...common,
    outcome: v.literal('fixed'),
    proof: ProofSchema,
    /** For `not-run`, the proof's first caveat gives the cause. */
    challenge: v.picklist(['held', 'not-run', 'off']),
    analysis: AnalysisSchema,
    testFiles: v.array(v.string()),
    patchFile,
  }),
  v.object({
    ...common,
    outcome: v.literal('deferred'),
    cause: v.picklist(['agent', 'high-risk', 'already-fixed', 'checks-failed']),
    analysis: AnalysisSchema,
    patchFile,
    refused: v.optional(RefusedPatchSchema),
  }),
  v.object({
    ...common,
    outcome: v.literal('skipped'),
    cause: v.picklist([
      'in-pull-request',
      'declined',
      'deferred-earlier',
      'awaiting-deploy',
      'conflict',
      'budget',
      'max-open-prs',
      'environment',
    ]),
  }),
  v.object({
    ...common,
    outcome: v.literal('failed'),
    cause: v.picklist(['source', 'agent', 'timeout', 'tooling']),
  }),
]);

export type Analysis = v.InferOutput<typeof AnalysisSchema>;
export type Verdict = v.InferOutput<typeof VerdictSchema>;
export type VerdictOf<Outcome> = Extract<Verdict, { outcome: Outcome }>;
/** A verdict that comes with a note. */
export type NotedVerdict = VerdictOf<'fixed' | 'deferred'>;

export function hasNote(verdict: Verdict): verdict is NotedVerdict {
  return verdict.outcome === 'fixed' || verdict.outcome === 'deferred';
}

/** Whether bugbot writes `Fixes ID.`, which resolves the issue in Sentry. That takes a test. */
export function resolvesIssue(verdict: Verdict): boolean {
  return (
    verdict.outcome === 'fixed' && verdict.proof.evidence !== 'untested' && !isFinding(verdict)
  );
}

/** A copy with `change` applied to each section. */
export function mapAnalysis(given: Analysis, change: (text: string) => string): Analysis {
  return {
    findings: change(given.findings),
    proposedSolution: change(given.proposedSolution),
    risks: change(given.risks),
    risk: given.risk,
  };
}

export function inPullRequest(shortId: string, { number }: { number: number }): Verdict {
  const reason = `It is in pull request ${number} already.`;
  return { shortId, outcome: 'skipped', cause: 'in-pull-request', reason };
}

/** `failure` is what the tests showed, where the patch did apply. */
export function inConflict(shortId: string, failure?: string): Verdict {
  const cause = failure
    ? `Its patch was dropped from the combined result: ${failure}`
    : 'Its patch conflicts with another one of this run.';
  return leftForNextRun(shortId, cause);
}

export function leftForNextRun(shortId: string, cause: string): Verdict {
  const reason = `${cause} The next run takes it again.`;
  return { shortId, outcome: 'skipped', cause: 'conflict', reason };
}

/** A deferral whose note says why its patch was not accepted. `failure` starts with a summary line. */
export function checksFailed(
  { shortId, analysis, patchFile }: Pick<NotedVerdict, 'shortId' | 'analysis' | 'patchFile'>,
  failure: string,
): VerdictOf<'deferred'> {
  const risks = `bugbot did not accept the patch:\n\n${markdownFence(failure, 'text')}\n\n${analysis.risks}`;
  return {
    shortId,
    outcome: 'deferred',
    cause: 'checks-failed',
    reason: failure.split('\n', 1).join(),
    analysis: { ...analysis, risks },
    patchFile,
  };
}
