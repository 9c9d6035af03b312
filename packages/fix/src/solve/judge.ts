import { EVIDENCE_LEVELS, type Evidence, type Patch } from '@bugbot/core/internal';
import type { FixReply } from '@bugbot/prompt-builder/internal';
import type { ChangedTest, Checked, Proof, Proven } from '@bugbot/proof/internal';
import type { FixContext } from '../stages/fix-context.js';
import type { VerdictOf } from '../issues/verdict.js';
import { challenge, type ChallengeParts } from './challenge.js';
import { crashesToProve } from './crashes-to-prove.js';

/** What bugbot's checks made of a patch. */
export type Judgement =
  | Checked<Proven & Pick<VerdictOf<'fixed'>, 'challenge'>>
  /** Nothing stands against the patch but that nobody has allowed these changes. */
  | { accepted: false; failure: string; isFinal: true; toAllow: ChangedTest[] };

/** One attempt's patch, with what came before it. */
interface Offer {
  number: number;
  patch: Patch;
  reply: FixReply;
  earlierTests: string[];
}

export interface JudgeParts extends Omit<ChallengeParts, 'patch' | 'proven'> {
  /** The changes to existing tests that a person has allowed, in the patch and under it. */
  allowed?: readonly ChangedTest[] | undefined;
  onPhase: (phase: string) => void;
}

/** The proof, then `min-evidence`, then the challenge. */
export async function judgePatch(
  context: FixContext,
  parts: JudgeParts,
  { number, patch, reply, earlierTests }: Offer,
): Promise<Judgement> {
  const name = `${parts.name}-attempt-${number}`;
  const claimed = parts.group.issues.filter(({ issue }) => !isUnfixed(reply, issue.shortId));
  const result = await parts.environment.prover.prove({
    name,
    patch,
    under: parts.under,
    testFiles: reply.testFiles,
    earlierTests,
    allowed: parts.allowed,
    ...crashesToProve(claimed),
    watchGreen: context.settings.challenge,
    onPhase: parts.onPhase,
  });
  if (result.accepted) return judgeProven(context, { ...parts, name, patch }, reply, result);
  if (!('otherwise' in result)) return result;

  // A person is asked only about a patch that would pass with their word.
  const { otherwise, ...refusal } = result;
  const rest = await judgeProven(context, { ...parts, name, patch }, reply, otherwise);
  return rest.accepted ? { ...refusal, toAllow: otherwise.changedTests } : rest;
}

async function judgeProven(
  context: FixContext,
  parts: JudgeParts & { patch: Patch },
  reply: FixReply,
  proven: Proven,
): Promise<Judgement> {
  const { settings } = context;
  const shortfalls = [...proven.proofs.values()].map((one) => shortfall(one, settings.minEvidence));
  if (shortfalls.every(Boolean)) return { accepted: false, failure: shortfalls[0] ?? '' };
  const { paths, files } = proven.tests;
  if (paths.length + files.length === 0 && !reply.risks.trim()) {
    return { accepted: false, failure: 'The patch has no test, and `risks` does not say why.' };
  }
  if (!settings.challenge) return { ...proven, accepted: true, challenge: 'off' };

  parts.onPhase('challenge');
  const result = await challenge(context, { ...parts, proven });
  if (result.state === 'held') return { ...proven, accepted: true, challenge: 'held' };
  if (result.state === 'refuted') {
    return { accepted: false, failure: `A second reader refuted the patch.\n\n${result.reason}` };
  }
  const caveat = `The challenge gave no answer. ${result.reason}`;
  for (const proof of proven.proofs.values()) proof.caveats = [caveat, ...proof.caveats];
  return { ...proven, accepted: true, challenge: 'not-run' };
}

/** Why a proof is too weak, or null. */
export function shortfall({ evidence, caveats }: Proof, least: Evidence): string | null {
  if (EVIDENCE_LEVELS.indexOf(evidence) >= EVIDENCE_LEVELS.indexOf(least)) return null;
  return [`The evidence is ${evidence}, but min-evidence is ${least}.`, ...caveats].join('\n\n');
}

export function isUnfixed(reply: FixReply, shortId: string): boolean {
  return reply.unfixed.some((given) => given.trim().toUpperCase() === shortId);
}
