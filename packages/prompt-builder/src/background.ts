import * as v from 'valibot';
import { AsItRanSchema, asItRanSection } from './as-it-ran-view.js';
import { ChangesSchema, changesSection } from './changes-view.js';
import { knowledgeText, CommentsSchema, EarlierFixesSchema } from './what-people-know.js';
import { LopsidedTagsSchema, whereText } from './where-it-happens.js';

/** What a brief tells beside the events. Any part may be missing. */
export const BackgroundSchema = v.object({
  lopsidedTags: v.optional(LopsidedTagsSchema),
  comments: v.optional(CommentsSchema),
  earlierFixes: v.optional(EarlierFixesSchema),
  changes: v.optional(ChangesSchema),
  asItRan: v.optional(AsItRanSchema),
});

export type Background = v.InferOutput<typeof BackgroundSchema>;

/** `level` goes from 0, with all detail, to 3, with the least. */
export function backgroundSections(background: Background, level: number): string[] {
  const { lopsidedTags = [], comments = [], earlierFixes = [], changes, asItRan } = background;
  return [
    asItRan ? asItRanSection(asItRan, level) : '',
    whereText(lopsidedTags, level),
    changes ? changesSection(changes, level) : '',
    knowledgeText(comments, earlierFixes, level),
  ].filter(Boolean);
}
