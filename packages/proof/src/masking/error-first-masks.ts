import { branchesOf, callOf, nameOf, parametersOf, unwrap, type Node } from '@bugbot/syntax';
import type { Suspect } from './suspect.js';
import { type File, swallows } from './swallows.js';

const ERROR_NAME = /^(e|err|error)$/;

interface Check {
  node: Node;
  /** The function that holds the callback, and the call that is given it. */
  key: string;
  isDropped: boolean;
}

/** The error-first callbacks that act on their error. */
export function heededCallbacks(file: File): string[] {
  return checksIn(file).flatMap(({ key, isDropped }) => (isDropped ? [] : key));
}

/** As in Go, a first check of an error is a guard. Only one that was `heeded` can become a mask. */
export function errorFirstMasks(file: File, heeded: Set<string>): Suspect[] {
  const message = 'This callback now only ignores or logs the error that it is given.';
  return checksIn(file)
    .filter(({ key, isDropped }) => isDropped && heeded.has(key))
    .map(({ node }) => ({ node, kind: 'unchecked', message }));
}

function checksIn(file: File): Check[] {
  return file.nodes.flatMap((node): Check[] => {
    const callback = node.scope;
    if (node.kind !== 'IfStatement' || !callback || node.parent?.parent !== callback) return [];
    const [name = ''] = parametersOf(callback);
    const [condition, body] = branchesOf(node)[0] ?? [];
    if (!ERROR_NAME.test(name) || !condition || !body || unwrap(condition).code !== name) return [];
    const receiver = callOf(callback.parent?.parent)?.callee ?? nameOf(callback);
    const key = `${nameOf(callback.scope)} ${receiver}`;
    return [{ node, key, isDropped: swallows(file, body, [name]) }];
  });
}
