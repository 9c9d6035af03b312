import { oneLine } from '@bugbot/core';
import * as v from 'valibot';
import { render } from './render.js';

const TAGS_BY_LEVEL = [6, 4, 3, 2];

/** The most telling first. `count` of the `total` events that have the tag have this value. */
export const LopsidedTagsSchema = v.array(
  v.object({ key: v.string(), value: v.string(), count: v.number(), total: v.number() }),
);

type LopsidedTags = v.InferOutput<typeof LopsidedTagsSchema>;

export function shownTags(tags: LopsidedTags, level: number): LopsidedTags {
  return tags.slice(0, TAGS_BY_LEVEL[level]);
}

export function whereText(tags: LopsidedTags, level: number): string {
  return render('where-it-happens.hbs', {
    tags: shownTags(tags, level).map(({ key, value, count, total }) => ({
      name: key === 'transaction' ? 'route' : oneLine(key, 40),
      value: oneLine(value, 100),
      percent: Math.floor((count * 100) / total),
      total,
    })),
  });
}
