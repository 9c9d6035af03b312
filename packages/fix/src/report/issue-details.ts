import { readFile } from 'node:fs/promises';
import { isFinding } from '../issues/finding-source.js';
import type { IssueResult } from '../issues/issue-result.js';
import { hasNote, type Analysis } from '../issues/verdict.js';
import { safeResult } from '../publish/inspect.js';
import { proofView } from '../publish/pull-request-text.js';
import { stackTrace } from '../publish/stack-trace.js';
import type { FixContext } from '../stages/fix-context.js';
import { diffByFile, type ShownDiff } from './diff-by-file.js';

/** For a whole report, as JSON. `serve` stores 2 MB of a run, which may have several reports. */
const MAX_BYTES = 400_000;

/** What its pull request tells of an issue, redacted in the same way. */
export interface IssueDetails {
  /** The exception, then its top frames. Null for a finding, and where no event was read. */
  crash: string | null;
  /** Null where the attempt failed. */
  analysis: Analysis | null;
  /** Null unless it is fixed. */
  proof: ReturnType<typeof proofView> | null;
  /** Of a fix, or of a deferral's patch that is not applied. Null where none is known, or fits. */
  diff: ShownDiff | null;
  /** The other issues that the same commit fixes. */
  sharedWith: string[];
}

/** By short id, for each attempted issue that fits. Diffs get the room that the texts leave. */
export async function issueDetails(
  context: FixContext,
  results: IssueResult[],
): Promise<Map<string, IssueDetails>> {
  let room = MAX_BYTES;
  const takesRoom = (data: unknown) => {
    const bytes = Buffer.byteLength(JSON.stringify(data));
    if (bytes > room) return false;
    room -= bytes;
    return true;
  };
  const kept: [IssueResult, IssueDetails][] = [];
  for (const result of results.filter(({ verdict }) => verdict.outcome !== 'skipped')) {
    // A run that ends before its publish stage has inspected nothing.
    const details = textsOf(await safeResult(context, result));
    if (takesRoom(details)) kept.push([result, details]);
  }
  for (const [result, details] of kept) {
    const text = await diffOf(context, result);
    const diff = text && diffByFile(text, context.secrets);
    if (diff && takesRoom(diff)) details.diff = diff;
  }
  return new Map(kept.map(([{ issue }, details]) => [issue.shortId, details]));
}

function textsOf({ issue, event, verdict, change }: IssueResult): IssueDetails {
  return {
    crash: event && !isFinding(issue) ? stackTrace(event) : null,
    analysis: hasNote(verdict) ? verdict.analysis : null,
    proof: verdict.outcome === 'fixed' ? proofView(verdict) : null,
    diff: null,
    sharedWith: change?.shortIds.filter((shortId) => shortId !== issue.shortId) ?? [],
  };
}

/** Of the patches in `out`, only a fix's has passed the policy. A stage on another machine may lack it. */
async function diffOf({ out }: FixContext, { verdict, change }: IssueResult) {
  if (change) return hasNote(verdict) ? change.diff : null;
  if (verdict.outcome !== 'fixed' || !verdict.patchFile) return null;
  return readFile(out.path(verdict.patchFile), 'utf8').catch(() => null);
}
