import * as v from 'valibot';

const text = v.nullable(v.string());
const count = v.nullable(v.number());
const data = v.record(v.string(), v.unknown());

const FrameSchema = v.object({
  filename: text,
  absPath: text,
  module: text,
  function: text,
  line: count,
  column: count,
  inApp: v.nullable(v.boolean()),
  /** The lines around `line` as production ran them. */
  source: v.array(v.object({ line: v.number(), text: v.string() })),
  variables: v.nullable(data),
  /** The tracked file that this frame maps to. Null until mapped, and where no file is certain. */
  path: text,
});

const CrashExceptionSchema = v.object({
  /** Null for a stack with no exception. */
  type: text,
  value: text,
  module: text,
  handled: v.nullable(v.boolean()),
  /** The crashing frame is last. */
  frames: v.array(FrameSchema),
});

export const CrashEventSchema = v.object({
  id: text,
  title: v.string(),
  platform: text,
  level: text,
  message: text,
  /** ISO 8601. */
  timestamp: text,
  environment: text,
  transaction: text,
  release: v.nullable(v.object({ version: v.string(), commit: text })),
  /** The root cause is first and the thrown exception last. */
  exceptions: v.array(CrashExceptionSchema),
  /** Oldest first. */
  breadcrumbs: v.array(
    v.object({ category: text, level: text, message: text, data: v.nullable(data) }),
  ),
  request: v.nullable(
    v.object({
      method: text,
      /** With its query string. */
      url: text,
      headers: v.record(v.string(), v.string()),
      body: v.unknown(),
    }),
  ),
  tags: v.record(v.string(), v.string()),
  extra: data,
  /** The results of feature flags, the latest first. */
  flags: v.optional(data),
  /** Added by redaction: the headers that the code reads, and the URL's parameters. */
  input: v.optional(v.object({ headers: v.record(v.string(), v.string()), query: data })),
});

export type Frame = v.InferOutput<typeof FrameSchema>;
export type CrashException = v.InferOutput<typeof CrashExceptionSchema>;
/** One occurrence of a crash. It has no place for the user or for cookies, on purpose. */
export type CrashEvent = v.InferOutput<typeof CrashEventSchema>;

/** Where a crash happened: an exception, and the last of its frames that is in a tracked file. */
export interface CrashSite {
  exception: CrashException;
  frame: Frame & { path: string };
}

/** Prefers the thrown exception, then its causes. Null when no frame is mapped. */
export function crashSite(event: CrashEvent): CrashSite | null {
  for (const exception of event.exceptions.toReversed()) {
    const frame = exception.frames.findLast(({ path }) => path !== null);
    if (frame?.path) return { exception, frame: { ...frame, path: frame.path } };
  }
  return null;
}
