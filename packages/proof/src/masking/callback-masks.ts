import {
  ASSIGNMENT,
  callOf,
  child,
  FUNCTION,
  nameOf,
  parametersOf,
  statementOf,
  within,
  words,
  type Call,
  type Node,
} from '@bugbot/syntax';
import { EVERYTHING } from './error-types.js';
import { failsAnyway } from './fails-anyway.js';
import type { Suspect } from './suspect.js';
import { callbackSwallows, type File, swallows } from './swallows.js';

const TAKES_HANDLER = /^(catch|catchError|exceptionally|onErrorResume|otherwise)$/;
const ERROR_PARAMETER = /^(e|ex|err|error|exception|t|throwable|ignored|_)$/;
/** Express and its kin know an error handler by its four parameters. */
const ERROR_MIDDLEWARE = /^_?(e|err|error) _?req\w* _?res\w* _?next$/;
/** How Flask, FastAPI and Spring mark the handler of every exception. */
const HANDLES_ALL =
  /^@([\w.]*(errorhandler|exception_handler)|ExceptionHandler)\((Exception|Throwable)\b/;
const INSTALLER =
  /^(set_(exception|error)_handler|set(Default)?UncaughtExceptionHandler|setUncaughtExceptionCaptureCallback|setErrorHandler)$/;
const LISTENER = /^(on|once|addListener|prepend(Once)?Listener|addEventListener)$/;
const ERROR_EVENT = /^.(error|uncaughtException|unhandledRejection).$/i;
const PROCESS_EVENT = /^.(uncaughtException|unhandledRejection).$/;
const HOOK =
  /^((window|self|globalThis)\.)?on(error|unhandledrejection)$|\b(except|unraisable)hook$|\.config\.errorHandler$/;

/** The masks outside `try`: promise handlers, process-wide handlers, and error switches. */
export function callbackMasks(file: File): Suspect[] {
  return file.nodes.flatMap((node) => {
    const call = callOf(node);
    return (call ? judgeCall(file, node, call) : judgeOther(file, node)) ?? [];
  });
}

function judgeCall(file: File, node: Node, call: Call): Suspect | undefined {
  const { name, callee, args } = call;
  const [first, second] = args;
  const at = node.children.at(-1) ?? node;
  const quiet = (callback: Node | undefined) => callbackSwallows(file, callback, true);
  if (dropsRejection(file, node, call) && !isSeenElsewhere(file, node, call)) {
    const message = `The handler given to \`${name}\` only ignores the failure, logs it or gives a default.`;
    return { node: at, kind: 'catch', message, guarded: node.children[0], breadth: EVERYTHING };
  }
  if (name === 'removeAllListeners' && PROCESS_EVENT.test(first?.code ?? '')) {
    return { node, kind: name, message: "This removes Sentry's own listener too." };
  }
  const event = LISTENER.test(name) && ERROR_EVENT.test(first?.code ?? '') ? first : undefined;
  if ((event && quiet(second)) || (INSTALLER.test(name) && quiet(first))) {
    return deafHandler(at, event?.code.slice(1, -1) ?? name);
  }
  const settles =
    name === 'allSettled' || (name === 'gather' && node.code.endsWith('return_exceptions=True)'));
  if (settles && dropsFailures(file, node)) {
    return { node, kind: name, message: `The failures that \`${name}\` collects are never read.` };
  }
  const isOff = /^(0|false|null)$|[~^]E_(WARNING|ERROR|NOTICE)/i.test(args.at(-1)?.code ?? '');
  if (isOff && (callee === 'error_reporting' || /^ini_set\(.error_reporting/.test(node.code))) {
    return { node, kind: 'error_reporting', message: 'This turns error reporting off.' };
  }
  return undefined;
}

function dropsRejection(file: File, node: Node, { name, callee, args }: Call): boolean {
  const [first, second, third] = args;
  const quiet = (callback: Node | undefined) =>
    callback?.code === 'resolve' ||
    callbackSwallows(file, callback, true) ||
    losesErrorAsValue(file, node, callback);
  if (TAKES_HANDLER.test(name)) return quiet(first);
  if (name === 'then') return quiet(second);
  if (file.language === 'java' && /^handle(Async)?$/.test(name)) return leavesErrorUnread(first);
  // Reactor's take the type of error first, where they are narrow.
  if (name === 'onErrorReturn') return args.length === 1;
  if (name === 'onErrorComplete') return args.length === 0;
  if (name === 'getOrElse' || name === 'getOrNull') return /^Try\.of\w*\(/.test(callee);
  const reportsNothing = third?.code === 'false' || args.at(-1)?.code === 'report:false';
  return name === 'rescue' && reportsNothing;
}

/** As in a future's `handle((result, error) -> result)`. */
function leavesErrorUnread(lambda: Node | undefined): boolean {
  const [, error = '', ...others] = lambda ? parametersOf(lambda) : [];
  const isRead = words(lambda?.children.at(-1)?.code ?? '').includes(error);
  return others.length === 0 && ERROR_PARAMETER.test(error) && !isRead;
}

/** `(error) => error` makes a success of a failure, unless what follows tells them apart. */
function losesErrorAsValue(file: File, call: Node, callback: Node | undefined): boolean {
  const fn = file.resolve(callback);
  const [name] = fn ? parametersOf(fn) : [];
  if (!name || fn?.children.at(-1)?.code.replace(/^\{return |;?\}$/g, '') !== name) return false;
  const following = file.nodes.slice(call.end, call.end + 200);
  return !following.some(({ code }) => /^(instanceof|throw|isError|message)$/.test(code));
}

function isSeenElsewhere(file: File, call: Node, { callee }: Call): boolean {
  const statement = statementOf(call);
  if (!statement) return false;
  // A queue of promises goes on after a failure, which its own caller has seen.
  const queue = callee.replace(/\.catch$/, '');
  if (statement.code.startsWith(`${queue}=${call.code}.then(`)) return true;
  // An empty handler keeps a promise that is awaited later from counting as unhandled meanwhile.
  const promise = /^([\w$]+)\.catch$/.exec(callee)?.[1];
  const later = file.nodes.slice(call.end, Math.min(call.end + 500, call.scope?.end ?? Infinity));
  const uses = [`await ${promise ?? ''}`, `return ${promise ?? ''};`];
  const isAwaited = promise !== undefined && later.some(({ code }) => uses.includes(code));
  return (isAwaited && statement.code.startsWith(callee)) || failsAnyway(file, statement);
}

function isErrorHandler(fn: Node): boolean {
  const marks = [
    ...(fn.parent?.kind === 'DecoratedStatement' ? fn.parent.children : []),
    ...(child(fn, /^Modifiers$/)?.children ?? []),
  ];
  if (marks.some(({ code }) => code.startsWith('@ResponseStatus'))) return false;
  return (
    marks.some(({ code }) => HANDLES_ALL.test(code)) ||
    ERROR_MIDDLEWARE.test(parametersOf(fn).join(' '))
  );
}

function answersAsUsual(file: File, handler: Node): boolean {
  const body = handler.children.at(-1);
  const errors = parametersOf(handler).filter((name) => !/^_?(req|res|next)/.test(name));
  return body !== undefined && swallows(file, body, errors);
}

function judgeOther(file: File, node: Node): Suspect | undefined {
  const { kind, code, children } = node;
  if (ASSIGNMENT.test(kind)) {
    const target = children[0]?.code.slice(-100) ?? '';
    const isDeaf = HOOK.test(target) && callbackSwallows(file, children.at(-1));
    return isDeaf ? deafHandler(node, target) : undefined;
  }
  if (FUNCTION.test(kind) && isErrorHandler(node) && answersAsUsual(file, node)) {
    const message = 'This error handler answers every error as if nothing had gone wrong.';
    return { node, kind: 'error handler', message };
  }
  if (file.language === 'php' && kind === 'UnaryExpression' && code.startsWith('@')) {
    return { node, kind: '@', message: 'The @ operator silences the error.', guarded: node };
  }
  if (kind === 'FunctionDefinition' && /^__a?exit__$/.test(nameOf(node))) {
    const body = children.at(-1);
    const suppresses = body?.children.some((each) => each.code === 'return True');
    const asksType = body?.children.some((each) => each.kind === 'IfStatement');
    if (body && suppresses && (!asksType || swallows(file, body, parametersOf(node).slice(1)))) {
      if (/capture_|raise|return False/.test(body.code)) return undefined;
      return { node, kind: 'exit', message: 'Returning True from `__exit__` hides every error.' };
    }
  }
  return undefined;
}

function deafHandler(node: Node, name: string): Suspect {
  return { node, kind: name, message: `This \`${name}\` handler does nothing, or only logs.` };
}

function dropsFailures(file: File, call: Node): boolean {
  const statement = statementOf(call);
  if (!statement || statement.kind === 'ReturnStatement') return false;
  const scope = call.scope ?? statement.parent ?? statement;
  const rest = within(file, scope).filter(({ index }) => index >= call.end);
  if (rest.some(({ code }) => /^(reason|.rejected.|raise|throw)$/.test(code))) return false;
  const isAwaited =
    /^(await |void )?[\w.]+\(/.test(statement.code) && !statement.code.includes('.then(');
  return isAwaited || rest.some(({ code }) => /^(.fulfilled.|not isinstance\(.*)$/.test(code));
}
