import type { Reader } from '@bugbot/agent-adapters';
import { safeLine, safeProse } from '@bugbot/core/internal';
import type { BugbotError, Coverage, KnownCrashes, Severity } from '@bugbot/core/internal';
import { isUnread, readPolicy, type CheckedReply } from '@bugbot/findings/internal';
import { readConventions } from '@bugbot/prompt-builder';
import type { FileDiff, Remote } from '@bugbot/workspace/internal';
import type { Change, ReviewContext } from '../review-context.js';
import type { GroupPlace, Reviewed } from '../review-state.js';
import { ownIgnores, type OwnIgnore } from './own-ignores.js';
import { depthOf, readDiffs, type Resumption } from './read-diffs.js';
import { settleFindings } from './settle-findings.js';
import { carryOver, sinceLastReview } from './since-last-review.js';
import { undoneFixes, type UndoneFix } from './undone-fixes.js';

const MAX_SUMMARY_LENGTH = 3000;
const MAX_MAP_ROWS = 300;

export interface ReadParts {
  change: Change;
  /** It starts nothing until it is asked. */
  reader: Reader;
  /** What crashes in production, and the notes on earlier crashes. */
  production: () => Promise<KnownCrashes>;
  /** Where the last review's commits can be fetched. */
  remote: Remote | null;
}

export interface Review extends Reviewed {
  /** With the lines that git shows, since no others can take a comment or a suggestion. */
  diffs: FileDiff[];
  /** The last review's findings, at their current lines. */
  earlier: Reviewed['findings'];
  /** The changed files that were not read in full. */
  unread: string[];
  coverage: Coverage[];
  ignores: OwnIgnore[];
  undone: UndoneFix[];
  /** Why some files failed. */
  error: BugbotError | null;
  stoppedAt?: GroupPlace | undefined;
  failOn: Severity | null;
}

/** How much to read: all, what `last` has not, or nothing since `last` is of this very commit. */
interface ReviewScope extends Resumption {
  last: Reviewed | null;
  reads: 'all' | 'what-is-new' | 'nothing';
}

/** Plans what to read, asks the model, and checks its findings. Throws if no answer was valid. */
export async function readChange(
  context: ReviewContext,
  parts: ReadParts,
  { last, reads, ...resumption }: ReviewScope,
): Promise<Review> {
  const { repository, settings } = context;
  const { head, mergeBase, trusted, description } = parts.change;
  const read = (path: string) => repository.readText(head, path);
  const readTrusted = (path: string) => repository.readText(trusted, path);
  // A local change is trusted with the policy, but what it marks as generated is still read.
  const attributesAt = trusted === head ? mergeBase : trusted;
  const [diffs, files, policy, conventions, knownCrashes] = await Promise.all([
    repository.fileDiffs(mergeBase, head),
    repository.files(head),
    readPolicy(
      (path) => repository.readSettings(trusted, path),
      settings,
      (path) => repository.readText(attributesAt, path),
    ),
    readConventions(readTrusted),
    parts.production(),
  ]);

  const wanted = diffs.filter(({ path, isText }) => isText && !policy.excludes(path));
  const unreadable = new Map(
    diffs.flatMap(({ path, unreadable: reason }) =>
      reason === null || policy.excludes(path) ? [] : [[path, reason] as const],
    ),
  );
  const tracked = new Set(files);
  const since = await sinceLastReview(context, last, { ...parts, head, diffs, files: tracked });
  const unchanged = reads === 'all' ? new Set<string>() : since.unchanged;
  const toRead = reads === 'nothing' ? [] : wanted.filter(({ path }) => !unchanged.has(path));
  const earlier = since.earlier.filter((finding) => policy.keeps(finding));
  const reading = {
    ...{ reader: parts.reader, read, policy, conventions, description, knownCrashes },
    ...{ earlier, tracked, diffs, changed: wanted.map(({ path }) => path) },
  };
  const { replies, coverage, hasCheckedOutside, error } = await readDiffs(
    context,
    reading,
    toRead,
    resumption,
  );

  const outcomes = new Map<string, Coverage['outcome']>([
    ...wanted.map(
      (diff) => [diff.path, unchanged.has(diff.path) ? depthOf(diff) : 'deferred'] as const,
    ),
    ...coverage.map(({ path, outcome }) => [path, outcome] as const),
    ...[...unreadable.keys()].map((path) => [path, 'failed'] as const),
  ]);
  const unread = [...outcomes].flatMap(([path, outcome]) => (isUnread(outcome) ? path : []));
  const reread = new Set(toRead.map(({ path }) => path));
  for (const path of unread) reread.delete(path);
  const isStillValid = ({ path }: { path: string }) =>
    outcomes.has(path) ? !reread.has(path) : !hasCheckedOutside;

  const ignores = await ownIgnores(wanted, read);
  const isUnchanged = (path: string) => last?.head === head || unchanged.has(path);
  const carried = await carryOver(earlier.filter(isStillValid), isUnchanged, read);
  const reported = replies.flatMap((reply) => reply.findings);
  const findings = await settleFindings(context, reading, { reported, carried }, ignores);
  const prose = await safeReplies(context, replies);
  const changeMap = [...prose.changeMap, ...(last?.changeMap.filter(isStillValid) ?? [])];
  return {
    ...{ head, mergeBase, findings, unread, ignores, error, failOn: settings.failOn },
    diffs: shownDiffs(diffs),
    earlier: since.earlier,
    summary: prose.summary || (last?.summary ?? ''),
    changeMap: changeMap.filter(({ path }) => outcomes.has(path)),
    coverage: diffs.map(({ path }) => ({
      path,
      outcome: outcomes.get(path) ?? 'excluded',
      ...(unreadable.has(path) && { reason: unreadable.get(path) }),
    })),
    undone: undoneFixes(knownCrashes, diffs),
  };
}

export function shownDiffs(diffs: FileDiff[]): FileDiff[] {
  return diffs.map((diff) => (diff.isBinaryToGit ? { ...diff, hunks: [] } : diff));
}

async function safeReplies({ secrets }: ReviewContext, replies: CheckedReply[]) {
  const summaries = [...new Set(replies.map(({ summary }) => summary))].join('\n\n');
  const rows = replies.flatMap(({ changeMap }) => changeMap).slice(0, MAX_MAP_ROWS);
  const safeRow = async ({ path, symbol, note }: (typeof rows)[number]) => ({
    path: path.replace(/^\.\//, ''),
    symbol: await safeLine(symbol, secrets, 100),
    note: await safeLine(note, secrets, 200),
  });
  return {
    summary: await safeProse(summaries, secrets, MAX_SUMMARY_LENGTH),
    changeMap: await Promise.all(rows.map(safeRow)),
  };
}
