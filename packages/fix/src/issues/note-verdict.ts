import type { Note } from '@bugbot/notes-store';
import * as v from 'valibot';
import { hasNote, VerdictSchema, type NotedVerdict } from './verdict.js';

/** The verdict that a note was written from. Null where its front matter lacks a part of one. */
export function noteVerdict(shortId: string, { record, ...sections }: Note): NotedVerdict | null {
  const { output: verdict, success } = v.safeParse(VerdictSchema, {
    ...record,
    shortId,
    analysis: { ...sections, risk: record?.risk },
    challenge: record?.proof?.challenge,
    patchFile: null,
  });
  return success && hasNote(verdict) ? verdict : null;
}
