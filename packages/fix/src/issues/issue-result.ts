import type { CrashEvent, Issue } from '@bugbot/core';
import type { RecentChange } from '@bugbot/prompt-builder/internal';
import { isFinding } from './finding-source.js';
import { earlierRemarks, type NoteRemark } from '../history/remarks.js';
import { likelyCause } from '../plan/brief/what-changed.js';
import type { Plan } from '../plan/plan.js';
import { hasNote, type NotedVerdict, type Verdict } from './verdict.js';

/** One issue with all that is known of it. `event` is null where it was never read. */
export interface IssueResult<Of extends Verdict = Verdict> {
  issue: Issue;
  event: CrashEvent | null;
  verdict: Of;
  /** What maintainers have said of it, for its note. */
  remarks?: NoteRemark[];
  /** The commit that probably brought the crash. */
  guess?: RecentChange | undefined;
  /** Its patch as the publish stage has checked it, with each issue that the patch is for. */
  change?: { shortIds: string[]; diff: string } | undefined;
}

/** The issues that have a verdict, in the plan's order. */
export function issueResults(plan: Plan, later: Verdict[]): IssueResult[] {
  const verdicts = new Map([...later, ...plan.verdicts].map((one) => [one.shortId, one]));
  const briefed = plan.groups.flatMap(({ issues }) => issues);
  const briefOf = new Map(briefed.map((one) => [one.issue.shortId, one]));
  return plan.issues.flatMap((issue) => {
    const verdict = verdicts.get(issue.shortId);
    const brief = briefOf.get(issue.shortId);
    const known = {
      guess: likelyCause(brief?.background?.changes),
      event: brief?.event ?? null,
      remarks: brief && earlierRemarks(brief),
    };
    return verdict ? [{ issue, ...known, verdict }] : [];
  });
}

/** Whether the issue gets a note. A scan's finding gets one only if it is fixed: until then it is unproven. */
export function isNoted(result: IssueResult): result is IssueResult<NotedVerdict> {
  return isFinding(result.issue) ? result.verdict.outcome === 'fixed' : hasNote(result.verdict);
}
