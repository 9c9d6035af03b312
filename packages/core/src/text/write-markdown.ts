import type { Nodes, Text } from 'mdast';
import { toMarkdown, type Info, type Options, type State } from 'mdast-util-to-markdown';

/** The library's escaping is quadratic in the number of escapes in one string. */
const PIECE = /[^]{1,256}/gu;
const UNDERSCORE_INSIDE_WORD = /(?<=[\p{L}\p{N}])\\_(?=[\p{L}\p{N}])/gu;

const OPTIONS: Options = {
  bullet: '-',
  handlers: { text: writeText },
  // What GitHub's tables and strikethrough add, and what would end a link or heading around us.
  unsafe: [
    { character: '|', inConstruct: 'phrasing' },
    { character: '~', inConstruct: 'phrasing' },
    { character: ']', inConstruct: 'phrasing' },
    { character: ':', after: '-', atBreak: true },
    // Prettier reads a Liquid tag from here to the next `}}`, even one inside a later fence.
    { character: '{', after: '[{%]', atBreak: true },
    { character: '#', before: ' ', after: '#*(?:\\n|$)', inConstruct: 'phrasing' },
  ],
};

/** Writes a tree as GitHub's Markdown, with no final line break. */
export function writeMarkdown(tree: Nodes): string {
  return toMarkdown(tree, OPTIONS).replace(/\n$/, '');
}

/** GitHub's parser opens no code span with over 80 backticks, and closes any fence with 255. */
export function splitBacktickRuns(code: string): string {
  return code.replace(/`{64}(?=`)/g, '$& ');
}

function writeText(node: Text, _parent: unknown, state: State, info: Info): string {
  const pieces = node.value.match(PIECE) ?? [];
  const escaped = pieces.map((piece, index) =>
    state.safe(piece, {
      before: pieces[index - 1] ?? info.before,
      after: pieces[index + 1]?.charAt(0) ?? info.after,
    }),
  );
  return escaped.join('').replace(UNDERSCORE_INSIDE_WORD, '_');
}
