import { CLOSING_KEYWORD } from './closing-keyword.js';
import { plainText } from './plain-text.js';

const MENTION = /(?<![a-z\d])@(?=\w)/gi;
const SKIP_CI = /\[((?:skip|no)[ _-]\w{1,20}|\w{1,20}[ _-]skip)\]/gi;
const TRAILER = /^([ \t]*[a-z\d-]+)[ \t]*:(?!\/\/|:)[ \t]*/gim;
/** A host may fill a pull request's description from a commit, and then runs a line such as `/merge`. */
const HOST_COMMAND = /^([ \t]*)\/(?=\w+(?:\s|$))/gm;
/** To git, `---` and `diff -` start a patch, and `#` a comment or the scissors line. */
const GIT_SYNTAX = /^(?=---|diff -|#)/gm;

/**
 * Plain text for a commit message, where backticks escape nothing. `@name` gets a full-width `＠`,
 * a line `/merge` a full-width `／`, `closes #1` becomes `closes ticket #1`, `[skip ci]` gets round brackets, and `Token: value` at the
 * start of a line becomes `Token - value`. The first line may be a subject, so there a prefix
 * keeps its colon (`TypeError: …`, `SHOP-7: …`), unless it is a trailer that people or tools act on. Sentry's links are left to `withoutSentryLinks`.
 */
export function commitText(text: string): string {
  return plainText(text)
    .trim()
    .replace(MENTION, '＠')
    .replace(HOST_COMMAND, '$1／')
    .replace(SKIP_CI, '($1)')
    .replace(TRAILER, (found, token: string, index: number) =>
      index === 0 && !/-(by|issue|checks)$/i.test(token) ? found : `${token} - `,
    )
    .replace(CLOSING_KEYWORD, (found) => `${found}${/\s$/.test(found) ? '' : ' '}ticket `)
    .replace(GIT_SYNTAX, ' ');
}
