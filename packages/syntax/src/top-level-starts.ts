import type { Node } from './node.js';
import { parse } from './parse.js';

const LARGE_CLASS_LINES = 100;
const CLASS_BODY = /^(Class|Interface|Enum)Body$|^DeclarationList$/;
/** What stands above a declaration and belongs to it: comments, decorators and attributes. */
const PREAMBLE = /^\s*(\/\/|\/\*|\*|#|@)/;

/**
 * The lines, in order, where a file can be cut: where top-level declarations start, and the members
 * of classes over 100 lines, each with the comment above it. Null for a language with no parser.
 */
export function topLevelStarts(path: string, text: string): number[] | null {
  const source = parse(path, text);
  if (!source) return null;
  const lines = source.text.split('\n');
  const lineOf = new Map<Node | undefined, number>();
  let [line, read] = [1, 0];
  for (const node of source.nodes) {
    for (; read < node.offset; read++) if (source.text[read] === '\n') line++;
    lineOf.set(node, line);
  }

  const isLarge = (node: Node) =>
    (lineOf.get(source.nodes[node.end - 1]) ?? 0) - (lineOf.get(node) ?? 0) > LARGE_CLASS_LINES;
  const declarations = source.nodes
    .filter((node) => !node.parent || (isClassBody(node) && !node.scope && isLarge(node)))
    .flatMap((node) => node.children.filter((child) => child.children.length > 0));
  const starts = new Set<number>();
  for (const first of new Set(declarations.map((node) => lineOf.get(node) ?? 1))) {
    let start = first;
    while (PREAMBLE.test(lines[start - 2] ?? '') && !starts.has(start)) start--;
    starts.add(start);
  }
  return [...starts].sort((one, other) => one - other);
}

function isClassBody({ kind, parent }: Node): boolean {
  return CLASS_BODY.test(kind) || (kind === 'Body' && parent?.kind === 'ClassDefinition');
}
