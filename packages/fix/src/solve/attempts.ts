import { isDeepStrictEqual } from 'node:util';
import { BugbotError, oneLine, type Patch, type Prompt } from '@bugbot/core/internal';
import { feedbackPrompt, type FixReply } from '@bugbot/prompt-builder/internal';
import { isNamedAsTest } from '@bugbot/test-environment/internal';
import type * as v from 'valibot';
import { policyRefusal } from '../safeguards/policy-refusal.js';
import type { FixContext } from '../stages/fix-context.js';
import type { Conversation } from './conversation.js';
import { isUnfixed, judgePatch, type Judgement, type JudgeParts } from './judge.js';
import { neededDependencies } from './needed-dependencies.js';

/** The last attempt. `judgement` is null where the agent offered nothing to judge. */
export interface Attempt<Reply = FixReply> {
  reply: Reply;
  patch: Patch;
  judgement: Judgement | null;
  /** Names the newer dependencies that a refused patch asked for, where the agent then deferred. */
  needs?: string | null;
}

/** What an agent is asked to do for a group. */
export interface Assignment<Reply> extends Pick<JudgeParts, 'name' | 'wishes'> {
  /** Whose progress it is. */
  task: string;
  prompt: Prompt;
  schema: v.GenericSchema<unknown, Reply>;
  /** An accepted patch that the agent finds applied. Left as it is, it is no offer. */
  start: Patch;
  /** The tests of `start`. With any, no patch can do without a test. */
  earlierTests: string[];
}

interface AttemptParts<Reply = FixReply> extends JudgeParts, Assignment<Reply> {
  conversation: Conversation;
  /** The tree that the agent was given. */
  tree: string;
  /** What the agent has changed in it. */
  capture: () => Promise<Patch>;
}

/** The agent edits and bugbot judges; what failed goes back into the same conversation. */
export async function runAttempts<Reply extends FixReply>(
  context: FixContext,
  parts: AttemptParts<Reply>,
): Promise<Attempt<Reply>> {
  const { conversation, group, onPhase } = parts;
  let { prompt } = parts;
  let { attempts } = context.settings;
  let refusals = 0;
  let needs: string | null = null;
  const earlierTests = [...parts.earlierTests];
  for (let number = 1; ; number++) {
    onPhase(number === 1 ? 'agent at work' : `agent at work, attempt ${number} of ${attempts}`);
    const reply = await conversation.ask(parts.schema, prompt);
    const fixesAny = group.issues.some(({ issue }) => !isUnfixed(reply, issue.shortId));
    if (reply.decision !== 'fix' || !fixesAny) return { reply, patch: [], judgement: null, needs };

    const captured = await parts.capture().then((patch) => ({ patch, refusal: null }), tooLarge);
    if (parts.start.length > 0 && isDeepStrictEqual(captured.patch, parts.start)) {
      return { reply, patch: [], judgement: null };
    }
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
