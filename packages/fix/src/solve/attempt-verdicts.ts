import { safeLine, safeProse, withoutSentryLinks } from '@bugbot/core/internal';
import type { FixContext } from '../stages/fix-context.js';
import { safeAnalysis, safeProof, safeRefused } from '../safeguards/safe-prose.js';
import { checksFailed, mapAnalysis, type Verdict } from '../issues/verdict.js';
import type { Attempt } from './attempts.js';
import { isUnfixed, shortfall } from './judge.js';

const MAX_FAILURE_LENGTH = 2000;

/** What a group's last attempt means for each of its issues. */
export async function attemptVerdicts(
  { secrets, settings }: FixContext,
  { reply, judgement, needs }: Attempt,
  group: { shortIds: string[]; patchFile: string | null; diff?: string | null },
): Promise<Verdict[]> {
  const reason = await safeLine(reply.reason, secrets);
  const analysis = await safeAnalysis(reply, secrets);
  const changedTests = judgement && 'toAllow' in judgement ? judgement.toAllow : [];
  const { diff = null } = group;
  const kept = { diff, rootCause: reason, testFiles: reply.testFiles, changedTests };
  const refused = (diff || changedTests.length > 0) && {
    refused: await safeRefused(kept, secrets),
  };

  const verdictOn = async (shortId: string): Promise<Verdict> => {
    const common = { shortId, reason, analysis, patchFile: group.patchFile };
    const deferred = { ...common, outcome: 'deferred' } as const;
    const failed = async (failure: string) => ({
      ...checksFailed(common, await safeProse(failure, secrets, MAX_FAILURE_LENGTH)),
      ...refused,
    });
    if (reply.decision === 'already-fixed') return { ...deferred, cause: 'already-fixed' };
    if (reply.decision === 'defer' || isUnfixed(reply, shortId)) {
      const why = needs ? await safeLine(`${needs} ${reason}`, secrets) : reason;
      return { ...deferred, cause: 'agent', reason: why, patchFile: null };
    }
    if (!judgement) {
      const why = `The change is too risky. ${reason}`;
      return { ...deferred, ...refused, cause: 'high-risk', reason: why };
    }
    // Its analysis stays as it is, to be that of the fix once it is allowed.
    if ('toAllow' in judgement) {
      const why = await safeLine(judgement.failure, secrets);
      return { ...deferred, ...refused, cause: 'checks-failed', reason: why };
    }
    if (!judgement.accepted) return failed(judgement.failure);

    const proof = judgement.proofs.get(shortId);
    if (!proof) throw new Error(`${shortId} was accepted with no proof.`);
    const tooWeak = shortfall(proof, settings.minEvidence);
    if (tooWeak) return failed(tooWeak);
    return {
      ...common,
      // The agent's own `Fixes ID` would stand in the note and the report, for people to copy.
      ...(proof.evidence === 'untested' && {
        reason: withoutSentryLinks(reason),
        analysis: mapAnalysis(analysis, withoutSentryLinks),
      }),
      outcome: 'fixed',
      proof: await safeProof(proof, secrets),
      challenge: judgement.challenge,
      testFiles: judgement.tests.files,
    };
  };
  return Promise.all(group.shortIds.map(verdictOn));
}
