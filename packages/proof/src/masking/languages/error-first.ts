import {
  branchesOf,
  callOf,
  nameOf,
  parametersOf,
  unwrap,
  type Node,
} from '@bugbot/syntax/internal';
import type { File, Site, Suspect } from '../language-rules.js';
import { swallows } from '../swallows.js';

const ERROR_NAME = /^(e|err|error)$/;

interface ErrorCheck {
  /** The function that holds the callback, and the call that is given it. */
  key: string;
  isDropped: boolean;
}

/** The error-first callbacks that act on their error. */
export function heededCallbacks(file: File): string[] {
  return file.nodes
    .flatMap((node) => checkAt(file, node) ?? [])
    .flatMap(({ key, isDropped }) => (isDropped ? [] : key));
}

/** As in Go, a first check of an error is a guard. Only one that was `heeded` can become a mask. */
export function errorFirstMask({ file, node, heeded }: Site): Suspect | undefined {
  const check = checkAt(file, node);
  const message = 'This callback now only ignores or logs the error that it is given.';
  return check?.isDropped && heeded.has(check.key)
    ? { node, kind: 'unchecked', message }
    : undefined;
}

function checkAt(file: File, node: Node): ErrorCheck | undefined {
  const callback = node.scope;
  if (node.kind !== 'IfStatement' || !callback || node.parent?.parent !== callback)
    return undefined;
  const [name = ''] = parametersOf(callback);
  const [condition, body] = branchesOf(node)[0] ?? [];
  if (!ERROR_NAME.test(name) || !condition || !body || unwrap(condition).code !== name)
    return undefined;
  const receiver = callOf(callback.parent?.parent)?.callee ?? nameOf(callback);
  return { key: `${nameOf(callback.scope)} ${receiver}`, isDropped: swallows(file, body, [name]) };
}
