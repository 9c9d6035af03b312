import { child, FUNCTION, parametersOf, within, words, type Node } from '@bugbot/syntax/internal';
import { deafHandler, droppedFailure, quietHandler, usualAnswer } from '../handler-masks.js';
import type { File, LanguageRules, Site, Suspect } from '../language-rules.js';

const ERROR_PARAMETER = /^(e|ex|err|error|exception|t|throwable|ignored|_)$/;
/** How Spring marks the handler of every exception. */
const HANDLES_ALL = /^@ExceptionHandler\((value=)?[[{]?(Runtime)?(Exception|Throwable)\b/;
/** Most annotations run no code. These are the words of those that put a catch around a method. */
const CATCHING_MARK =
  /fallback|recover|swallow|quiet|silent|(ignore|suppress|catch)(Error|Exception)/i;
const INSTALLER = /^set(Default)?UncaughtExceptionHandler$|^setErrorHandler$/;

export const javaMasks: LanguageRules = {
  errorTypes: [
    /^((Kotlin)?NullPointer|(Class|Type)Cast|(Array|String)?IndexOutOfBounds|UninitializedPropertyAccess)Exception$/,
    /^(RuntimeException|Error)$/,
    /^Exception$/,
    /^Throwable$/,
  ],
  judge,
  catchWords: /\bcatch\b/,
  valueBuilders: /^Collections\.singleton|\.builder$|\.builder\(\)\.build$/,
  outlives: isField,
  applies({ kind, code, parent }) {
    const mayCatch = /annotation$/i.test(kind) && CATCHING_MARK.test(code);
    const callee = mayCatch ? /^@([\w.]+)/.exec(code)?.[1] : undefined;
    return callee === undefined ? undefined : { callee, guarded: parent?.parent };
  },
};

function judge(site: Site): Suspect | undefined {
  const { node, call } = site;
  if (!call) return FUNCTION.test(node.kind) && handlesAll(node) ? usualAnswer(site) : undefined;
  const { name, callee, args } = call;
  const [first] = args;
  if (/^(exceptionally|onErrorResume)$/.test(name)) return quietHandler(site, first);
  if (INSTALLER.test(name)) return deafHandler(site, name, first);
  const drops =
    (/^handle(Async)?$/.test(name) && leavesErrorUnread(first)) ||
    // Reactor's take the type of error first, where they are narrow.
    (name === 'onErrorReturn' && args.length === 1) ||
    (name === 'onErrorComplete' && args.length === 0) ||
    (/^getOr(Else|Null)$/.test(name) && /^Try\.of\w*\(/.test(callee));
  return drops ? droppedFailure(site) : undefined;
}

function handlesAll(method: Node): boolean {
  const marks = child(method, /^Modifiers$/)?.children.map(({ code }) => code) ?? [];
  return (
    marks.some((it) => HANDLES_ALL.test(it)) &&
    !marks.some((it) => it.startsWith('@ResponseStatus'))
  );
}

/** As in a future's `handle((result, error) -> result)`. */
function leavesErrorUnread(lambda: Node | undefined): boolean {
  const [, error = '', ...others] = lambda ? parametersOf(lambda) : [];
  const isRead = words(lambda?.children.at(-1)?.code ?? '').includes(error);
  return others.length === 0 && ERROR_PARAMETER.test(error) && !isRead;
}

/** A field needs no `this.`, so it is any name that the function does not declare. */
function isField(variable: string, { scope }: Node, file: File): boolean {
  const nodes = scope ? within(file, scope) : [];
  return !nodes.some(({ kind, code }) => kind === 'Definition' && code === variable);
}
