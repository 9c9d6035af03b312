import { safeLine, type IssueComment } from '@bugbot/core/internal';
import type { Background } from '@bugbot/prompt-builder/internal';

const MAX_COMMENTS = 5;
const MAX_LENGTH = 400;
/** How `issue-comment.hbs` begins. The author tells nothing: bugbot may have a person's token. */
const OWN_COMMENT = /^bugbot (?:proposes a fix|deferred this issue)\b/;

/** The newest comments that are not bugbot's, redacted. */
export function teamComments(
  comments: IssueComment[],
  secrets: readonly string[],
): Promise<Background['comments']> {
  return Promise.all(
    comments
      .filter(({ text }) => text.trim() !== '' && !OWN_COMMENT.test(text))
      .slice(0, MAX_COMMENTS)
      .map(async ({ text, date }) => ({
        day: date?.match(/^\d{4}-\d\d-\d\d/)?.[0] ?? null,
        text: await safeLine(text, secrets, MAX_LENGTH),
      })),
  );
}
