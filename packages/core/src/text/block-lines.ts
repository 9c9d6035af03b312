import MarkdownIt from 'markdown-it';

/** A line of Markdown, and the kind of block that it is in. */
export interface BlockLine {
  text: string;
  kind: 'prose' | 'table' | 'html' | 'fence-start' | 'code';
  /** Of the fence that it is in, with what else follows the opening mark. */
  language: string;
}

const KINDS: Partial<Record<string, BlockLine['kind']>> = {
  table_open: 'table',
  html_block: 'html',
  fence: 'code',
  code_block: 'code',
};

let parser: MarkdownIt | undefined;

/** By CommonMark's rules, with tables. What is nested too deeply to be read counts as prose. */
export function blockLines(markdown: string): BlockLine[] {
  parser ??= new MarkdownIt('commonmark').enable('table').disable(['inline', 'reference']);
  const lines = markdown
    .split('\n')
    .map((text): BlockLine => ({ text, kind: 'prose', language: '' }));
  for (const { type, map, info } of parser.parse(markdown, {})) {
    const kind = KINDS[type];
    if (!kind || !map) continue;
    for (const [index, line] of lines.slice(...map).entries()) {
      line.kind = type === 'fence' && index === 0 ? 'fence-start' : kind;
      line.language = info.trim();
    }
  }
  return lines;
}
