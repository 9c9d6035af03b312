import { decodeText } from '@bugbot/core/internal';
import type { Git } from '../git.js';

/** The memory that a pattern takes grows faster than its length. */
const STRINGS_AT_ONCE = 250;
const SEARCHABLE = /^\P{C}{1,200}$/u;

/**
 * Those of `texts` that a commit's text files hold, in any letter case and not as part of a longer
 * word. `except` has git's path patterns. A text that only overlaps another may be missed.
 */
export async function findStrings(
  git: Git,
  commit: string,
  { texts, except }: { texts: readonly string[]; except: readonly string[] },
): Promise<string[]> {
  const wanted = [...new Set(texts)].filter((text) => SEARCHABLE.test(text));
  const paths = except.map((path) => `:(exclude)${path}`);
  const args = ['grep', '-EIhiwo', '-f', '-', commit, '--', ...paths];
  const found: string[] = [];
  for (let at = 0; at < wanted.length; at += STRINGS_AT_ONCE) {
    const some = wanted.slice(at, at + STRINGS_AT_ONCE);
    // As one pattern: git would read each file once for each of several.
    const output = decodeText(await git.matches(args, some.map(patternOf).join('|')));
    const matches = [...new Set(output.toLowerCase().split('\n'))].join('\n');
    // Of `fr` and `fr-CA` in one place, git prints the longer.
    found.push(...some.filter((text) => holds(matches, text.toLowerCase())));
  }
  return found;
}

/** Git knows the cases of ASCII letters only. */
function patternOf(text: string): string {
  return text.replace(/[$()*+.?[\\^{|]|[^ -~]/gu, (sign) =>
    sign <= '~'
      ? `\\${sign}`
      : `(${[...new Set([sign, sign.toLowerCase(), sign.toUpperCase()])].join('|')})`,
  );
}

function holds(lines: string, text: string): boolean {
  for (let at = lines.indexOf(text); at >= 0; at = lines.indexOf(text, at + 1)) {
    if (!/\w/.test(lines.charAt(at - 1) + lines.charAt(at + text.length))) return true;
  }
  return false;
}
