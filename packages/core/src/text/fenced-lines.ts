import MarkdownIt from 'markdown-it';

const blocks = new MarkdownIt('commonmark').disable(['inline', 'reference', 'lheading']);

/** The indexes of the lines that belong to a code fence, also to one in a list or a quote. */
export function fencedLines(lines: readonly string[]): Set<number> {
  // A fence right under a tag, such as a pasted image, is still meant as one. One in a comment is not.
  const markdown = lines.join('\n').replace(/<(?!!--)/g, 'x');
  const fenced = new Set<number>();
  for (const { type, map } of blocks.parse(markdown, {})) {
    if (type !== 'fence' || !map) continue;
    for (let index = map[0]; index < map[1]; index++) fenced.add(index);
  }
  return fenced;
}
