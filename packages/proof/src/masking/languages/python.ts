import { ASSIGNMENT, BLOCK, child, nameOf, parametersOf, words } from '@bugbot/syntax';
import { PROGRAMMING_ERROR } from '../breadth.js';
import { suppression } from '../catch-masks.js';
import { deafHandler, deafHook, unreadFailures, usualAnswer } from '../handler-masks.js';
import type { File, LanguageRules, Site, Suspect } from '../language-rules.js';
import { swallows } from '../swallows.js';

/** How Flask and FastAPI mark the handler of every exception. */
const HANDLES_ALL = /^@[\w.]*(errorhandler|exception_handler)\(Exception\b/;
const HOOK = /\b(except|unraisable)hook$/;
/** These refuse bad input with a TypeError. */
const CONVERSION = /^:(return |\w+=)(int|float|Decimal|iter)\(\w+\)$/;

export const pythonMasks: LanguageRules = {
  errorTypes: [
    /^(AttributeError|TypeError|NameError|UnboundLocalError)$/,
    /^(Exception|ExceptionGroup)$/,
    /^BaseException(Group)?$/,
  ],
  badInput: /^(ValueError|JSONDecodeError|InvalidOperation)$/,
  judge,
  catchWords: /\b(except|suppress)\b/,
  caught(head, file) {
    const types = head.flatMap(({ code }) => typesIn(code, file));
    return { types, names: types.slice(-1) };
  },
  isExpected: (guarded, _, breadth) =>
    breadth === PROGRAMMING_ERROR && CONVERSION.test(guarded.code),
  // A class is called like any function.
  answers: ({ name }) => /^[A-Z]\w*$/.test(name),
  yields: ({ code, scope }) =>
    code === 'yield' && /^@[\w.]*contextmanager/.test(scope?.parent?.code ?? ''),
  applies({ kind, code, parent }) {
    const callee = kind === 'Decorator' ? /^@([\w.]+)/.exec(code)?.[1] : undefined;
    return callee === undefined ? undefined : { callee, guarded: parent };
  },
};

function judge(site: Site): Suspect | undefined {
  const { file, node, call } = site;
  const { kind, code, parent } = node;
  if (call && parent?.kind === 'WithStatement' && isSuppress(call.name, file)) {
    return suppression(site, child(parent, BLOCK));
  }
  if (call?.name === 'set_exception_handler') return deafHandler(site, call.name, call.args[0]);
  if (call?.name === 'gather' && code.endsWith('return_exceptions=True)'))
    return unreadFailures(site);
  if (ASSIGNMENT.test(kind)) return deafHook(site, HOOK);
  if (kind !== 'FunctionDefinition')
    return call?.name === 'suppress' ? suppression(site, undefined) : undefined;
  const decorators = parent?.kind === 'DecoratedStatement' ? parent.children : [];
  if (decorators.some((each) => HANDLES_ALL.test(each.code))) return usualAnswer(site);
  return /^__a?exit__$/.test(nameOf(node)) ? judgeExit(site) : undefined;
}

function isSuppress(name: string, { text }: File): boolean {
  const aliases = Array.from(text.matchAll(/\bsuppress +as +(\w+)/g), ([, alias]) => alias);
  return name === 'suppress' || aliases.includes(name);
}

function judgeExit({ file, node }: Site): Suspect | undefined {
  const body = node.children.at(-1);
  if (!body?.children.some(({ code }) => code === 'return True')) return undefined;
  const asksType = body.children.some(({ kind }) => kind === 'IfStatement');
  if (asksType && !swallows(file, body, parametersOf(node).slice(1))) return undefined;
  if (/capture_|raise|return False/.test(body.code)) return undefined;
  return { node, kind: 'exit', message: 'Returning True from `__exit__` hides every error.' };
}

/** A constant stands for the types that the file gives it. */
function typesIn(head: string, { text }: File): string[] {
  if (!/^[A-Z_]+$/.test(head)) return words(head);
  return words(new RegExp(`\\b${head} *= *(\\([^)]*\\)|\\w+)`).exec(text)?.[1] ?? head);
}
