import type { Statement as ShellStatement, SyntaxNode } from 'unbash';
import { commandsOf, endOf, parseShell, shellTokensOf } from './shell-tree.js';

/** What a script runs between two of its outermost `;`, `&&` or line breaks. */
export interface Statement {
  text: string;
  /** With their quotes. Null for a pipeline, a block, an `||` list and the like. */
  words: string[] | null;
  /** Every simple command in it, those of its substitutions too. */
  commands: string[][];
}

const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;
const OPERATOR = /^(&&|\|[|&]?|!)$/;

/** Null where it cannot be read as shell. */
export function statementsOf(given: string): Statement[] | null {
  const script = given.replaceAll('\r\n', '\n');
  const tree = parseShell(script);
  if (!tree) return null;
  const spans: { nodes: SyntaxNode[]; start: number; end: number }[] = [];
  for (const node of tree.commands.flatMap(partsOf)) {
    const last = spans.at(-1);
    // What follows `&`, or stands between `<<` and its text, cannot be run apart from it.
    if (last && /^[ \t]*$/.test(script.slice(last.end, node.pos))) {
      last.nodes.push(node);
      last.end = Math.max(last.end, endOf(node));
    } else spans.push({ nodes: [node], start: node.pos, end: endOf(node) });
  }
  return spans.map(({ nodes, start, end }) => {
    const tokens = nodes.flatMap((node) => shellTokensOf(node, script));
    const isSimple = tokens.every((token) => token !== null && !OPERATOR.test(token));
    return {
      text: isSimple ? tokens.join(' ') : script.slice(start, end),
      words: isSimple ? tokens.map(String) : null,
      commands: nodes.flatMap((node) => commandsOf(node, script)),
    };
  });
}

/** In `a && b || c`, whether c runs depends on both. */
function partsOf(statement: ShellStatement): readonly SyntaxNode[] {
  const { command, background } = statement;
  const isChain = command.type === 'AndOr' && !command.operators.includes('||') && !background;
  return isChain ? command.commands : [statement];
}

/** What the shell makes of a word that has nothing to expand. */
export function unquoted(word: string): string {
  return word.replace(
    /'([^']*)'|"((?:\\.|[^"\\])*)"|\\(.)/gs,
    (_, single?: string, double?: string, escaped?: string) =>
      single ?? escaped ?? (double ?? '').replace(/\\([$`"\\])/g, '$1'),
  );
}

/** The parts of a text in which the shell expands `$` and backticks. */
export function expandable(text: string): string {
  return text.replace(/'[^']*'|"(?:\\.|[^"\\])*"|\\./gs, (part) =>
    part.startsWith('"') ? part.replace(/\\./gs, '') : ' ',
  );
}

/** Parts `A=1 B=2 command` into its variables, whose values keep their quotes, and the command. */
export function splitAssignments(words: readonly string[]) {
  const count = words.findIndex((word) => !ASSIGNMENT.test(word));
  const assignments = words.slice(0, count === -1 ? words.length : count).map((word) => {
    const [, name = '', value = ''] = ASSIGNMENT.exec(word) ?? [];
    return { name, value };
  });
  return { assignments, command: words.slice(assignments.length) };
}

/** The script inside a statement that is one subshell, else null. */
export function insideSubshell({ text }: Statement): string | null {
  const inner = /^\((.*)\)$/s.exec(text)?.[1];
  return inner !== undefined && statementsOf(inner) ? inner : null;
}
