import {
  BLOCK,
  child,
  clausesOf,
  nameOf,
  TRY,
  within,
  words,
  type Clause,
  type Node,
} from '@bugbot/syntax/internal';
import { breadthOf, EVERYTHING, NARROW, PROGRAMMING_ERROR } from './breadth.js';
import { failsAnyway } from './fails-anyway.js';
import type { File, Site, Suspect } from './language-rules.js';
import { swallows } from './swallows.js';

export const CATCH_ALL =
  'This catch-all only ignores the error, logs it or falls back on a default, so the cause remains. If one kind of error is expected here, handle that kind and let the others through.';

/** The masks among the node's clauses, if it is a `try` statement. */
export function catchMasks(file: File, node: Node, narrow: Set<string>): Suspect[] {
  if (!TRY.test(node.kind)) return [];
  return clausesOf(node).flatMap((clause) => judgeClause(file, node, clause, narrow));
}

/** For `suppress(Type)`, which is a catch with an empty body. */
export function suppression(
  { file, node, call }: Site,
  guarded: Node | undefined,
): Suspect | undefined {
  const types = (call?.args ?? []).filter(({ kind }) => !kind.startsWith('Lambda'));
  const breadth = catchOf(file, types).caught;
  if (types.length === 0 || breadth === NARROW || failsAnyway(file, node)) return undefined;
  const named = types.map(({ code }) => code).join(', ');
  const message = `\`${call?.name ?? ''}(${named.slice(0, 80)})\` silently suppresses errors that nobody expects.`;
  return { node, kind: 'catch', message, guarded, breadth };
}

/** What the file returns for particular errors only. A catch-all that returns it was widened. */
export function narrowAnswers(file: File): string[] {
  return file.nodes
    .filter(({ kind }) => TRY.test(kind))
    .flatMap(clausesOf)
    .filter(({ head, body }) => catchOf(file, head).caught === NARROW || passesOn(body))
    .flatMap(({ body }) => within(file, body).filter(({ kind }) => kind === 'ReturnStatement'))
    .map(answerKey);
}

export function catchOf(file: File, head: Node[]): { names: string[]; caught: number } {
  const named = head.flatMap(({ code }) => words(code));
  const { types, names } = file.rules.caught?.(head, file) ?? {
    types: named,
    names: named.slice(-1),
  };
  return { names, caught: types.length === 0 ? EVERYTHING : breadthOf(file.rules, types) };
}

function answerKey({ scope, code }: Node): string {
  return `${nameOf(scope)} ${code.slice(0, 300)}`;
}

function passesOn({ code }: Node): boolean {
  return /\b(raise|throw|next|reject|callback|report)\b|capture/i.test(code.slice(0, 5000));
}

function judgeClause(file: File, statement: Node, clause: Clause, narrow: Set<string>): Suspect[] {
  const { keyword, head, body } = clause;
  const guarded = child(statement, BLOCK);
  const found = { node: keyword, kind: 'catch', guarded };
  if (keyword.kind === 'finally') {
    const message = `Leaving \`${keyword.code}\` by return, break or continue discards the error in flight.`;
    const leaves = child(body, /^(Return|Break|Continue)Statement$/);
    return leaves ? [{ ...found, message, breadth: EVERYTHING }] : [];
  }
  const { names, caught } = catchOf(file, head);
  if (!guarded || caught === NARROW || failsAnyway(file, statement)) return [];
  const isExpected = (breadth: number) => file.rules.isExpected?.(guarded, body, breadth) === true;
  if (isExpected(caught)) return [];
  if (caught > PROGRAMMING_ERROR && swallows(file, body, names)) {
    return [{ ...found, message: CATCH_ALL, breadth: caught }];
  }
  const answer = child(body, /^ReturnStatement$/);
  if (caught > PROGRAMMING_ERROR && answer && narrow.has(answerKey(answer)) && !passesOn(body)) {
    const message = 'This catch now gives every error the answer that was meant for one kind.';
    return [{ ...found, message, breadth: caught }];
  }
  if (isExpected(PROGRAMMING_ERROR) || !swallows(file, body, names, true)) return [];
  const message = 'This catches a programming error and drops it, so the cause remains.';
  return [{ ...found, message, breadth: PROGRAMMING_ERROR }];
}
