import type { Node, Source } from './node.js';
import { COMPONENT, parse } from './parse.js';
import { normalizedSource, type SourceChange } from './source-text.js';

/** The comments that Go's compiler and Ruby obey. */
const DIRECTIVE = /^[ \t]*(\/\/go:\w.*|#[ \t]*(frozen_string_literal|(en)?coding):.*)/gm;

/** False where only comments, docstrings or layout changed. Null for a language with no parser. */
export function changesCode({ path, before, after }: SourceChange): boolean | null {
  const [old, current] = [parse(path, before), parse(path, after)];
  if (!old || !current) return null;
  if (shapeOf(old) !== shapeOf(current)) return true;
  if (directivesOf(old) !== directivesOf(current)) return true;
  return COMPONENT.test(path) && markupOf(before) !== markupOf(after);
}

/** Where statements end is part of the shape: in Python, indentation is all that tells. */
function shapeOf({ nodes, language }: Source): string {
  // Elsewhere a lone string can be the value of its block.
  const isDocstring = (node: Node) => /^(python|js)$/.test(language) && isLoneString(node);
  const parts: string[] = [];
  let skipTo = 0;
  for (const node of nodes) {
    if (node.index < skipTo) continue;
    const isWhole = node.children.length === 0 || node.kind.includes('String');
    if (isWhole || isDocstring(node)) skipTo = node.end;
    if (isDocstring(node)) continue;
    const size = node.children.filter((each) => !isDocstring(each)).length;
    parts.push(node.kind, isWhole ? node.code : `${size}${ownText(node)}`);
  }
  return parts.join('\0');
}

/** Grammars give some operators no node of their own. */
function ownText(node: Node): string {
  let [text, read] = ['', 0];
  for (const { code } of node.children) {
    const at = Math.max(read, node.code.indexOf(code.slice(0, 20), read));
    text += node.code.slice(read, at);
    read = at + code.length;
  }
  return (text + node.code.slice(read)).replace(/[\s;]/g, '').replace(/,(?=[)\]}]$)/, '');
}

function directivesOf({ text }: Source): string {
  return (text.match(DIRECTIVE) ?? []).join('').replace(/\s/g, '');
}

function isLoneString({ kind, children, code }: Node): boolean {
  return kind === 'ExpressionStatement' && children[0]?.kind === 'String' && !/^.use /.test(code);
}

function markupOf(component: string | null): string {
  return normalizedSource(component)
    .split(/<script\b|<\/script>/)
    .filter((_, at) => at % 2 === 0)
    .join('')
    .replace(/\s+/g, ' ');
}
