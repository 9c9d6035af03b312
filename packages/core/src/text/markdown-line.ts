import MarkdownIt from 'markdown-it';
import { oneLine } from './plain-text.js';
import { prosePhrasing } from './prose-phrasing.js';
import { writeMarkdown } from './write-markdown.js';

let parser: MarkdownIt | undefined;

/** As `markdownText`, but the text's own code spans show as code. Not for a table's cell. */
export function markdownLine(text: string): string {
  parser ??= new MarkdownIt('zero').enable('backticks');
  const [inline] = parser.parseInline(oneLine(text), {});
  return writeMarkdown({ type: 'paragraph', children: prosePhrasing(inline?.children ?? []) });
}
