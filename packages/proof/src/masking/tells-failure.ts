import { matchesAny } from '@bugbot/syntax';

/** Each is tried on lower-case text in which `_`, `-` and a change of case became a space. */
const SIGNS = [
  /\b(errors?|exception|fail|failed|failure|invalid|denied|rejected)\b/,
  /\b(bad (request|gateway)|not (found|allowed|acceptable)|too many requests|gateway timeout)\b/,
  /\b(unauthorized|forbidden|conflict|unprocessable|unavailable)\b/,
  /\b(ok|success|valid|healthy)['"]?(:|=>?)false/,
  /(status|code)['"]?(:|=>?)[45]\d\d\b/,
  /(^|[(, ]|^\[)[45]\d\d($|[),;])/,
];
const NO_ERROR = /\berrors?['"]?(:|=>?)(null|none|nil|undefined|false|\[\])/g;

/** Whether a value, by its words or its HTTP status, tells whoever gets it that something failed. */
export function tellsFailure(code: string): boolean {
  const text = code
    .slice(0, 2000)
    .replace(/(?<=[a-z])(?=[A-Z])|[_-]/g, ' ')
    .toLowerCase();
  return matchesAny(SIGNS, text.replace(NO_ERROR, ''));
}
