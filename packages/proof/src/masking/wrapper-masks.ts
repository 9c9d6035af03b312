import {
  BLOCK,
  callOf,
  child,
  matchesAny,
  nameOf,
  parametersOf,
  within,
  type Node,
  type Source,
} from '@bugbot/syntax';
import { EVERYTHING } from './error-types.js';
import type { Suspect } from './suspect.js';

/** Wrappers from a library, or from a file that the patch leaves alone, are known by name only. */
const KNOWN = [
  /^(_|lodash)\.attempt$/,
  /^logger\.catch$/,
  /(^|\.)(swallow|ignore|suppress|silence)_?(all_?)?(errors?|exceptions?)$/i,
];

/** With more than these under its catch, a function does work of its own. */
const MOST_STATEMENTS = 4;

/** The functions whose mask covers code that their caller hands them. */
export function wrappersAmong(source: Source, suspects: Suspect[]): string[] {
  return suspects.flatMap(({ node, guarded }) => {
    const first = guarded?.children[0];
    if (!first || guarded.children.length > MOST_STATEMENTS) return [];
    const called = within(source, guarded)
      .flatMap((inner) => callOf(inner) ?? [])
      // `done(null, result)` hands a result back, and wraps nothing.
      .filter(({ callee, args }) => callee.includes('.') || args[0]?.code !== 'null')
      .map(({ callee }) => callee.replace(/\.(apply|call|run)$/, ''));
    const owners = [node.scope, node.scope?.scope].filter((fn) => fn !== undefined);
    const isContextManager =
      /^yield\b/.test(first.code) && /^@[\w.]*contextmanager/.test(node.scope?.parent?.code ?? '');
    const owner = isContextManager
      ? node.scope
      : owners.find((fn) => parametersOf(fn).some((name) => called.includes(name)));
    // A decorator with arguments, or a curried wrapper, goes by the name of what returns it.
    return [
      nameOf(owner),
      owner?.scope && returns(owner.scope, owner) ? nameOf(owner.scope) : '',
    ].filter(Boolean);
  });
}

function returns(outer: Node, inner: Node): boolean {
  const body = outer.children.at(-1);
  const last = body?.children.at(-1);
  return body === inner || last === inner.parent || last?.code === `return ${nameOf(inner)}`;
}

/** Each use of a wrapper is a catch-all around what it wraps. */
export function wrapperMasks(source: Source, wrappers: Set<string>): Suspect[] {
  return source.nodes.flatMap((node): Suspect[] => {
    const isDecorator = node.kind === 'Decorator';
    const callee = isDecorator ? /^@([\w.]+)/.exec(node.code)?.[1] : callOf(node)?.callee;
    if (callee === undefined) return [];
    const name = callee.replace(/^(\$?this|self)\./, '');
    const isKnown = matchesAny(KNOWN, callee) && !/reraise=True|onerror=/.test(node.code);
    // Sentry's `ignoreErrors` and a narrow `ignore_errors(KeyError)` name types, and wrap no code.
    const namesTypes = /\([\w.]*\w(Error|Exception)\b/.test(node.code.slice(0, 200));
    if (!wrappers.has(name) && (!isKnown || namesTypes)) return [];
    const isAround = isDecorator || node.parent?.kind === 'WithStatement';
    const guarded = isAround ? (child(node.parent, BLOCK) ?? node.parent) : node;
    const message = `\`${name}\` only ignores or logs the errors of what it wraps, so the cause remains.`;
    return [{ node, kind: `wrapper ${name}`, message, guarded, breadth: EVERYTHING }];
  });
}
