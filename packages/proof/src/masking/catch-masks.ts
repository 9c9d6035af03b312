import {
  BLOCK,
  callOf,
  child,
  clausesOf,
  nameOf,
  TRY,
  within,
  words,
  type Clause,
  type Node,
} from '@bugbot/syntax';
import { breadthOf, EVERYTHING, NARROW, PROGRAMMING_ERROR } from './error-types.js';
import { failsAnyway } from './fails-anyway.js';
import type { Suspect } from './suspect.js';
import { type File, swallows } from './swallows.js';

/** A call that fails only where its plain arguments are invalid or absent, made for that alone. */
const VALIDITY_TEST =
  /^(await )?(JSON\.parse|decodeURI(Component)?|atob|BigInt|new (URL|RegExp)|(fs\.)?(promises\.)?(access|stat)(Sync)?)\([\w$,]+\);?$/;
/** These refuse bad input, or a dead network, with a TypeError. */
const EXPECTS_TYPE_ERROR = /new URL\(|\bfetch\(|^:(return |\w+=)(int|float|Decimal|iter)\(\w+\)$/;

/** The masks among `try` statements and Python's `suppress`. */
export function catchMasks(file: File, narrow: Set<string>): Suspect[] {
  const aliases = file.language === 'python' ? file.text.matchAll(/\bsuppress +as +(\w+)/g) : [];
  const suppressors = new Set(['suppress', ...[...aliases].map((match) => match[1])]);
  return file.nodes.flatMap((node): Suspect[] => {
    if (TRY.test(node.kind)) {
      return clausesOf(node).flatMap((clause) => judgeClause(file, node, clause, narrow));
    }
    const call = file.language === 'python' ? callOf(node) : undefined;
    if (!call || !suppressors.has(call.name)) return [];
    const breadth = breadthOf('python', words(node.code));
    const message = `\`${node.code.slice(0, 80)}\` silently suppresses errors that nobody expects.`;
    const guarded = child(node.parent, BLOCK);
    const isHarmless = breadth === NARROW || failsAnyway(file, node.parent ?? node);
    return isHarmless ? [] : [{ node, kind: 'catch', message, guarded, breadth }];
  });
}

/** What the file returns for particular errors only. A catch-all that returns it was widened. */
export function narrowAnswers(file: File): string[] {
  return file.nodes
    .filter(({ kind }) => TRY.test(kind))
    .flatMap(clausesOf)
    .filter((clause) => catchOf(file, clause).caught === NARROW || passesOn(clause.body))
    .flatMap(({ body }) => within(file, body).filter(({ kind }) => kind === 'ReturnStatement'))
    .map(answerKey);
}

function answerKey({ scope, code }: Node): string {
  return `${nameOf(scope)} ${code.slice(0, 300)}`;
}

function passesOn({ code }: Node): boolean {
  return /\b(raise|throw|next|reject|callback|report)\b|capture/i.test(code.slice(0, 5000));
}

function catchOf(file: File, { head }: Clause): { named: string[]; caught: number } {
  const named = head.flatMap(({ code }) => typesIn(file, code));
  const isUntyped = file.language === 'js' || named.length === 0;
  return { named, caught: isUntyped ? EVERYTHING : breadthOf(file.language, named) };
}

function typesIn({ language, text }: File, head: string): string[] {
  // A PHP library's own `Exception` lies in its namespace.
  if (language === 'php') return words(head.replace(/\w+(\\\w+)+/g, 'Namespaced'));
  if (language !== 'python' || !/^[A-Z_]+$/.test(head)) return words(head);
  return words(new RegExp(`\\b${head} *= *(\\([^)]*\\)|\\w+)`).exec(text)?.[1] ?? head);
}

/** As in `try { new URL(text); return true; } catch { return false; }`: the failure is the answer. */
function isPredicate(guarded: Node | undefined, handler: Node): boolean {
  const [call, ...rest] = guarded?.children.map(({ code }) => code) ?? [];
  return (
    VALIDITY_TEST.test(call ?? '') &&
    /^(return true;?)?$/.test(rest.join('')) &&
    /^\{return false;?\}$/.test(handler.code)
  );
}

function judgeClause(file: File, statement: Node, clause: Clause, narrow: Set<string>): Suspect[] {
  const { keyword, body } = clause;
  const guarded = child(statement, BLOCK);
  const found = { node: keyword, kind: 'catch', guarded };
  if (keyword.kind === 'finally') {
    const message = 'Leaving `finally` by return, break or continue discards the error in flight.';
    const leaves = child(body, /^(Return|Break|Continue)Statement$/);
    return leaves ? [{ ...found, message, breadth: EVERYTHING }] : [];
  }
  const { named, caught } = catchOf(file, clause);
  if (caught === NARROW || failsAnyway(file, statement)) return [];
  if (file.language === 'js' && isPredicate(guarded, body)) return [];
  const names = file.language === 'js' ? named : named.slice(-1);
  if (caught > PROGRAMMING_ERROR && swallows(file, body, names)) {
    const message =
      'This catch-all only ignores the error, logs it or falls back on a default, so the cause remains. If one kind of error is expected here, handle that kind and let the others through.';
    return [{ ...found, message, breadth: caught }];
  }
  const answer = child(body, /^ReturnStatement$/);
  if (caught > PROGRAMMING_ERROR && answer && narrow.has(answerKey(answer)) && !passesOn(body)) {
    const message = 'This catch now gives every error the answer that was meant for one kind.';
    return [{ ...found, message, breadth: caught }];
  }
  const expectsTypeError = EXPECTS_TYPE_ERROR.test(guarded?.code.slice(0, 200) ?? '');
  if (expectsTypeError || !swallows(file, body, names, true)) return [];
  const message = 'This catches a programming error and drops it, so the cause remains.';
  return [{ ...found, message, breadth: PROGRAMMING_ERROR }];
}
