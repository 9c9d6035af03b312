import type { Background } from '@bugbot/prompt-builder/internal';
import { DEPLOY_TAG } from '../event-texts.js';

type TextChange = (text: string) => string;

/**
 * `shape` is for text that a customer's data can get into, as into an event's. `hide` is for text
 * from the repository, which loses only the words that were taken out of the events.
 */
export function mapBackground(
  background: Background,
  shape: TextChange,
  hide: TextChange,
): Background {
  const { lopsidedTags, comments, earlierFixes, changes, asItRan } = background;
  return {
    ...background,
    lopsidedTags: lopsidedTags?.map((tag) =>
      DEPLOY_TAG.test(tag.key) ? tag : { ...tag, value: shape(tag.value) },
    ),
    comments: comments?.map((comment) => ({ ...comment, text: shape(comment.text) })),
    earlierFixes: earlierFixes?.map((fix) => ({ ...fix, summary: hide(fix.summary) })),
    changes: changes && {
      ...changes,
      commits: changes.commits.map((change) => ({ ...change, subject: hide(change.subject) })),
    },
    asItRan: asItRan && {
      ...asItRan,
      lines: asItRan.lines.map((one) => ({
        ...one,
        was: { ...one.was, code: hide(one.was.code) },
      })),
    },
  };
}

export function backgroundTexts(background: Background): string[] {
  const texts: string[] = [];
  const collect = (text: string) => {
    texts.push(text);
    return text;
  };
  mapBackground(background, collect, (text) => text);
  return texts;
}
