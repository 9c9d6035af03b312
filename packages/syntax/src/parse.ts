import type { Parser } from '@lezer/common';
import { parser as go } from '@lezer/go';
import { parser as java } from '@lezer/java';
import { parser as javascript } from '@lezer/javascript';
import { parser as php } from '@lezer/php';
import { parser as python } from '@lezer/python';
import { parser as rust } from '@lezer/rust';

export type Language = 'js' | 'python' | 'go' | 'java' | 'php' | 'rust';

export interface Node {
  kind: string;
  /** The source without comments and layout: a space is left only between two words. */
  code: string;
  offset: number;
  parent: Node | undefined;
  /** Without brackets, separators and comments. */
  children: Node[];
  /** The node and all below it are `nodes.slice(index, end)` of its source. */
  index: number;
  end: number;
  /** The nearest function around the node. */
  scope: Node | undefined;
}

export interface Source {
  language: Language;
  text: string;
  nodes: Node[];
}

const GRAMMARS: [RegExp, Language, Parser][] = [
  [/\.[cm]?jsx?$/i, 'js', javascript.configure({ dialect: 'jsx' })],
  [/\.([cm]?ts|vue|svelte)$/i, 'js', javascript.configure({ dialect: 'ts' })],
  [/\.tsx$/i, 'js', javascript.configure({ dialect: 'ts jsx' })],
  [/\.pyw?$/i, 'python', python],
  [/\.go$/i, 'go', go],
  [/\.java$/i, 'java', java],
  [/\.(php|phtml)$/i, 'php', php],
  [/\.rs$/i, 'rust', rust],
];

export const COMPONENT = /\.(vue|svelte)$/i;
export const FUNCTION =
  /^(Function(Declaration|Expression|Definition|Decl|Literal|Item)|ArrowFunction|ClosureExpression|LambdaExpression|MethodDecl(aration)?|ConstructorDeclaration)$/;
const PUNCTUATION = /^[(){}[\],;:.]$/;
const LITERAL_TEXT = /String|^(TextBlock|RegExp|JSXAttributeValue|Rune|Char|CharacterLiteral)$/;

export function plainText(text: string | null): string {
  return (text ?? '').replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
}

/** Null for a language with no grammar. An absent file is an empty one. */
export function parse(path: string, content: string | null): Source | null {
  const grammar = GRAMMARS.find(([extension]) => extension.test(path));
  if (!grammar) return null;
  const [, language, parser] = grammar;
  const text = COMPONENT.test(path) ? scriptsOf(plainText(content)) : plainText(content);
  return { language, text, nodes: flatten(parser, text) };
}

/** Markup gives way to its line breaks, so that line numbers hold. */
function scriptsOf(component: string): string {
  const parts = component.split(/(<script\b[^<>]*>|<\/script>)/);
  return parts
    .map((part, at) => (parts[at - 1]?.startsWith('<script') ? part : part.replace(/.+/g, '')))
    .join('');
}

function flatten(parser: Parser, text: string): Node[] {
  const nodes: Node[] = [];
  const spans: [Node, number, number][] = [];
  const open: { node: Node; start: number }[] = [];
  const pieces: string[] = [];
  let [read, length, afterWord] = [0, 0, false];

  function readTo(offset: number): void {
    if (offset <= read) return;
    const raw = text.slice(read, offset);
    const literal = LITERAL_TEXT.test(open.at(-1)?.node.kind ?? '');
    let piece = literal ? raw : raw.replace(/\s+/g, ' ').trim();
    read = offset;
    if (!piece) return;
    if (afterWord && /^[\w$]/.test(piece)) piece = ` ${piece}`;
    afterWord = /\w/.test(piece.slice(-1));
    pieces.push(piece);
    length += piece.length;
  }

  parser.parse(text).iterate({
    enter({ name: kind, from, to }) {
      if (PUNCTUATION.test(kind)) return false;
      readTo(from);
      if (kind.endsWith('Comment')) {
        read = to;
        return false;
      }
      const parent = open.at(-1)?.node;
      const scope = parent && FUNCTION.test(parent.kind) ? parent : parent?.scope;
      const index = nodes.length;
      const node = { kind, code: '', offset: from, parent, children: [], index, end: 0, scope };
      parent?.children.push(node);
      nodes.push(node);
      open.push({ node, start: length });
      return true;
    },
    leave({ to }) {
      readTo(to);
      const closed = open.pop();
      if (!closed) return;
      closed.node.end = nodes.length;
      spans.push([closed.node, closed.start, length]);
    },
  });
  const code = pieces.join('');
  for (const [node, start, end] of spans) {
    node.code = code.slice(code[start] === ' ' ? start + 1 : start, end);
  }
  return nodes;
}
