import { ERROR, type Node, type Source } from './node.js';
import { parse } from './parse.js';
import { normalizedSource } from './source-text.js';

/**
 * How many syntax errors a file has; null for a language with no parser. The grammars lag behind
 * their languages, so compare the counts before and after an edit rather than expect none.
 */
export function syntaxErrors(path: string, text: string): number | null {
  if (/\.json$/i.test(path)) return jsonErrors(text);
  const source = parse(path, text);
  if (!source) return null;
  const errors = source.nodes.filter(({ kind }) => kind === ERROR).length;
  return errors + (source.language === 'python' ? indentationErrors(source) : 0);
}

function jsonErrors(text: string): number {
  try {
    JSON.parse(normalizedSource(text));
    return 0;
  } catch {
    return 1;
  }
}

/** Lezer's Python grammar lets the statements of one block start in different columns. */
function indentationErrors({ nodes, text }: Source): number {
  const indentOf = ({ offset }: Node) => {
    let start = offset;
    while (text[start - 1] === ' ' || text[start - 1] === '\t') start--;
    return start === 0 || text[start - 1] === '\n' ? [text.slice(start, offset)] : [];
  };
  return nodes
    .filter(({ kind }) => kind === 'Script' || kind === 'Body')
    .flatMap(({ kind, children }) => {
      const indents = children.filter((child) => child.kind !== ERROR).flatMap(indentOf);
      return indents.filter((indent) => indent !== (kind === 'Script' ? '' : indents[0]));
    }).length;
}
