import { blockLines } from '@bugbot/core/internal';
import type { InlineComment } from '../pull-request-review.js';
import { inertText } from './inert-text.js';

/** GitLab would apply a longer suggestion to this many lines only. */
const MAX_LINES_ABOVE = 100;
/** The API shows a note's position of today, and not the commit that it was made on. */
const POSTED_ON = /\n\n<!-- bugbot-posted-on 1 ([\da-f]{40,64}) -->\s*$/;

/** Starts a reply that stands for the thread's first note, which this token may not edit. */
export const REWRITE_MARKER = '<!-- bugbot-rewrite 1 -->\n';

/** On GitLab a suggestion replaces the comment's last line alone, unless it counts those above. */
export function withSuggestionRange({ body, line, startLine }: InlineComment): string {
  const above = line - (startLine ?? line);
  const ranged = above > MAX_LINES_ABOVE ? 'text' : `suggestion:-${above}+0`;
  return blockLines(body.replaceAll('\r', ''))
    .map(({ text, kind, language }) =>
      kind === 'fence-start' && language === 'suggestion' ? text.replace(language, ranged) : text,
    )
    .join('\n');
}

export function threadText(body: string, commit: string | null): string {
  return inertText(commit ? `${body}\n\n<!-- bugbot-posted-on 1 ${commit} -->` : body);
}

export function readThreadText(text: string): { body: string; commit: string | null } {
  return { body: text.replace(POSTED_ON, ''), commit: POSTED_ON.exec(text)?.[1] ?? null };
}
