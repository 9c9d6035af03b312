import { truncate } from '@bugbot/core/internal';
import { parseNote, type NoteRecord } from '@bugbot/notes-store/internal';
import type { BriefedIssue } from '../plan/plan.js';

/** A prompt holds 6,000 characters of a note, and its findings must still fit. */
const MAX_EARLIER_REMARKS = 6;
const MAX_EARLIER_LENGTH = 400;

export type NoteRemark = NonNullable<NoteRecord['remarks']>[number];

/** What maintainers said of earlier attempts at an issue, for its next note. */
export function earlierRemarks({ earlierNote, past }: BriefedIssue): NoteRemark[] {
  const noted = [earlierNote, past?.note].flatMap((text) =>
    text ? (parseNote(text, 'of an earlier attempt').record?.remarks ?? []) : [],
  );
  return condensed([...noted, ...(past?.remarks ?? [])]);
}

/** The last few, each once and short, without bugbot's answers. */
export function condensed(remarks: readonly NoteRemark[]): NoteRemark[] {
  const short = remarks.map(({ author, text }) => ({
    author,
    text: truncate(text.replace(/^\/bugbot\s+/i, ''), MAX_EARLIER_LENGTH),
  }));
  const distinct = new Map(short.map((remark) => [JSON.stringify(remark), remark]));
  return [...distinct.values()].slice(-MAX_EARLIER_REMARKS);
}
