import { decodeText } from '@bugbot/core/internal';
import type { Git } from '../git.js';

/** The memory that a pattern takes grows faster than its length. */
const WORDS_AT_ONCE = 1000;

/**
 * Excerpts of a commit's text files, but for the folder `except`, that hold every use of these
 * words. Only ASCII letters match in any case. Anything that is not one word is ignored.
 */
export async function findWords(
  git: Git,
  commit: string,
  { words, except }: { words: readonly string[]; except: string },
): Promise<string[]> {
  const found = new Set<string>();
  const search = async (wanted: string[], flags: string[] = []) => {
    for (let at = 0; at < wanted.length; at += WORDS_AT_ONCE) {
      const args = ['grep', '-EIhi', ...flags, '-f', '-', commit, '--', `:(exclude)${except}`];
      // As one pattern: git would read each file once for each of several.
      const output = await git.matches(args, wanted.slice(at, at + WORDS_AT_ONCE).join('|'));
      for (const [line] of decodeText(output).matchAll(/.+/g)) found.add(line);
    }
  };
  const wanted = [...new Set(words)].filter((word) => /^[\p{L}\p{M}\p{N}_]+$/u.test(word));
  const ascii = wanted.filter((word) => /^\w+$/.test(word));
  await search(ascii, ['--word-regexp', '--only-matching']);
  // Git sees bytes, and cannot tell where any other word ends. So these come with their lines.
  await search(wanted.filter((word) => /\W/.test(word)));
  return [...found];
}
