/** It has no width, and ends a reference where a backslash would not. */
const WORD_JOINER = '\u2060';

const ENTITY = String.raw`&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,31});`;
const NAMED_SIGILS: Partial<Record<string, string>> = {
  ...{ '&excl;': '!', '&num;': '#', '&amp;': '&', '&AMP;': '&' },
  ...{ '&percnt;': '%', '&commat;': '@', '&dollar;': '$' },
};
/**
 * What starts a merge request, an issue or alert, an epic, a milestone, a user, a label, a snippet
 * or math, and a footnote. An entity after it may spell a digit.
 */
const SIGIL = String.raw`[!#&](?=\d|${ENTITY})|[%@](?=\S)|[~$]|(?<=\[)\^`;
/** GitLab makes a link of a bare URL, and a backslash would become part of it. */
const URL_TEXT = String.raw`\bhttps?://[a-z\d][^\s<>()\[\]\\\x60]*`;
const PROSE_TOKEN = new RegExp(
  String.raw`\\[!-/:-@\[-\x60{-~]|${URL_TEXT}|(${ENTITY})|(${SIGIL})`,
  'gi',
);
const PLAIN_SIGIL = new RegExp(`[!#&$](?=\\d)|[%@~](?=[^\\s${WORD_JOINER}])`, 'g');

/** The places where a joiner ends what GitLab finds after it has decoded escapes. */
const JOINTS = new RegExp(
  [
    `(${URL_TEXT})`,
    // `[issue:1]`, `[vulnerability:1]`, `[contact:…]` and their kin; `*iteration:1`.
    String.raw`\[(?=[a-z][a-z_\\]{2,20}:[^\s/])`,
    String.raw`\*(?=iteration\\?:)`,
    // A wiki link, and both forms of a table of contents.
    String.raw`\[(?=\\?\[|toc\\?\])`,
    // An inline diff, such as `{+ added +}`.
    String.raw`[\[{](?=\\?[+-].{0,1000}[+-]\\?[\]}])`,
    // An issue as `GL-1`, and a project as `acme/shop>`.
    String.raw`\bgl(?=-\d)`,
    String.raw`\w(?=\\?>)(?<=\w/[\w.\\-]{1,255})`,
  ].join('|'),
  'gi',
);

/** For text that is not read as Markdown. */
export function inertPlainText(text: string): string {
  return withJoiners(text.replace(PLAIN_SIGIL, `$&${WORD_JOINER}`));
}

/** One line or table cell of Markdown. Its code spans stay, and a backtick that closes none is escaped. */
export function inertProse(text: string): string {
  const runs = [...text.matchAll(/`+/g)].map(({ 0: run, index }) => ({ index, size: run.length }));
  /** Where the runs of each size start, the last one first. */
  const starts = new Map<number, number[]>();
  for (const { index, size } of runs.toReversed()) {
    if (!starts.get(size)?.push(index)) starts.set(size, [index]);
  }
  let [result, words] = ['', ''];
  let position = 0;
  for (const { index, size } of runs) {
    if (index < position) continue;
    const start = index + Number(endsInEscape(text.slice(position, index)));
    const width = index + size - start;
    const later = starts.get(width) ?? [];
    while ((later.at(-1) ?? Infinity) <= index) later.pop();
    const close = later.at(-1);
    words += text.slice(position, start);
    position = (close ?? start) + width;
    if (close === undefined) {
      words += '\\`'.repeat(width);
    } else {
      result += inertWords(words) + text.slice(start, position);
      words = '';
    }
  }
  return result + inertWords(words + text.slice(position));
}

function endsInEscape(text: string): boolean {
  let count = 0;
  while (text[text.length - 1 - count] === '\\') count++;
  return count % 2 === 1;
}

/** GitLab keeps an escaped sigil apart from the text after it, so that the two make no reference. */
function inertWords(text: string): string {
  return withJoiners(
    text.replace(PROSE_TOKEN, (token, entity?: string, sigil?: string) => {
      const live = sigil ?? (entity && sigilSpelledBy(entity));
      return live ? `\\${live}` : token;
    }),
  );
}

function sigilSpelledBy(entity: string): string | undefined {
  const code = Number(entity.slice(2, -1).replace(/^x/i, '0x'));
  if (entity[1] !== '#') return NAMED_SIGILS[entity];
  return code < 128 ? /[!#&%@~$]/.exec(String.fromCharCode(code))?.[0] : undefined;
}

function withJoiners(text: string): string {
  return text.replace(JOINTS, (found, url?: string) => url ?? found + WORD_JOINER);
}
