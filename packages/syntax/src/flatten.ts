import { FUNCTION, type Node } from './node.js';

interface NodeRange {
  name: string;
  from: number;
  to: number;
}

export interface Visitor {
  /** False leaves out the node and all below it. */
  enter: (span: NodeRange) => boolean;
  leave: (span: NodeRange) => void;
}

const PUNCTUATION = /^[(){}[\],;:.]$/;
const LITERAL_TEXT = /String|^(TextBlock|RegExp|JSXAttributeValue|Rune|Char|CharacterLiteral)$/;

/** `iterate` walks a grammar's tree as Lezer walks its own. */
export function flatten(text: string, iterate: (visitor: Visitor) => void): Node[] {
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

  iterate({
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
      const place = { offset: from, endOffset: to };
      const node = { kind, code: '', ...place, parent, children: [], index, end: 0, scope };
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
