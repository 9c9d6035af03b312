import { words } from '@bugbot/syntax';
import { deafHandler, droppedFailure, quietHandler } from '../handler-masks.js';
import type { LanguageRules, Site, Suspect } from '../language-rules.js';

export const phpMasks: LanguageRules = {
  errorTypes: [
    /^(TypeError|ArgumentCountError)$/,
    /^(Exception|Error|ErrorException)$/,
    /^Throwable$/,
  ],
  judge,
  catchWords: /\bcatch\b/,
  caught(head) {
    // A library's own `Exception` lies in its namespace.
    const named = head.flatMap(({ code }) => words(code.replace(/\w+(\\\w+)+/g, 'Namespaced')));
    return { types: named, names: named.slice(-1) };
  },
  answers: ({ callee }) => /^(\$this\.json|view|back|redirect(\(\)\.back)?)$/.test(callee),
  acts: ({ code }) => code === 'exit' || code === 'die',
};

function judge(site: Site): Suspect | undefined {
  const { node, call } = site;
  if (node.kind === 'UnaryExpression' && node.code.startsWith('@')) {
    return { node, kind: '@', message: 'The @ operator silences the error.', guarded: node };
  }
  if (!call) return undefined;
  const { name, callee, args } = call;
  const [first, second, third] = args;
  const last = args.at(-1)?.code ?? '';
  if (name === 'catch' || name === 'otherwise') return quietHandler(site, first);
  if (name === 'then') return quietHandler(site, second);
  if (/^set_(exception|error)_handler$/.test(name)) return deafHandler(site, name, first);
  // Laravel's `rescue` reports the error unless it is told not to.
  if (name === 'rescue' && (third?.code === 'false' || last === 'report:false')) {
    return droppedFailure(site);
  }
  const isOff = /^(0|false|null)$|[~^]E_(WARNING|ERROR|NOTICE)/i.test(last);
  if (isOff && (callee === 'error_reporting' || /^ini_set\(.error_reporting/.test(node.code))) {
    return { node, kind: 'error_reporting', message: 'This turns error reporting off.' };
  }
  return undefined;
}
