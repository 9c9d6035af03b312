// For bugbot's other packages. It can change in any release.
export * from './index.js';
export {
  codeOf,
  ERROR_KINDS,
  isHostOutage,
  messageOf,
  NoEventLeft,
  type ErrorKind,
} from './bugbot-error.js';
export {
  CrashEventSchema,
  crashSite,
  type CrashException,
  type CrashSite,
  type Frame,
} from './crash/crash-event.js';
export type { Diagnosis } from './job/diagnosis.js';
export { pickVariables } from './job/environment.js';
export { EVIDENCE_LEVELS } from './code/evidence.js';
export { IssueSchema, ProjectSchema, ShortIdSchema } from './crash/issue.js';
export { PatchSchema, writeText, type FileChange } from './code/patch.js';
export { Interruption } from './job/interruption.js';
export { progressLines } from './job/progress-lines.js';
export { isLocalUrl, isLoopback } from './model/local-url.js';
export type { Prompt } from './model/prompt.js';
export { bareReport, reportedError } from './job/report.js';
export { budgetedUsd, describeUsage, sumUsage, UsageSchema } from './model/usage.js';
export { redactKeepingInput } from './redaction/redact-input.js';
export { HashedWordsSchema, hashWords, HiddenWords } from './redaction/words/hidden-words.js';
export { aroundShapes } from './redaction/words/shapes.js';
export { Vocabulary } from './redaction/words/vocabulary.js';
export { counted } from './text/counted.js';
export { decodeText } from './text/decode-text.js';
export { jsonOrUndefined } from './text/json-or-undefined.js';
export { readUpTo } from './text/read-up-to.js';
export {
  CoverageSchema,
  FindingSchema,
  isAtLeast,
  ReportedFindingSchema,
  SEVERITIES,
  type Coverage,
  type Severity,
} from './code/finding.js';
export { lineDigest } from './code/line-digest.js';
export type { KnownCrashes } from './crash/known-crashes.js';
export { safeLine, safeProse } from './text/safe-prose.js';
export { untilAborted } from './job/until-aborted.js';
export { groupBy } from './collections/group-by.js';
export { memoize } from './collections/memoize.js';
export { linkedIssueUrls } from './text/sentry-links.js';
export { markdownLine } from './text/markdown-line.js';
export { fencedLines } from './text/fenced-lines.js';
export { CLOSING_KEYWORD } from './text/closing-keyword.js';
export { blockLines, type BlockLine } from './text/block-lines.js';
export { shellWord, shellWords } from './text/shell-word.js';
