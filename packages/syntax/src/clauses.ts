import type { Node } from './node.js';
import { ancestors, BLOCK } from './tree.js';

export const TRY = /^Try\w*Statement$/;

export interface Clause {
  keyword: Node;
  /** What stands between the keyword and the body. */
  head: Node[];
  body: Node;
}

/** The `catch`, `except` and `finally` clauses of a `try` statement. */
export function clausesOf(statement: Node): Clause[] {
  const parts = statement.children.flatMap((each) =>
    each.kind.endsWith('Clause') ? each.children : [each],
  );
  const clauses: Clause[] = [];
  let pending: Node[] = [];
  for (const part of parts) {
    if (!BLOCK.test(part.kind)) {
      pending.push(part);
      continue;
    }
    const [keyword, ...head] = pending;
    if (keyword && /^(catch|except|finally)$/.test(keyword.kind)) {
      clauses.push({ keyword, head, body: part });
    }
    pending = [];
  }
  return clauses;
}

/** The bodies of a `try` statement's `catch` clauses, or the branch that Rust takes for an `Err`. */
export function handlersOf(node: Node): Node[] {
  if (node.kind === 'MatchBlock')
    return node.children.filter(({ code }) => code.startsWith('Err('));
  if (node.kind === 'IfExpression' && node.code.startsWith('if let Err('))
    return node.children.slice(2, 3);
  if (!TRY.test(node.kind)) return [];
  return clausesOf(node).flatMap(({ keyword, body }) => (keyword.kind === 'finally' ? [] : body));
}

/** The body of the nearest `catch` that holds the node, within its function. */
export function handlerAround(node: Node): Node | undefined {
  return ancestors(node)
    .flatMap(handlersOf)
    .find(({ index, end }) => index < node.index && node.index < end);
}
