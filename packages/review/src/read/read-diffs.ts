import type { Coverage, Finding } from '@bugbot/core/internal';
import { groupRelated, importResolver, PieceOutcomes, readGroups } from '@bugbot/findings/internal';
import { sortFindings, type CheckedReply } from '@bugbot/findings/internal';
import { reviewPrompt } from '@bugbot/prompt-builder/internal';
import type { FileDiff } from '@bugbot/workspace/internal';
import { sayTheSame } from '../pair-findings.js';
import type { ChangeParts, ReviewContext } from '../review-context.js';
import type { GroupPlace } from '../review-state.js';
import { isOpen, withoutRepeats } from './settle-findings.js';
import { splitDiff } from './split-diff.js';

const GROUP_FILES = 30;

/** What has been paid for. Its findings have had no second opinion. */
export interface ReadSoFar {
  findings: Finding[];
  coverage: Coverage[];
}

/** Groups that always fail must not stop every review, so each goes on after the last one's stop. */
export interface Resumption {
  stoppedAt?: GroupPlace | undefined;
  onStop?: (place: GroupPlace | undefined) => void;
  /** Gets a way to see what was read, for a review that does not reach its end. */
  onStart?: (soFar: () => ReadSoFar) => void;
}

/** Asks about the diffs in groups of related files. Throws if no answer was valid. */
export async function readDiffs(
  context: ReviewContext,
  parts: ChangeParts,
  toRead: FileDiff[],
  { stoppedAt, onStop, onStart }: Resumption,
) {
  const { groupSize } = context.settings;
  const importsOf = importResolver([...parts.tracked]);
  const files = toRead.map((diff) => {
    const { path, hunks } = diff;
    const code = hunks.flatMap(({ lines }) => lines.map((line) => line.slice(1)));
    const imports = importsOf(path, code.join('\n'));
    const split = splitDiff(diff, groupSize);
    const pieces = split.map(({ text }, piece) => ({
      path,
      piece,
      diff: text,
      size: text.length,
      imports,
    }));
    return {
      path,
      pieces,
      depth: split.some(({ isCut }) => isCut) ? 'partial' : depthOf(diff),
    } as const;
  });
  const byPath = groupRelated(
    files.flatMap(({ pieces }) => pieces),
    { maxSize: groupSize, maxFiles: GROUP_FILES },
  ).map((pieces) => ({ pieces }));
  const start = Math.max(
    0,
    byPath.findIndex(({ pieces: [first] }) => isAfter(first, stoppedAt)),
  );
  const groups = [...byPath.slice(start), ...byPath.slice(0, start)];

  const changed = new Set(parts.changed);
  const open = parts.earlier.filter(isOpen);
  const outcomes = new PieceOutcomes();
  const replies = new Map<object | undefined, CheckedReply>();
  const answers = () => groups.flatMap((group) => replies.get(group) ?? []);
  const coverage = () => files.map((file) => ({ path: file.path, outcome: outcomes.ofFile(file) }));
  onStart?.(() => ({
    findings: sortFindings(withoutRepeats(answers().flatMap(({ findings }) => findings))),
    coverage: coverage(),
  }));
  const { error } = await readGroups(context, groups, {
    ...parts,
    noun: 'part',
    shown: parts.diffs.map(({ path }) => path),
    areOne: sayTheSame,
    promptFor({ pieces }, index) {
      const paths = new Set(pieces.map(({ path }) => path));
      return reviewPrompt({
        ...parts,
        guidance: parts.policy.guidanceFor([...paths]),
        files: pieces,
        otherFiles: parts.changed.filter((path) => !paths.has(path)),
        // The first group also gets the findings outside the change, such as a broken caller.
        earlier: open.filter(({ path }) => (changed.has(path) ? paths.has(path) : index === 0)),
      });
    },
    onReply(group, reply) {
      replies.set(group, reply);
      outcomes.mark(group.pieces, 'read');
    },
    onFailure: ({ pieces }) => outcomes.mark(pieces, 'failed'),
    onStop(lastFailed) {
      const first = groups.findLast((group) => lastFailed.includes(group))?.pieces[0];
      onStop?.(first && { path: first.path, piece: first.piece });
    },
  });
  return {
    replies: answers(),
    coverage: coverage(),
    /** Whether the earlier findings outside the change were looked at again. */
    hasCheckedOutside: replies.has(groups[0]),
    error,
  };
}

function isAfter(one?: GroupPlace, other?: GroupPlace): boolean {
  if (!one || !other) return false;
  return one.path === other.path ? one.piece > other.piece : one.path > other.path;
}

/** A file's outcome once all of its diff is read. */
export function depthOf({ status }: FileDiff): Coverage['outcome'] {
  return status === 'added' ? 'deep-reviewed' : 'changed-content';
}
