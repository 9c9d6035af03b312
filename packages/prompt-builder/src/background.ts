import * as v from 'valibot';
import { knowledgeText, CommentsSchema, EarlierFixesSchema } from './what-people-know.js';
import { LopsidedTagsSchema, whereText } from './where-it-happens.js';

/** What a brief tells beside the events. Any part may be missing. */
export const BackgroundSchema = v.object({
  lopsidedTags: v.optional(LopsidedTagsSchema),
  comments: v.optional(CommentsSchema),
  earlierFixes: v.optional(EarlierFixesSchema),
});

export type Background = v.InferOutput<typeof BackgroundSchema>;

/** `level` goes from 0, with all detail, to 3, with the least. */
export function backgroundSections(background: Background, level: number): string[] {
  const { lopsidedTags = [], comments = [], earlierFixes = [] } = background;
  return [whereText(lopsidedTags, level), knowledgeText(comments, earlierFixes, level)].filter(
    Boolean,
  );
}
