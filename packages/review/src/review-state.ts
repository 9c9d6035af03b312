import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { FindingSchema } from '@bugbot/core/internal';
import * as v from 'valibot';

/** Starts the summary comment. The format's version and the state follow. */
export const SUMMARY_MARKER = '<!-- bugbot-review ';

/** Half of what a comment holds. */
const MAX_STATE_LENGTH = 30_000;
const MAX_INFLATED_BYTES = 8 * 1024 * 1024;
const commit = v.pipe(v.string(), v.regex(/^[0-9a-f]{40,64}$/));

export const ReviewedSchema = v.object({
  head: commit,
  mergeBase: commit,
  summary: v.string(),
  changeMap: v.array(v.object({ path: v.string(), symbol: v.string(), note: v.string() })),
  findings: v.array(FindingSchema),
  /** The changed files that were not read in full: their paths, or what `unreadMask` gives. */
  unread: v.union([v.array(v.string()), v.pipe(v.string(), v.regex(/^[01]*$/))]),
});

/** A group of diffs, known by its first file and the number of that file's piece. */
export const GroupPlaceSchema = v.object({ path: v.string(), piece: v.number() });

const StateSchema = v.object({
  /** Whether the latest review ran to its end, and got every answer that it asked for. */
  isDone: v.boolean(),
  reviewed: v.nullable(ReviewedSchema),
  /** Where failures in a row stopped the latest review. */
  stoppedAt: v.optional(GroupPlaceSchema),
});

/** What the last review with a result found. */
export type Reviewed = v.InferOutput<typeof ReviewedSchema>;
export type GroupPlace = v.InferOutput<typeof GroupPlaceSchema>;
export type ReviewState = v.InferOutput<typeof StateSchema>;

const NO_STATE: ReviewState = { isDone: false, reviewed: null };

type Commits = Pick<Reviewed, 'head' | 'mergeBase'>;

export function isAbout(reviewed: Commits | null, { head, mergeBase }: Commits): boolean {
  return reviewed?.head === head && reviewed.mergeBase === mergeBase;
}

/** A digit for each changed file, in git's order. Thousands of paths would not fit in a comment. */
export function unreadMask(unread: string[], diffs: { path: string }[]): string {
  const paths = new Set(unread);
  return paths.size === 0 ? '' : diffs.map(({ path }) => Number(paths.has(path))).join('');
}

/** `diffs` are those that were reviewed. If git now lists them otherwise, none counts as read. */
export function unreadPaths({ unread }: Reviewed, diffs: { path: string }[]): string[] {
  if (typeof unread !== 'string') return unread;
  if (unread === '') return [];
  const isAligned = unread.length === diffs.length;
  return diffs.flatMap(({ path }, at) => (isAligned && unread[at] === '0' ? [] : path));
}

/** The summary's hidden first line. A large state loses its prose; one that is still too large is dropped. */
export function formatState({ reviewed, ...rest }: ReviewState): string {
  const lean = reviewed && {
    ...reviewed,
    changeMap: [],
    findings: reviewed.findings.map((finding) => ({ ...finding, body: '', suggestion: null })),
  };
  const packed = [reviewed, lean, null]
    .map((kept) => deflateRawSync(JSON.stringify({ ...rest, reviewed: kept })).toString('base64'))
    .find(({ length }) => length <= MAX_STATE_LENGTH);
  return `${SUMMARY_MARKER}1 ${packed} -->`;
}

/** With no state, or one that cannot be read, everything is reviewed again and nothing is posted twice. */
export function readReviewState(summary: string | null): ReviewState {
  const packed = /^<!-- bugbot-review 1 ([\w+/=]+) -->/.exec(summary ?? '')?.[1] ?? '';
  try {
    const limit = { maxOutputLength: MAX_INFLATED_BYTES };
    const json = inflateRawSync(Buffer.from(packed, 'base64'), limit).toString();
    return v.parse(StateSchema, JSON.parse(json));
  } catch {
    return NO_STATE;
  }
}
