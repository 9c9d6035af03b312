import { isDeepStrictEqual } from 'node:util';
import { BugbotError, oneLine, type Patch, type Prompt } from '@bugbot/core/internal';
import { feedbackPrompt, FixReplySchema, type FixReply } from '@bugbot/prompt-builder/internal';
import { isNamedAsTest } from '@bugbot/test-environment/internal';
import { policyRefusal } from '../safeguards/policy-refusal.js';
import type { FixContext } from '../stages/fix-context.js';
import type { Conversation } from './conversation.js';
import { isUnfixed, judgePatch, type Judgement, type JudgeParts } from './judge.js';
import { neededDependencies } from './needed-dependencies.js';

/** The last attempt. `judgement` is null where the agent offered nothing to judge. */
export interface Attempt {
  reply: FixReply;
  patch: Patch;
  judgement: Judgement | null;
  /** Names the newer dependencies that a refused patch asked for, where the agent then deferred. */
  needs?: string | null;
}

interface AttemptParts extends JudgeParts {
  conversation: Conversation;
  /** The tree that the agent was given. */
  tree: string;
  /** What the agent has changed in it. */
  capture: () => Promise<Patch>;
  prompt: Prompt;
}

/** The agent edits and bugbot judges; what failed goes back into the same conversation. */
export async function runAttempts(context: FixContext, parts: AttemptParts): Promise<Attempt> {
  const { conversation, group, onPhase } = parts;
  let { prompt } = parts;
  let { attempts } = context.settings;
  let refusals = 0;
  let needs: string | null = null;
  const earlierTests: string[] = [];
  for (let number = 1; ; number++) {
    onPhase(number === 1 ? 'agent at work' : `agent at work, attempt ${number} of ${attempts}`);
    const reply = await conversation.ask(FixReplySchema, prompt);
    const fixesAny = group.issues.some(({ issue }) => !isUnfixed(reply, issue.shortId));
    if (reply.decision !== 'fix' || !fixesAny) return { reply, patch: [], judgement: null, needs };

    const captured = await parts.capture().then((patch) => ({ patch, refusal: null }), tooLarge);
    if (reply.risk === 'high') return { reply, patch: captured.patch, judgement: null };
    const { patch, refusal } = captured.refusal
      ? captured
      : await formatted(context, parts, captured.patch);
    // A patch that breaks the policy is sent back once. A second one ends the attempts.
    if (refusal && ++refusals === 2) attempts = number;
    needs = refusal && (await neededDependencies(context, parts.tree, patch));
    const judgement: Judgement = refusal
      ? { accepted: false, failure: needs ? `${needs}\n\n${refusal}` : refusal }
      : await judgePatch(context, parts, { number, patch, reply, earlierTests });
    if (judgement.accepted || judgement.isFinal || number === attempts) {
      return { reply, patch, judgement };
    }

    const written = patch.flatMap(({ action, path }) => (action === 'write' ? path : []));
    earlierTests.push(...reply.testFiles, ...written.filter(isNamedAsTest));
    const message = `${group.id} is sent back: ${oneLine(judgement.failure, 300)}`;
    context.onProgress({ type: 'info', message });
    prompt = feedbackPrompt(prompt, judgement.failure, attempts - number);
  }
}

/** No formatter runs on a patch that the policy refuses, and the policy judges what it wrote too. */
async function formatted(context: FixContext, parts: AttemptParts, patch: Patch) {
  const refusal = await policyRefusal(context, parts.tree, patch);
  if (refusal) return { patch, refusal };
  const clean = await parts.environment.tests.format(patch, parts.under);
  const isSame = isDeepStrictEqual(clean, patch);
  return { patch: clean, refusal: isSame ? null : await policyRefusal(context, parts.tree, clean) };
}

/** A patch that is too large to capture is refused. */
function tooLarge(error: unknown): { patch: Patch; refusal: string } {
  if (!(error instanceof BugbotError) || error.kind !== 'provider') throw error;
  return { patch: [], refusal: error.message };
}
