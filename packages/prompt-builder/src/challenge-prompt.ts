import { truncate, type Prompt } from '@bugbot/core/internal';
import * as v from 'valibot';
import { render } from './render.js';

const MAX_DIFF_LENGTH = 100_000;

export const ChallengeReplySchema = v.strictObject({ refuted: v.boolean(), reason: v.string() });

export interface ChallengePromptInput {
  additionalInstructions: string | null;
  /** `seen` is what the proof saw. The author's reasoning has no place here, on purpose. */
  issues: {
    shortId: string;
    brief: string;
    seen: string;
    /** The numbers of the brief's variants that no test is known to cover. */
    unproven?: number[];
  }[];
  diff: string;
  /** What maintainers have asked of the patch in its pull request. */
  wishes?: string[];
  stillThrown: boolean;
  /** The handlers and wrappers that no rule could judge, each with its place. */
  unjudged: string[];
}

export function challengePrompt(input: ChallengePromptInput): Prompt {
  const { additionalInstructions, diff } = input;
  return {
    instructions: render('challenge-instructions.hbs', { additionalInstructions }),
    message: render('challenge-message.hbs', {
      ...input,
      issues: input.issues.map((one) => ({ ...one, unproven: one.unproven?.join(', ') ?? '' })),
      wishes: input.wishes ?? [],
      unjudged: input.unjudged.join('\n'),
      diff: truncate(diff, MAX_DIFF_LENGTH),
    }),
  };
}
