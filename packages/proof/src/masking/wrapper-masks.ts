import {
  BLOCK,
  callOf,
  child,
  matchesAny,
  nameOf,
  parametersOf,
  within,
  type Call,
  type Node,
} from '@bugbot/syntax/internal';
import { EVERYTHING } from './breadth.js';
import type { File, Suspect } from './language-rules.js';

/** Wrappers from a library are known by name only. */
const KNOWN = [
  /^(_|lodash)\.attempt$/,
  /^logger\.catch$/,
  /(^|\.)(swallow|ignore|suppress|silence)_?(all_?)?(errors?|exceptions?)$/i,
];

/** With more than these under its catch, a function does work of its own. */
const MOST_STATEMENTS = 4;

/** The functions whose mask covers code that their caller hands them. */
export function wrappersAmong(file: File, suspects: Suspect[]): Node[] {
  return suspects.flatMap(({ node, guarded, guardsCaller }) => {
    if (guardsCaller) return node.scope ?? [];
    if (!guarded || guarded.children.length > MOST_STATEMENTS) return [];
    const inside = within(file, guarded);
    // As in `runCatching(block)`, the catch can be a call that is handed the code.
    const handed =
      guarded.kind === 'ArgList'
        ? /(\w+)\)+$/.exec(guarded.code.replace(/^\(.*\|.*/, ''))?.[1]
        : undefined;
    const called = [handed, ...inside.flatMap((it) => callOf(it) ?? []).map(calledName)];
    const owner = inside.some((it) => file.rules.yields?.(it))
      ? namedAround(node)
      : [node.scope, node.scope?.scope].find(
          (fn) => fn && parametersOf(fn).some((it) => called.includes(it)),
        );
    if (!owner) return [];
    // A decorator with arguments, or a curried wrapper, goes by the name of what returns it.
    return owner.scope && returns(owner.scope, owner) ? [owner, owner.scope] : [owner];
  });
}

/**
 * The callees whose uses the patch adds, removes or changes. Only those need to be looked up, which
 * spares parsing most imported files.
 */
export function touchedCallees(before: File[], after: File[]): Set<string> {
  const balances = new Map<string, { callee: string; balance: number }>();
  for (const [files, step] of [
    [before, -1],
    [after, 1],
  ] as const) {
    for (const { callee, guarded } of files.flatMap(usesIn)) {
      const code = guarded?.code ?? '';
      const key = `${callee} ${code.length} ${code.slice(0, 300)}`;
      balances.set(key, { callee, balance: (balances.get(key)?.balance ?? 0) + step });
    }
  }
  return new Set(
    [...balances.values()].flatMap(({ callee, balance }) => (balance === 0 ? [] : callee)),
  );
}

/** Each use of a wrapper is a catch-all around what it wraps. */
export function wrapperMasks(file: File, isWrapper: (callee: string) => boolean): Suspect[] {
  return usesIn(file).flatMap(({ node, callee, guarded }): Suspect[] => {
    const isKnown = matchesAny(KNOWN, callee) && !/reraise=True|onerror=/.test(node.code);
    // Sentry's `ignoreErrors` and a narrow `ignore_errors(KeyError)` name types, and wrap no code.
    const wrapsCode = () =>
      !/\([\w.:]*\w(Error|Exception)\b|\((true|false)\)$/.test(node.code.slice(0, 200));
    if (!(isKnown && wrapsCode()) && !isWrapper(callee)) return [];
    const name = callee.split('.').at(-1) ?? callee;
    const message = `\`${name}\` only ignores or logs the errors of what it wraps, so the cause remains.`;
    return [{ node, kind: `wrapper ${name}`, message, guarded, breadth: EVERYTHING }];
  });
}

/** A call or a decorator, with what it would cover if it were a wrapper. */
export interface Use {
  node: Node;
  callee: string;
  guarded: Node | undefined;
}

export function usesIn(file: File): Use[] {
  return file.nodes.flatMap((node) => {
    const applied = file.rules.applies?.(node);
    if (applied) return [{ node, ...applied }];
    const callee = callOf(node)?.callee;
    const around = node.parent?.kind === 'WithStatement' ? child(node.parent, BLOCK) : undefined;
    return callee === undefined ? [] : [{ node, callee, guarded: around ?? node }];
  });
}

/** The variable whose code the call runs, if it is one. */
export function calledName({ callee, args: [first] }: Call): string {
  if (callee.startsWith('call_user_func')) return first?.code ?? '';
  // `done(null, result)` hands a result back, and wraps nothing.
  if (!callee.includes('.')) return first?.code === 'null' ? '' : callee;
  return callee.replace(
    first ? /\.(apply|call|run|invoke|accept)$/ : /\.(call|run|invoke|get)$/,
    '',
  );
}

function namedAround({ scope }: Node): Node | undefined {
  return scope?.kind === 'LambdaExpression' ? namedAround(scope) : scope;
}

function returns(outer: Node, inner: Node): boolean {
  const body = outer.children.at(-1);
  const last = body?.children.at(-1);
  return body === inner || last === inner.parent || last?.code === `return ${nameOf(inner)}`;
}
