import { oneLine } from '@bugbot/core';
import * as v from 'valibot';
import { render } from './render.js';

const DETAIL_BY_LEVEL = [
  { comments: 5, fixes: 3, length: 400 },
  { comments: 3, fixes: 2, length: 300 },
  { comments: 2, fixes: 1, length: 200 },
  { comments: 1, fixes: 1, length: 150 },
];

const day = v.nullable(v.string());

/** Newest first. */
export const CommentsSchema = v.array(v.object({ day, text: v.string() }));

/** Newest first. `source` is where to read more: a note's path, or a commit. */
export const EarlierFixesSchema = v.array(
  v.object({ day, path: v.string(), source: v.string(), summary: v.string() }),
);

/** Each entry is one line, so that none can pass for another part of the brief. */
export function knowledgeText(
  comments: v.InferOutput<typeof CommentsSchema>,
  fixes: v.InferOutput<typeof EarlierFixesSchema>,
  level: number,
): string {
  const detail = DETAIL_BY_LEVEL[level];
  if (!detail) return '';
  return render('what-people-know.hbs', {
    comments: comments
      .slice(0, detail.comments)
      .map((comment) => ({ day: comment.day, said: oneLine(comment.text, detail.length) })),
    fixes: fixes.slice(0, detail.fixes).map((fix) => ({
      ...fix,
      path: oneLine(fix.path, 200),
      summary: oneLine(fix.summary, detail.length / 2),
    })),
  });
}
