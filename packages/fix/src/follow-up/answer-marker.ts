import * as v from 'valibot';
import { ActionKindSchema, ActionOutcomeSchema, TaskIdSchema } from './task.js';

const AnsweredTaskSchema = v.object({
  id: TaskIdSchema,
  kind: ActionKindSchema,
  outcome: ActionOutcomeSchema,
});

const AnswerMarkerSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(1), tasks: v.array(AnsweredTaskSchema) }),
);

export type AnsweredTask = v.InferOutput<typeof AnsweredTaskSchema>;

/** The hidden first line of an answer. The tasks that it names are over, whatever their outcome. */
export function formatAnswerMarker(answered: readonly AnsweredTask[]): string {
  // The schema drops other keys, and lets no id through that could end the comment.
  const tasks = answered.map((task) => v.parse(AnsweredTaskSchema, task));
  return `<!-- bugbot-answer ${JSON.stringify({ version: 1, tasks })} -->`;
}

/** Only the first line counts: below it stands a model's text, and a quotation starts with `>`. */
export function readAnswerMarker(text: string): AnsweredTask[] {
  const json = /^<!-- bugbot-answer (\{.*\}) -->/.exec(text)?.[1];
  const marker = v.safeParse(AnswerMarkerSchema, json);
  return marker.success ? marker.output.tasks : [];
}
