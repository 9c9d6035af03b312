import { ShortIdSchema } from '@bugbot/core/internal';
import { MessageRefSchema, ThreadPlaceSchema } from '@bugbot/git-publisher/internal';
import * as v from 'valibot';

export const ActionKindSchema = v.picklist(['revise', 'drop', 'allow', 'repair', 'rebase']);
export const ActionOutcomeSchema = v.picklist(['done', 'declined', 'failed']);

/**
 * The same in every run: `comment-12`, `review-34`, `inline-56`, `repair-<head>` or
 * `conflict-<head>-<base tip>`. A message's second command is `comment-12.2`.
 */
export const TaskIdSchema = v.pipe(
  v.string(),
  v.regex(/^[a-z]+(?:[-.][0-9a-z]+){1,4}$/),
  v.maxLength(160),
);

/** The words of someone who may write. Redacted, but not escaped. */
const OriginSchema = v.object({
  /** Where the answer goes. */
  message: MessageRefSchema,
  author: v.string(),
  /** Without `/bugbot`. */
  text: v.string(),
});

const asked = { id: TaskIdSchema, origin: OriginSchema };
/** `origin` is null where nobody asked. The answer then goes to the conversation. */
const maybeAsked = { id: TaskIdSchema, origin: v.nullable(OriginSchema) };

/** A wish or a question. */
const ReviseSchema = v.object({
  ...asked,
  kind: v.literal('revise'),
  /** The pull request's issues that the text names. It may be about others too. */
  shortIds: v.array(ShortIdSchema),
  /** No other fix gets a turn, whatever the agent says. */
  isLimited: v.optional(v.literal(true)),
  place: v.nullable(ThreadPlaceSchema),
  /** What came before, oldest first. Only bugbot's answers and the words of people who may write. */
  thread: v.array(v.object({ author: v.string(), isAnswer: v.boolean(), text: v.string() })),
});

/** All of it is redacted and bounded, and still untrusted. */
const RedCheckSchema = v.object({
  name: v.string(),
  summary: v.string(),
  annotations: v.array(
    v.object({ path: v.string(), line: v.nullable(v.number()), message: v.string() }),
  ),
  log: v.string(),
});

export const TaskSchema = v.variant('kind', [
  ReviseSchema,
  /** The body's marker names each of `shortIds`, as fixed or deferred. */
  v.object({ ...asked, kind: v.literal('drop'), shortIds: v.array(ShortIdSchema) }),
  /** The body's marker names each of `shortIds` as deferred. */
  v.object({ ...asked, kind: v.literal('allow'), shortIds: v.array(ShortIdSchema) }),
  /** None of `checks` is red on the base. */
  v.object({ ...maybeAsked, kind: v.literal('repair'), checks: v.array(RedCheckSchema) }),
  v.object({ ...maybeAsked, kind: v.literal('rebase') }),
]);

/** A task that a pushed commit names in its trailers, and that still lacks its answer. */
export const PushedTaskSchema = v.object({ ...maybeAsked, kind: ActionKindSchema });

/** What is declined at once, such as an unknown short id. It needs an answer and no other work. */
export const NoticeSchema = v.object({
  ...maybeAsked,
  kind: ActionKindSchema,
  /** The whole answer, as prose that has yet to be escaped. Code is in backticks. */
  reason: v.string(),
});

export type ActionKind = v.InferOutput<typeof ActionKindSchema>;
export type ActionOutcome = v.InferOutput<typeof ActionOutcomeSchema>;
export type Origin = v.InferOutput<typeof OriginSchema>;
export type Task = v.InferOutput<typeof TaskSchema>;
export type TaskOf<Kind extends ActionKind> = Extract<Task, { kind: Kind }>;
export type PushedTask = v.InferOutput<typeof PushedTaskSchema>;
export type Notice = v.InferOutput<typeof NoticeSchema>;
