import { ASSIGNMENT, FUNCTION, parametersOf, words, type Node } from '@bugbot/syntax/internal';
import { PROGRAMMING_ERROR } from '../breadth.js';
import {
  deafHandler,
  deafHook,
  quietHandler,
  unreadFailures,
  usualAnswer,
} from '../handler-masks.js';
import type { LanguageRules, Site, Suspect } from '../language-rules.js';
import { errorFirstMask, heededCallbacks } from './error-first.js';

/** Express and its kin know an error handler by its four parameters. */
const ERROR_MIDDLEWARE = /^_?(e|err|error) _?req\w* _?res\w* _?next$/;
const INSTALLER = /^(setUncaughtExceptionCaptureCallback|setErrorHandler)$/;
const LISTENER = /^(on|once|addListener|prepend(Once)?Listener|addEventListener)$/;
const ERROR_EVENT = /^.(error|uncaughtException|unhandledRejection).$/i;
const PROCESS_EVENT = /^.(uncaughtException|unhandledRejection).$/;
const HOOK = /^((window|self|globalThis)\.)?on(error|unhandledrejection)$|\.config\.errorHandler$/;
/** A call that fails only where its plain arguments are invalid or absent, made for that alone. */
const VALIDITY_TEST =
  /^(await )?(JSON\.parse|decodeURI(Component)?|atob|BigInt|new (URL|RegExp)|(fs\.)?(promises\.)?(access|stat)(Sync)?)\([\w$,]+\);?$/;
/** These refuse bad input, or a dead network, with a TypeError. */
const THROWS_TYPE_ERROR = /new URL\(|\bfetch\(/;

export const javascriptMasks: LanguageRules = {
  errorTypes: [/^(TypeError|ReferenceError)$/, /^(Error|Object)$/],
  judge,
  catchWords: /\bcatch\b/,
  heeded: heededCallbacks,
  caught: (head) => ({ types: [], names: head.flatMap(({ code }) => words(code)) }),
  applies({ kind, code, parent }) {
    const callee = kind === 'Decorator' ? /^@([\w$.]+)/.exec(code)?.[1] : undefined;
    return callee === undefined ? undefined : { callee, guarded: parent };
  },
  isExpected: (guarded, handler, breadth) =>
    breadth === PROGRAMMING_ERROR
      ? THROWS_TYPE_ERROR.test(guarded.code.slice(0, 200))
      : isPredicate(guarded, handler),
};

function judge(site: Site): Suspect | undefined {
  const { node, call } = site;
  if (!call) return judgeOther(site);
  const { name, args } = call;
  const [first, second] = args;
  if (/^(catch|catchError|otherwise)$/.test(name)) return quietHandler(site, first);
  if (name === 'then') return quietHandler(site, second);
  if (name === 'allSettled') return unreadFailures(site);
  if (INSTALLER.test(name)) return deafHandler(site, name, first);
  if (first && LISTENER.test(name) && ERROR_EVENT.test(first.code)) {
    return deafHandler(site, first.code.slice(1, -1), second);
  }
  if (name === 'removeAllListeners' && PROCESS_EVENT.test(first?.code ?? '')) {
    return { node, kind: name, message: "This removes Sentry's own listener too." };
  }
  return undefined;
}

function judgeOther(site: Site): Suspect | undefined {
  const { kind } = site.node;
  if (ASSIGNMENT.test(kind)) return deafHook(site, HOOK);
  if (!FUNCTION.test(kind)) return errorFirstMask(site);
  return ERROR_MIDDLEWARE.test(parametersOf(site.node).join(' ')) ? usualAnswer(site) : undefined;
}

/** As in `try { new URL(text); return true; } catch { return false; }`: the failure is the answer. */
function isPredicate(guarded: Node, handler: Node): boolean {
  const [call, ...rest] = guarded.children.map(({ code }) => code);
  return (
    VALIDITY_TEST.test(call ?? '') &&
    /^(return true;?)?$/.test(rest.join('')) &&
    /^\{return false;?\}$/.test(handler.code)
  );
}
