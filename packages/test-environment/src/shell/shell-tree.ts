import { forEachChild, parse, type Command, type ParsedScript, type SyntaxNode } from 'unbash';

const MAX_LENGTH = 50_000;
/** In nodes of the tree, of which a block takes three. */
const MAX_DEPTH = 100;

/** Null for a syntax error, and for a script that is too long or too deep to walk. */
export function parseShell(script: string): ParsedScript | null {
  const tree = script.length > MAX_LENGTH ? null : parse(script);
  return tree && !tree.errors?.length && isReadable(tree, 0) ? tree : null;
}

function isReadable(node: SyntaxNode, depth: number): boolean {
  if (depth > MAX_DEPTH || (node.type === 'HereDoc' && !node.closing)) return false;
  return childrenOf(node).every((child) => isReadable(child, depth + 1));
}

/** Words, which keep their quotes, and operators. Null stands for a block, `&` or a here-document. */
export function shellTokensOf(node: SyntaxNode, script: string): (string | null)[] {
  const inner = (child: SyntaxNode) => shellTokensOf(child, script);
  switch (node.type) {
    case 'Script':
      return node.commands.flatMap((statement) => [...inner(statement), ';']);
    case 'Statement':
      return node.background ? [null] : inner(node.command);
    case 'AndOr':
    case 'Pipeline':
      return [
        ...(node.type === 'Pipeline' ? node.prefixes.map((each) => textOf(each, script)) : []),
        ...node.commands.flatMap((each, at) => [
          ...inner(each),
          ...node.operators.slice(at, at + 1),
        ]),
      ];
    case 'Command':
      return node.redirects.some(({ type }) => type === 'HereDoc') ? [null] : wordsOf(node, script);
    case 'TestCommand':
      return ['[[', textOf(node.expression, script), ']]'];
    default:
      return [null];
  }
}

/** Every simple command, outermost first. What a loop goes through counts as one: its body may run it. */
export function commandsOf(node: SyntaxNode, outer: string): string[][] {
  const script = (node.type === 'Script' ? node.source : undefined) ?? outer;
  const inner = childrenOf(node).flatMap((child) => commandsOf(child, script));
  if (node.type === 'Command') return [wordsOf(node, script), ...inner];
  if (node.type !== 'For') return inner;
  return [['for', ...(node.wordlist ?? []).map(({ text }) => text)], ...inner];
}

/** A here-document ends after the line of its command. */
export function endOf(node: SyntaxNode): number {
  if (node.type === 'HereDoc') return node.closing?.end ?? node.end;
  // The positions inside a word may be those of a text with its escapes taken out.
  const children = node.type === 'Word' ? [] : childrenOf(node);
  return children.reduce((end, child) => Math.max(end, endOf(child)), node.end);
}

/** As they are typed: `> log` is two words, and `2>&1` is one. */
function wordsOf({ prefix, name, suffix }: Command, script: string): string[] {
  return [...prefix, ...(name ? [name] : []), ...suffix].flatMap((part) => {
    const text = textOf(part, script);
    return 'operator' in part ? (/^([\d<>&|-]+)\s+(.*)$/s.exec(text)?.slice(1) ?? text) : text;
  });
}

/** Without line continuations. */
function textOf({ pos, end }: SyntaxNode, script: string): string {
  return script.slice(pos, end).replace(/('[^']*'|\\[^\n])|\\\n/g, '$1');
}

function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  forEachChild(node, (child) => children.push(child));
  return children;
}
