import type { Agent } from '@bugbot/agent-adapters';
import { messageOf, safeLine, type Patch } from '@bugbot/core/internal';
import { challengePrompt, ChallengeReplySchema } from '@bugbot/prompt-builder/internal';
import { overlay, type Proven } from '@bugbot/proof/internal';
import type { FixContext } from '../stages/fix-context.js';
import type { Group } from '../plan/plan.js';
import type { ProofEnvironment } from '../environment/proof-environment.js';
import { Conversation } from './conversation.js';

const TRIES = 2;

export type ChallengeResult = { state: 'held' } | { state: 'refuted' | 'not-run'; reason: string };

export interface ChallengeParts {
  agent: Agent;
  environment: ProofEnvironment;
  group: Group;
  /** Starts the names of the files that are kept. */
  name: string;
  under: Patch;
  patch: Patch;
  proven: Proven;
  /** What maintainers have asked of the patch in its pull request. */
  wishes?: string[];
}

/** Has a fresh, read-only conversation try to refute a patch that passed every rule. */
export async function challenge(
  context: FixContext,
  { agent, environment, group, name, under, patch, proven, wishes = [] }: ChallengeParts,
): Promise<ChallengeResult> {
  const { repository, settings, out, signal, budget, secrets } = context;
  const before = await repository.write(environment.base, under);
  const prompt = challengePrompt({
    additionalInstructions: settings.additionalInstructions,
    issues: group.issues.flatMap(({ issue: { shortId }, brief }) => {
      const proof = proven.proofs.get(shortId);
      if (!proof) return [];
      const unproven = (proof.variants ?? []).flatMap(({ state }, index) =>
        state === 'reproduced' ? [] : index + 1,
      );
      return { shortId, brief, seen: JSON.stringify(proof, null, 1), unproven };
    }),
    diff: await repository.diff(before, await repository.write(before, patch)),
    wishes,
    stillThrown: proven.stillThrown,
    unjudged: [...new Set([...proven.proofs.values()].flatMap(({ unjudged = [] }) => unjudged))],
  });

  let transcript = '';
  // Each try has a box of its own: an agent that ran out of time may have left processes behind.
  const ask = async () => {
    const checkout = await environment.tests.open(overlay(under, patch), { readOnly: true });
    const conversation = new Conversation(context, { agent, box: checkout.box, access: 'read' });
    try {
      return await conversation.ask(ChallengeReplySchema, prompt);
    } finally {
      await checkout.close();
      transcript += conversation.transcript;
      await out.write(`transcripts/${name}-challenge.jsonl`, transcript);
    }
  };

  for (let tries = 1; ; tries++) {
    try {
      const { refuted, reason } = await ask();
      return refuted ? { state: 'refuted', reason } : { state: 'held' };
    } catch (error) {
      signal.throwIfAborted();
      const reason = await safeLine(budget.exhausted ?? messageOf(error), secrets);
      const isLast = tries === TRIES || !!budget.exhausted;
      const outcome = isLast ? 'gave no answer, so its pull request is a draft' : 'is tried again';
      const message = `The challenge of ${group.id} ${outcome}. ${reason}`;
      context.onProgress({ type: isLast ? 'warning' : 'info', message });
      if (isLast) return { state: 'not-run', reason };
    }
  }
}
