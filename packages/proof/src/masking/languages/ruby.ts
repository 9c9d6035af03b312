import { ancestors, bodyOf, callOf, nameOf, type Call, type Node } from '@bugbot/syntax/internal';
import { NARROW, PROGRAMMING_ERROR } from '../breadth.js';
import { catchOf, suppression } from '../catch-masks.js';
import { usualAnswer } from '../handler-masks.js';
import type { File, LanguageRules, Site, Suspect } from '../language-rules.js';
import { callbackSwallows } from '../swallows.js';

/** These refuse `nil` with a TypeError. */
const CONVERSION =
  /^(return |\w+=)?(Integer|Float|BigDecimal|(Date|Time|DateTime|JSON)\.parse)\([\w@:[\]]+\)$/;
const LOOKS_UP_CONSTANT = /\b(const_get|constantize)\b/;
const SUCCESS = /^:?(2\d\d|30[23]|ok|no_content|created|accepted|found|see_other)$/;

export const rubyMasks: LanguageRules = {
  errorTypes: [/^(NoMethodError|NameError|TypeError)$/, /^StandardError$/, /^(Exception|Object)$/],
  badInput: /^(ArgumentError|JSON::ParserError|Date::Error|URI::InvalidURIError)$/,
  judge,
  catchWords: /\b(rescue|suppress)\b/,
  caught(head, file) {
    const types = head
      .filter(({ kind }) => kind !== 'Definition')
      .flatMap((it) => typesIn(it, file));
    const names = head.filter(({ kind }) => kind === 'Definition').map(({ code }) => code);
    return { types: types.length > 0 ? types : ['StandardError'], names };
  },
  isExpected,
  blocksHaveValues: true,
  // `words` reads `$!` as `$`.
  implicitNames: ['$!', '$', 'it', '_1'],
  loggers: /^(Kernel\.)?(puts|pp?)$/,
  valueBuilders:
    /\.(new|zero|current|freeze|class|name|(full_)?message|backtrace|inspect|to_[sifah]|join|first|each)$|_(path|url)$|^(Rails\.env|Hash|BigDecimal)\b|\?$/,
  answers,
  acts: ({ kind, code }) =>
    kind === 'RetryStatement' ||
    kind === 'super' ||
    /^(alert:|flash(\.now)?\[:(alert|error|danger)\])/.test(code),
  outlives: (variable, { code }) => code.includes(`@${variable}`),
  yields: ({ kind }) => kind === 'yield',
  applies(node) {
    const { callee = '', args = [] } = callOf(node) ?? {};
    const method = callee.startsWith('around_')
      ? /^:(\w+)$/.exec(args[0]?.code ?? '')?.[1]
      : undefined;
    return method === undefined ? undefined : { callee: method, guarded: undefined };
  },
  sentry: {
    captures: /^Rails\.error\.(report|record|handle)$/,
    filters: /^(excludedexceptions|shouldcapture|skippablejobadapters)$/,
    switchesOff: (option, value) =>
      (option === 'reportrescuedexceptions' && value === 'false') ||
      (option === 'enabledenvironments' && /^(%w|\[)/.test(value) && !/prod|ENV/.test(value)),
  },
};

function isExpected({ code }: Node, handler: Node, breadth: number): boolean {
  const named = (handler.parent?.children ?? []).map((part) => part.code);
  if (breadth !== PROGRAMMING_ERROR || named.includes('NoMethodError')) return false;
  return named.includes('NameError') ? LOOKS_UP_CONSTANT.test(code) : CONVERSION.test(code);
}

function judge(site: Site): Suspect | undefined {
  const { node, call } = site;
  if (call?.name === 'suppress') return suppression(site, bodyOf(call.args.at(-1)));
  if (call?.callee === 'rescue_from' || call?.callee === 'discard_on')
    return judgeHandler(site, call);
  if (node.kind === 'AssignmentExpression' && node.code.endsWith('.report_on_exception=false')) {
    return { node, kind: 'report_on_exception', message: "This hides a thread's error." };
  }
  const isInNil = () => ancestors(node).some(({ code }) => code.startsWith('class NilClass'));
  if (node.kind === 'FunctionDeclaration' && nameOf(node) === 'method_missing' && isInNil()) {
    return {
      node,
      kind: 'method_missing',
      message: 'This hides every call on nil, so the cause remains.',
    };
  }
  return undefined;
}

/** Rails' `rescue_from` and Active Job's `discard_on` catch for a whole class. */
function judgeHandler(site: Site, { callee, args }: Call): Suspect | undefined {
  const { file, node } = site;
  const types = args.filter(({ kind }) => /^(TypeName|String|splat_argument)$/.test(kind));
  const breadth = catchOf(file, types).caught;
  if (types.length === 0 || breadth === NARROW || args.some(({ code }) => code === 'report:true'))
    return undefined;
  const given = args.find(({ code }) => code.startsWith('with:'))?.children.at(-1);
  const handler = given ?? args.find(({ kind }) => kind === 'LambdaExpression');
  if (callee === 'discard_on') {
    const message = 'This discards the job for errors that nobody expects, so the cause remains.';
    const isQuiet = !handler || callbackSwallows(file, handler, true);
    return isQuiet ? { node, kind: callee, message, breadth } : undefined;
  }
  const fn = file.resolve(handler);
  const suspect = fn && usualAnswer(site, fn);
  return suspect && { ...suspect, breadth };
}

/** A library's own `Exception` lies in its namespace. `*ERRORS` is the list that the file gives it. */
function typesIn({ code }: Node, { text }: File): string[] {
  const list = /^\*([A-Z_]+)$/.exec(code)?.[1];
  const given = list && new RegExp(`\\b${list} *= *\\[([^\\]]*)`).exec(text)?.[1];
  return (given ?? code).split(',').map((type) => type.trim().replace(/^::|['"]/g, ''));
}

function answers({ callee, args }: Call): boolean {
  if (callee === 'head') return SUCCESS.test(args[0]?.code ?? '');
  const status = args.find(({ code }) => code.startsWith('status:'))?.children.at(-1);
  return /^(render|redirect_to|redirect_back)$/.test(callee) && SUCCESS.test(status?.code ?? '200');
}
