import { markdownTemplate } from '@bugbot/prompt-builder/internal';
import { embedded } from '../../embedded.generated.js';

const MAX_NAMED_ISSUES = 20;

export const renderAnswer = markdownTemplate(embedded['answer.hbs'], { ids });
export const renderNotices = markdownTemplate(embedded['pull-notices.hbs'], { ids });

/** In backticks, since Sentry resolves a bare short id that follows a word such as "resolve". */
function ids(shortIds: string[]): string {
  const named = shortIds.slice(0, MAX_NAMED_ISSUES).map((shortId) => `\`${shortId}\``);
  const more = shortIds.length - named.length;
  return named.join(', ') + (more > 0 ? ` and ${more} more` : '');
}
