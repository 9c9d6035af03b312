import { brotliDecompressSync } from 'node:zlib';
import { Language, Parser, type Tree, type TreeCursor } from 'web-tree-sitter';
import { embedded } from '../embedded.generated.js';
import { flatten, type Visitor } from '../flatten.js';
import { ERROR, type Node } from '../node.js';
import { rewrite, type Rewrites, type Shape } from './shape.js';

// Node has it, and Node's types leave it out.
declare const WebAssembly: { Module: new (bytes: Uint8Array) => object };

type Grammar = 'kotlin' | 'ruby';

/** What lies deeper counts as unreadable, which keeps recursion within the stack. */
const DEEPEST = 400;
const PUNCTUATION = /^[(){}[\],;:.|]$/;
const COMMENT = /^(line_|block_)?comment$/;

const parsers = new Map<Grammar, Parser>();
await Parser.init({ wasmBinary: unpack('runtime') });

/**
 * The tree, and the text with its comments blanked. Comments and the bodies of heredocs can stand
 * between any two tokens, so neither is a node. `parsed` is what the grammar is shown: the source
 * with stand-ins of the same length for what it would misread.
 */
export function readShapes(
  grammar: Grammar,
  source: string,
  parsed = source,
): { root: Shape; text: string } {
  const tree = treeOf(grammar, parsed);
  const whole = { from: 0, to: source.length, field: null, isNamed: true };
  if (!tree) return { root: { ...whole, name: ERROR, children: [] }, text: source };
  const cursor = tree.walk();
  const extras: Shape[] = [];
  const root = { ...shapeAt(cursor, extras, 0), ...whole };
  cursor.delete();
  tree.delete();

  let text = '';
  for (const { name, from, to } of extras) {
    const extra = source.slice(from, to);
    text += source.slice(text.length, from);
    // White space is part of a heredoc's value, so it must not pass for layout.
    text += COMMENT.test(name) ? ' '.repeat(extra.length) : extra.replace(/\s/g, '·');
  }
  return { root, text: text + source.slice(text.length) };
}

export function nodesOf(root: Shape, rewrites: Rewrites, text: string): Node[] {
  const visit = (shape: Shape, visitor: Visitor) => {
    if (!visitor.enter(shape)) return;
    for (const each of shape.children) visit(each, visitor);
    visitor.leave(shape);
  };
  return flatten(text, (visitor) => {
    for (const shape of rewrite(root, rewrites, text)) visit(shape, visitor);
  });
}

function shapeAt(cursor: TreeCursor, extras: Shape[], depth: number): Shape {
  const type = cursor.nodeType;
  const isUnread = type === 'ERROR' || cursor.nodeIsMissing || depth > DEEPEST;
  const shape: Shape = {
    name: isUnread ? ERROR : type,
    from: cursor.startIndex,
    to: cursor.endIndex,
    field: cursor.currentFieldName,
    isNamed: isUnread || cursor.nodeIsNamed,
    children: [],
  };
  if (depth > DEEPEST || isExtra(shape) || !cursor.gotoFirstChild()) return shape;
  do {
    const each = shapeAt(cursor, extras, depth + 1);
    if (isExtra(each)) extras.push(each);
    else if (each.field === 'operator' || !PUNCTUATION.test(each.name)) shape.children.push(each);
  } while (cursor.gotoNextSibling());
  cursor.gotoParent();
  return shape;
}

function isExtra({ name }: Shape): boolean {
  return name === 'heredoc_body' || COMMENT.test(name);
}

/** Null where a scanner gives up, as Ruby's does on a heredoc with a name of 256 characters. */
function treeOf(grammar: Grammar, text: string): Tree | null {
  const parser = parserOf(grammar);
  try {
    // Kotlin's scanner never leaves an annotation that the file ends in without a line break.
    return parser.parse(`${text}\n`);
  } catch {
    // It would take up the broken parse again.
    parsers.set(grammar, new Parser().setLanguage(parser.language));
    return null;
  }
}

function parserOf(grammar: Grammar): Parser {
  const parser =
    parsers.get(grammar) ??
    new Parser().setLanguage(Language.loadSync(new WebAssembly.Module(unpack(grammar))));
  parsers.set(grammar, parser);
  return parser;
}

function unpack(name: keyof typeof embedded): Uint8Array {
  return brotliDecompressSync(Buffer.from(embedded[name], 'base64'));
}
