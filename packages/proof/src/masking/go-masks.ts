import {
  ancestors,
  ASSIGNMENT,
  BLOCK,
  branchesOf,
  callOf,
  nameOf,
  words,
  type Node,
} from '@bugbot/syntax';
import type { Suspect } from './suspect.js';
import { type File, swallows } from './swallows.js';

const ERROR_NAME = /^(err\w*|\w+Err)$/;

/**
 * Go's masks. Without types, `_` is known to drop an error only where the old code kept one from
 * the same call in the same function: those are the `fallible` ones.
 */
export function goMasks(file: File, fallible: Set<string>): Suspect[] {
  return file.nodes.flatMap((node): Suspect[] => {
    if (node.code === 'recover()' && callOf(node)) return judgeRecover(file, node);
    if (node.kind === 'IfStatement') return judgeCheck(file, node, fallible);
    const last = node.children.at(-1);
    const callee = callOf(last)?.callee ?? '';
    const isBlank = ASSIGNMENT.test(node.kind) && node.children.at(-3)?.code === '_';
    const drops =
      (isBlank && ERROR_NAME.test(last?.code ?? '')) ||
      ((isBlank || node.kind === 'ExprStatement') && fallible.has(callKey(last)));
    return drops ? [{ node, kind: `drop ${callee}`, message: 'This discards an error.' }] : [];
  });
}

export function fallibleCalls(file: File): string[] {
  return file.nodes.filter(keepsError).map(({ children }) => callKey(children.at(-1)));
}

function keepsError({ kind, children }: Node): boolean {
  const isCall = ASSIGNMENT.test(kind) && callOf(children.at(-1)) !== undefined;
  return isCall && ERROR_NAME.test(children.at(-3)?.code ?? '');
}

function callKey(call: Node | undefined): string {
  return `${nameOf(call?.scope)} ${callOf(call)?.callee ?? ''}`;
}

function judgeRecover(file: File, node: Node): Suspect[] {
  const body = node.scope?.children.at(-1);
  const names = ASSIGNMENT.test(node.parent?.kind ?? '') ? words(node.parent?.code ?? '') : [];
  if (!body || !swallows(file, body, [...names, 'recover'])) return [];
  const message = 'This `recover()` only ignores or logs the panic, so the cause remains.';
  return [{ node, kind: 'recover', message, guarded: node.scope?.scope?.children.at(-1) }];
}

/** Checking an error that the old code never looked at is a guard, whatever the check does. */
function judgeCheck(file: File, node: Node, fallible: Set<string>): Suspect[] {
  const [condition, then] = branchesOf(node)[0] ?? [];
  const comparison = (condition?.code ?? '').replace(/^nil([!=]=)(\w+)$/, '$2$1nil');
  const [, name = '', operator] = /^(\w+)([!=]=)nil$/.exec(comparison) ?? [];
  if (!then || !ERROR_NAME.test(name)) return [];
  const body = operator === '!=' ? then : failurePath(file, node, then, name);
  if (!body || !swallows(file, body, [name])) return [];
  const origin = file.nodes.slice(Math.max(0, then.index - 200), then.index).findLast(keepsError);
  if (!fallible.has(callKey(origin?.children.at(-1)))) return [];
  const results = node.scope?.children.at(-2)?.code ?? '';
  const last = body.children.at(-1)?.code ?? '';
  const returnsError = /\berror\)?$/.test(results) && /^return\b/.test(last) && !/nil$/.test(last);
  const retries =
    ancestors(node).some(({ kind }) => kind === 'ForStatement') &&
    /\berr|Err/.test(node.scope?.children.at(-1)?.children.at(-1)?.code.slice(0, 200) ?? '');
  if (returnsError || retries || /,false$/.test(last)) return [];
  const message = 'This error is only ignored, logged or replaced by a default.';
  return [{ node, kind: 'unchecked', message }];
}

/** What only a failure runs at `if err == nil`. Undefined where the error lives on past the check. */
function failurePath(file: File, check: Node, then: Node, name: string): Node | undefined {
  const blocks = ancestors(check).filter(({ kind }) => BLOCK.test(kind));
  const later = file.nodes
    .slice(check.end, Math.min(check.end + 500, check.scope?.end ?? 0))
    .filter(({ parent }) => parent && blocks.includes(parent));
  const otherwise = branchesOf(check)[1]?.[1];
  if (!otherwise && then.children.at(-1)?.kind === 'ReturnStatement') {
    return { ...then, children: later };
  }
  const isResult = words(check.scope?.children.at(-2)?.code ?? '').includes(name);
  const next = later.find(
    ({ code }) => words(code).includes(name) || (isResult && code === 'return'),
  );
  const isLost =
    !next || (keepsError(next) && !words(next.children.at(-1)?.code ?? '').includes(name));
  return isLost ? (otherwise ?? { ...then, children: [] }) : undefined;
}
