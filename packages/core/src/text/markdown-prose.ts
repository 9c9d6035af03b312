import MarkdownIt, { type Token } from 'markdown-it';
import type { Blockquote, Code, List, ListItem, Root } from 'mdast';
import { markdownFence } from './markdown-text.js';
import { plainText } from './plain-text.js';
import { prosePhrasing } from './prose-phrasing.js';
import { splitBacktickRuns, writeMarkdown } from './write-markdown.js';

/** Without the rules for HTML and link definitions, both are read as ordinary text. */
const BLOCK_RULES = ['blockquote', 'code', 'fence', 'heading', 'hr', 'lheading', 'list', 'table'];
const INLINE_RULES = ['autolink', 'backticks', 'emphasis', 'entity', 'escape', 'image', 'link'];
/** markdown-it drops whatever is nested deeper than 20 levels. A list takes two. */
const MAX_LEVEL = 18;
/** GitHub draws these, or offers to commit them, rather than showing them as code. */
const LIVE_LANGUAGE = /^(?:math|mermaid|geojson|topojson|stl|suggestion)$/i;

let parser: MarkdownIt | undefined;

/**
 * Makes untrusted Markdown inert. Paragraphs, lists, quotes, emphasis, code spans and fences stay.
 * A heading becomes bold text, a table a fenced block, a link or image its text and then its
 * target, and HTML is shown literally. Text nested about ten lists deep is fenced whole.
 */
export function markdownProse(text: string): string {
  const source = plainText(text);
  parser ??= new MarkdownIt('zero').enable([...BLOCK_RULES, ...INLINE_RULES, 'newline']);
  const tokens = parser.parse(source, {});
  if (tokens.some(({ level }) => level > MAX_LEVEL)) return markdownFence(source);
  return writeMarkdown(treeOf(tokens, source.split('\n')));
}

function treeOf(tokens: Token[], lines: string[]): Root {
  const root: Root = { type: 'root', children: [] };
  const parents: (Root | Blockquote | ListItem)[] = [];
  const lists: List[] = [];

  for (const [index, token] of tokens.entries()) {
    const parent = parents.at(-1) ?? root;
    switch (token.type) {
      case 'paragraph_open':
      case 'heading_open': {
        const style = token.type === 'heading_open' ? 'strong' : null;
        const children = prosePhrasing(tokens[index + 1]?.children ?? [], style);
        if (children.length > 0) parent.children.push({ type: 'paragraph', children });
        // markdown-it hides the paragraphs of a tight list.
        const list = lists.at(-1);
        if (list && parent.type === 'listItem' && !style && !token.hidden) list.spread = true;
        break;
      }
      case 'fence':
      case 'code_block':
        parent.children.push(codeBlock(token.content.replace(/\n$/, ''), token.info));
        break;
      case 'table_open':
        parent.children.push(codeBlock(lines.slice(...(token.map ?? [0, 0])).join('\n'), ''));
        break;
      case 'bullet_list_open':
      case 'ordered_list_open': {
        const ordered = token.type === 'ordered_list_open';
        const start = Number(token.attrGet('start') ?? 1);
        const list: List = { type: 'list', ordered, start, spread: false, children: [] };
        parent.children.push(list);
        lists.push(list);
        break;
      }
      case 'list_item_open': {
        const item: ListItem = { type: 'listItem', children: [] };
        lists.at(-1)?.children.push(item);
        parents.push(item);
        break;
      }
      case 'blockquote_open': {
        const quote: Blockquote = { type: 'blockquote', children: [] };
        parent.children.push(quote);
        parents.push(quote);
        break;
      }
      case 'bullet_list_close':
      case 'ordered_list_close': {
        const list = lists.pop();
        if (list) space(list);
        break;
      }
      case 'list_item_close':
      case 'blockquote_close':
        parents.pop();
        break;
    }
  }
  return root;
}

/** A list stays tight only where each item is a paragraph and at most a list that can follow it. */
function space(list: List): void {
  const spread = list.spread === true || !list.children.every(isCompact);
  for (const node of [list, ...list.children]) node.spread = spread;
}

function isCompact({ children: [first, second, third] }: ListItem): boolean {
  if (first?.type !== 'paragraph' || third) return false;
  if (!second) return true;
  return second.type === 'list' && second.start === 1 && second.children.every(startsWithText);
}

function startsWithText(item: ListItem): boolean {
  return item.children[0]?.type === 'paragraph';
}

function codeBlock(code: string, info: string): Code {
  const language = /^[\w+#.-]{1,32}/.exec(info.trim())?.[0];
  const lang = language && !LIVE_LANGUAGE.test(language) ? language : null;
  return { type: 'code', lang, value: splitBacktickRuns(code) };
}
