import { truncate, type Prompt } from '@bugbot/core/internal';
import * as v from 'valibot';
import { FixReplySchema, projectView, type FixPromptInput } from './fix-prompt.js';
import { render } from './render.js';

const MAX_NOTE_LENGTH = 12_000;
const MAX_DIFF_LENGTH = 60_000;
const MAX_OTHERS_LENGTH = 4000;

/** A first fix's reply, and what goes into the thread. */
export const ReviseReplySchema = v.pipe(
  v.strictObject({
    ...FixReplySchema.entries,
    decision: v.picklist(['fix', 'reword', 'keep', 'defer']),
    answer: v.string(),
    houseRule: v.nullable(v.string()),
    concerns: v.picklist(['several-fixes', 'this-fix', 'another-fix']),
  }),
  // "Already fixed" would be an odd word to ask of a model that has answered a question.
  v.transform(({ decision, ...reply }) => ({
    ...reply,
    decision: decision === 'keep' || decision === 'reword' ? ('already-fixed' as const) : decision,
    isReworded: decision === 'reword',
  })),
);

export type ReviseReply = v.InferOutput<typeof ReviseReplySchema>;

/** A request or a question of someone who may write. */
interface Wish {
  author: string;
  text: string;
  place: { path: string; line: number | null; diffHunk: string } | null;
  /** What came before it, oldest first. */
  thread: { author: string; isAnswer: boolean; text: string }[];
}

interface RedCheck {
  name: string;
  summary: string;
  annotations: { path: string; line: number | null; message: string }[];
  log: string;
}

export interface RevisePromptInput extends Omit<FixPromptInput, 'issues' | 'areFindings'> {
  /** The issues of one fix. */
  issues: { shortId: string; brief: string; note: string | null }[];
  /** Empty for a deferral. */
  diff: string;
  /** The other fixes of the pull request. */
  others: { shortIds: string[]; paths: string[] }[];
  wish: Wish | null;
  redChecks: RedCheck[];
}

/** Asks for a change to a fix that is in a pull request, or for an answer about it. */
export function revisePrompt(input: RevisePromptInput): Prompt {
  const { issues, diff, wish, redChecks } = input;
  const others = input.others.map(
    ({ shortIds, paths }) => `${shortIds.join(', ')}: ${paths.join(', ') || 'a note only'}`,
  );
  return {
    instructions: render('revise-instructions.hbs', projectView(input)),
    message: render('revise-message.hbs', {
      issues: issues.map(({ note, ...issue }) => ({
        ...issue,
        note: note && truncate(note, MAX_NOTE_LENGTH),
      })),
      diff: truncate(diff, MAX_DIFF_LENGTH),
      others: truncate(others.join('\n'), MAX_OTHERS_LENGTH),
      redChecks: redChecks.map(checkText),
      wish: wish && {
        ...wish,
        place: wish.place && {
          line: wish.place.line,
          excerpt: `${placeText(wish.place)}\n${wish.place.diffHunk}`,
        },
      },
    }),
  };
}

/** All of it goes into one fence, since even a check's name is untrusted. */
function checkText({ name, summary, annotations, log }: RedCheck): string {
  const places = annotations.map((one) => `${placeText(one)}: ${one.message}`);
  return [name, summary, places.join('\n'), log].filter(Boolean).join('\n\n');
}

function placeText({ path, line }: { path: string; line: number | null }): string {
  return line === null ? path : `${path}:${line}`;
}
