import type { Node, Source } from '@bugbot/syntax/internal';

/** A file, or a `mod`, `impl` or `trait` with a body. Its text is `head`, the items and `tail`. */
export interface Block {
  head: string;
  items: Item[];
  tail: string;
  /** By an inner `#![cfg(test)]`. */
  isTest: boolean;
}

interface Item {
  /** Unique in its block, and the same after an edit of the item's body. */
  key: string;
  /** With the comments and blank lines before it. */
  text: string;
  code: string;
  isTest: boolean;
  block?: Block;
}

const TEST_ATTRIBUTE =
  /#\[(::)?(\w+::)*(test|bench|rstest|test_case|test_matrix|quickcheck|proptest|\w+_test)[\](]/;
const TEST_CONDITION = /^#!?\[cfg\((test,?|all\((.*,)?test(,.*)?\),?)\)\]$/;
const HEADING = /^(InnerAttribute|Shebang)$/;

export function readItems(source: Source): Block {
  return blockOf(source.text, source.nodes[0]?.children ?? [], 0, 0, source.text.length);
}

/** The block's text lies from `start` to `end`, and its first item at `inside` or later. */
function blockOf(text: string, nodes: Node[], start: number, inside: number, end: number): Block {
  const heading = nodes.filter(({ kind }) => HEADING.test(kind));
  let read = afterInnerDocs(text, heading.at(-1)?.endOffset ?? inside);
  const head = text.slice(start, read);
  const counts = new Map<string, number>();
  const items: Item[] = [];
  for (const node of nodes.filter(({ offset, code }) => offset >= read && code !== '')) {
    const [from, to] = [read, node.endOffset];
    read = to;
    const item = node.kind === 'AttributeItem' ? (node.children.at(-1) ?? node) : node;
    const body = item.children.find(({ kind }) => kind === 'DeclarationList');
    const block = body && blockOf(text, body.children, from, body.offset + 1, to);
    const isTest = isTestItem(node, item) || block?.isTest === true;
    const name = `${String(isTest)} ${nameOf(item, body)}`;
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    const [key, { code }] = [`${name} ${count}`, node];
    items.push({ key, text: text.slice(from, to), code, isTest, ...(block && { block }) });
  }
  return { head, items, tail: text.slice(read, end), isTest: heading.some(isOnlyForTests) };
}

function isTestItem(node: Node, item: Node): boolean {
  const attributes = node.children.filter(({ kind }) => kind === 'Attribute');
  if (attributes.some(isOnlyForTests)) return true;
  if (item.kind === 'FunctionItem') return attributes.some(({ code }) => TEST_ATTRIBUTE.test(code));
  // Such as `proptest! { #[test] … }`. One with `cfg(test)` inside has product code as well.
  const isMacro = item.kind === 'MacroInvocation';
  return isMacro && TEST_ATTRIBUTE.test(item.code) && !item.code.includes('cfg(test)');
}

function isOnlyForTests({ code }: Node): boolean {
  // A `test` inside `any(…)` or `not(…)` does not keep an item out of the product.
  let outer = code.replace(/"[^"]*"/g, '');
  for (let last = ''; last !== outer;) {
    last = outer;
    outer = outer.replace(/(?<!cfg\()\ball\([^()]*\)|\b(any|not)\([^()]*\)/g, '_');
  }
  return TEST_CONDITION.test(outer);
}

function nameOf(item: Node, body: Node | undefined): string {
  const name = item.children.find(({ kind }) => /^(Bound|Type)?Identifier$/.test(kind));
  if (name && item.kind !== 'ImplItem') return `${item.kind} ${name.code}`;
  return item.code.slice(0, item.code.length - (body?.code.length ?? 0));
}

/** `//!` comments must stay before every item. */
function afterInnerDocs(text: string, from: number): number {
  let found = from;
  for (let at = from; at < text.length;) {
    const end = commentEnd(text, at);
    if (end > at && text[at + 2] === '!') found = text[end] === '\n' ? end + 1 : end;
    if (end === at && text[at]?.trim()) break;
    at = Math.max(end, at + 1);
  }
  return found;
}

/** `at` itself where no comment starts there. Block comments nest. */
function commentEnd(text: string, at: number): number {
  const start = text.slice(at, at + 2);
  if (!['//', '/*'].includes(start)) return at;
  const marks = start === '//' ? /(?=\n)/g : /\/\*|\*\//g;
  marks.lastIndex = at + 2;
  for (let depth = 1, mark = marks.exec(text); mark; mark = marks.exec(text)) {
    depth += mark[0] === '/*' ? 1 : -1;
    if (depth === 0) return marks.lastIndex;
  }
  return text.length;
}
