import {
  ancestors,
  ASSIGNMENT,
  BLOCK,
  branchesOf,
  callOf,
  nameOf,
  words,
  type Node,
} from '@bugbot/syntax/internal';
import type { File, LanguageRules, Site, Suspect } from '../language-rules.js';
import { swallows } from '../swallows.js';

const ERROR_NAME = /^(err\w*|\w+Err)$/;

export const goMasks: LanguageRules = {
  errorTypes: [/^$/, /^(error|Error)$/],
  judge,
  catchWords: /\brecover\(/,
  heeded: fallibleCalls,
  acts: ({ kind, code }) =>
    kind === 'SendStatement' ||
    (ASSIGNMENT.test(kind) && /^[^=]*\berr\w*:?=(?!(.*,)?nil$)/.test(code)),
  // An error is handed back through a named result of the function around the deferred one.
  outlives: (variable, { scope }) =>
    (scope?.scope?.children ?? []).some(
      ({ kind, code }) => kind === 'Parameters' && words(code).includes(variable),
    ),
};

/**
 * Without types, `_` is known to drop an error only where the old code kept one from the same call
 * in the same function: those are the `heeded` ones.
 */
function judge({ file, node, call, heeded }: Site): Suspect | undefined {
  if (call && node.code === 'recover()') return judgeRecover(file, node);
  if (node.kind === 'IfStatement') return judgeCheck(file, node, heeded);
  const last = node.children.at(-1);
  const isBlank = ASSIGNMENT.test(node.kind) && node.children.at(-3)?.code === '_';
  const drops =
    (isBlank && ERROR_NAME.test(last?.code ?? '')) ||
    ((isBlank || node.kind === 'ExprStatement') && heeded.has(callKey(last)));
  const kind = `drop ${callOf(last)?.callee ?? ''}`;
  return drops ? { node, kind, message: 'This discards an error.' } : undefined;
}

function fallibleCalls(file: File): string[] {
  return file.nodes.filter(keepsError).map(({ children }) => callKey(children.at(-1)));
}

function keepsError({ kind, children }: Node): boolean {
  const isCall = ASSIGNMENT.test(kind) && callOf(children.at(-1)) !== undefined;
  return isCall && ERROR_NAME.test(children.at(-3)?.code ?? '');
}

function callKey(call: Node | undefined): string {
  return `${nameOf(call?.scope)} ${callOf(call)?.callee ?? ''}`;
}

function judgeRecover(file: File, node: Node): Suspect | undefined {
  const body = node.scope?.children.at(-1);
  const names = ASSIGNMENT.test(node.parent?.kind ?? '') ? words(node.parent?.code ?? '') : [];
  if (!body || !swallows(file, body, [...names, 'recover'])) return undefined;
  const message = 'This `recover()` only ignores or logs the panic, so the cause remains.';
  const guarded = node.scope?.scope?.children.at(-1);
  // A function of its own recovers for whoever defers it.
  return { node, kind: 'recover', message, guarded, guardsCaller: !guarded };
}

/** Checking an error that the old code never looked at is a guard, whatever the check does. */
function judgeCheck(file: File, node: Node, fallible: Set<string>): Suspect | undefined {
  const [condition, then] = branchesOf(node)[0] ?? [];
  const comparison = (condition?.code ?? '').replace(/^nil([!=]=)(\w+)$/, '$2$1nil');
  const [, name = '', operator] = /^(\w+)([!=]=)nil$/.exec(comparison) ?? [];
  if (!then) return undefined;
  if (!ERROR_NAME.test(name)) return doubtCheck(file, node, comparison, then, fallible);
  const body = operator === '!=' ? then : failurePath(file, node, then, name);
  if (!body || !swallows(file, body, [name])) return undefined;
  if (!fallible.has(originOf(file, then))) return undefined;
  const results = node.scope?.children.at(-2)?.code ?? '';
  const last = body.children.at(-1)?.code ?? '';
  const returnsError = /\berror\)?$/.test(results) && /^return\b/.test(last) && !/nil$/.test(last);
  const retries =
    ancestors(node).some(({ kind }) => kind === 'ForStatement') &&
    /\berr|Err/.test(node.scope?.children.at(-1)?.children.at(-1)?.code.slice(0, 200) ?? '');
  if (returnsError || retries || /,false$/.test(last)) return undefined;
  const message = 'This error is only ignored, logged or replaced by a default.';
  return { node, kind: 'unchecked', message };
}

/** `if err != nil && other` lets some errors by, and `|| other` can give them a default. */
function doubtCheck(
  file: File,
  node: Node,
  test: string,
  then: Node,
  fallible: Set<string>,
): Suspect | undefined {
  const name = /\b(\w+)!=nil\b/.exec(test.replace(/\b(?!err|\w+Err\b)\w+!=nil/g, ''))?.[1];
  if (!file.doubts || !name || !fallible.has(originOf(file, then))) return undefined;
  const isNarrow = words(test).filter((word) => word === name).length > 1;
  if (isNarrow || !(test.includes('&&') || swallows(file, then, [name]))) return undefined;
  file.doubts.unshift({ why: 'checks the error together with something else', code: test });
  return { node, kind: 'unchecked', message: '' };
}

/** The key of the call whose error a check looks at. */
function originOf({ nodes }: File, then: Node): string {
  const origin = nodes.slice(Math.max(0, then.index - 200), then.index).findLast(keepsError);
  return callKey(origin?.children.at(-1));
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
