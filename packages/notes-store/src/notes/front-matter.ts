import { EVIDENCE_LEVELS } from '@bugbot/core/internal';
import * as v from 'valibot';
import { parse, stringify } from 'yaml';

const VERSION = 1;
/** Room for a crash through hundreds of files. A megabyte of YAML takes seconds to parse. */
const MAX_RECORD_LENGTH = 100_000;

/** What a maintainer said of a fix: a wish, a question, or the reason for closing its pull request. */
const RemarkSchema = v.object({
  author: v.string(),
  text: v.string(),
  /** What became of a wish: `done`, `answered`, `declined` or `failed`, and why. */
  outcome: v.optional(v.string()),
  reason: v.optional(v.string()),
  /** The agent's, where it gave one. */
  answer: v.optional(v.string()),
  /** A line that bugbot offered for the project's instructions. */
  houseRule: v.optional(v.string()),
  /** By this, a run that ended after its push finds the answer again. */
  task: v.optional(v.string()),
});

const RecordSchema = v.object({
  issue: v.string(),
  /** Sentry's numeric id, which outlasts the short one. */
  id: v.optional(v.string()),
  title: v.string(),
  outcome: v.picklist(['fixed', 'deferred']),
  date: v.string(),
  cause: v.nullish(v.string(), null),
  evidence: v.nullish(v.picklist(EVIDENCE_LEVELS), null),
  reason: v.string(),
  /** Oldest first. They stand early, since a prompt may hold only the start of a note. */
  remarks: v.optional(v.array(RemarkSchema)),
  url: v.nullish(v.string(), null),
  events: v.nullish(v.number(), null),
  period: v.nullish(v.string(), null),
  /** A digest of each of the crash's files, and of those that a deferral or its patch names. */
  files: v.nullish(v.record(v.string(), v.string()), () => ({})),
  testFiles: v.nullish(v.array(v.string()), () => []),
  /** By path, a digest of each line that the fix added, by which its removal is noticed. */
  addedLines: v.optional(v.record(v.string(), v.array(v.string()))),
  /** Each place that the fix changed, with digests of its lines before and after. */
  edits: v.optional(v.array(v.object({ path: v.string(), before: v.string(), after: v.string() }))),
  /** Of the text under the front matter as bugbot wrote it, by which a person's edit is noticed. */
  proseDigest: v.optional(v.string()),
  risk: v.optional(v.string()),
  /** The commit that probably brought the crash, as its pull request names it. */
  guess: v.optional(v.record(v.string(), v.unknown())),
  /** The test results of a fix, from which a pull request can be written again. */
  proof: v.optional(v.record(v.string(), v.unknown())),
  /** What a deferral keeps of its patch, to show it and to try it again. */
  refused: v.optional(v.record(v.string(), v.unknown())),
});

const VersionSchema = v.object({ version: v.literal(VERSION) });

/** What a run decided about an issue. */
export type NoteRecord = v.InferOutput<typeof RecordSchema>;

export function formatFrontMatter(record: NoteRecord): string {
  // With each value quoted on one line, no text can pass for a delimiter, a key or a heading.
  const yaml = stringify(
    { version: VERSION, ...v.parse(RecordSchema, record) },
    { defaultStringType: 'QUOTE_DOUBLE', defaultKeyType: 'PLAIN', doubleQuotedAsJSON: true },
  );
  // Above the first key, this comment keeps Prettier from changing any line, whatever its settings.
  return `---\n# prettier-ignore\n${yaml}---`;
}

/** Takes bugbot's front matter off the top. One with no version is somebody's text, and stays. */
export function splitFrontMatter(lines: string[]): { record: NoteRecord | null; body: string[] } {
  const start = lines.findIndex((line) => line.trim() !== '');
  const end = lines.findIndex((line, index) => index > start && line.trimEnd() === '---');
  const block = lines.slice(start + 1, end);
  const isOurs =
    lines[start]?.trimEnd() === '---' &&
    end !== -1 &&
    block.some((line) => line.startsWith('version:'));
  if (!isOurs) return { record: null, body: lines };

  const record = readRecord(block.join('\n'));
  // Where the closing line was deleted, `end` is a rule further down, and the block holds sections.
  const holdsSections = block.some((line) => line.startsWith('## '));
  return holdsSections ? { record, body: lines } : { record, body: lines.slice(end + 1) };
}

/** The fields that identify and date a note, without the cost of parsing it. Each value stands quoted on one line. */
export function peekNote(text: string): Record<'id' | 'url' | 'date', string | null> {
  const top = /^\s*---\r?\n([^]*?)\n---/.exec(text)?.[1] ?? '';
  const field = (key: string) =>
    new RegExp(`^${key}: ["']?([^"'\\s]+)`, 'm').exec(top)?.[1] ?? null;
  return { id: field('id'), url: field('url'), date: field('date') };
}

function readRecord(yaml: string): NoteRecord | null {
  if (yaml.length > MAX_RECORD_LENGTH) return null;
  try {
    // The check for repeated keys takes quadratic time.
    const data: unknown = parse(yaml, {
      logLevel: 'error',
      prettyErrors: false,
      uniqueKeys: false,
    });
    return v.is(VersionSchema, data) ? v.parse(RecordSchema, data) : null;
  } catch {
    return null;
  }
}
