import { matchesAny, type Call } from '@bugbot/syntax';
import { callOf, parametersOf, type Node } from '@bugbot/syntax/internal';
import type { File, LanguageRules } from './language-rules.js';
import { tellsStatus } from './tells-failure.js';
import { mentionsError, type Caught } from './truth-of.js';

/** Given the error, these keep it or pass it on. */
const TAKES_ERROR = /^(push|append|add|put|insert|set|emit|destroy|callback)$/i;
const LOGGERS = [
  /(^|[.$_@])(console|log|logger|logging|warnings|traceback|stderr|stdout)(\(\))?\./i,
  /(^|[.$_])(metrics|statsd)(\(\))?\./i,
  /^(winston|pino|consola|structlog|[gks]log|logrus|zap|Timber)\./,
  /Logger(\(.*\))?\./i,
  /^System\.(out|err)\.|^fmt\.F?print/i,
  /(^|\.)(p?print(ln|f|_r|Stack(Trace)?)?|s?echo|error_log|var_dump|emitWarning)$/i,
  /(^|\.)(debug|warn(ing)?|_?log(_?(error|warn(ing)?|exception|failure|info|debug))?)$/i,
  /(^|\.)add_?breadcrumb$/i,
];
const IDLERS = [
  /(^|\.)(noop|ignore|sleep|delay)$/i,
  /\.(preventDefault|stop(Immediate)?Propagation)$/,
];
const VALUE_BUILDERS = [
  /^(String|Number|Boolean|Array|structuredClone|JSON\.stringify|Object\.(freeze|create|assign))$/,
  /^(str|repr|type|list|dict|defaultdict|set|tuple|frozenset|int|float)$/,
  /^(array|collect|make|recover|fmt\.Sprint\w*|debug\.Stack)$/,
  /^(of|(List|Map|Set|Optional|Stream|Mono|Flux)\.(of\w*|just)|BigDecimal\.valueOf)$/,
  /^(Promise\.resolve|CompletableFuture\.completedFuture)$/,
  /\.(getMessage|toString|format|format_exc|now|utcnow|today|none)$/,
  /^[\w.]+\.Error$/,
];
const NAMED_AS_DEFAULT = /(^|\.)(get_?|create_?|make_?)?(empty|default)\w*$/i;
/** Where an HTTP answer starts, in the common frameworks, and the steps that build it. */
const RESPONSE = /^(res|resp|reply|c|ctx|w|h|\$?response|(Next)?Response(Entity)?|json(ify)?)\b/;
const RESPONSE_STEP =
  /^(json(ify)?|response|send(Status)?|end|status|code|text|body|ok|noContent|build|write(Head(er)?)?)$/i;
const SETS_STATUS = /^((send)?status|code|writeHead(er)?)$/i;
const SUCCESS = /^2\d\d$|(OK|NO_?CONTENT|CREATED|ACCEPTED)$/i;
const ERROR_FIRST_CALLBACK = /^\$?(next|cb|callback|done)$/;
const STATE_SETTER = /^(this\.)?set(?!Timeout|Interval|Immediate)[A-Z]\w*$/;
const ENDS_WAITING = /^set(Is)?(Loading|Busy|Pending|Saving|Submitting)$/;
const EXIT = /^((std\.)?process|sys|os|System)\.exit$/i;
/** These report an error, hand it on, end the program, or make a failed result. */
const ALARMS = [
  /capture|sentry|bugsnag|rollbar|honeybadger|notice_?error|record_?exception|^Rails\.error\./i,
  /^\$?(next|cb|callback|done|report|error|alert)$|(^|[.$])_?(reject|completeExceptionally)$/,
  /(^|\.)(raise|reraise|(re|sneaky)?throw\w*|resume(_unwind|WithException)|retry\w*|bail!)$/i,
  /(^|\.)(panic\w*!?|fatal\w*|abort\w*|die|exit\w*|halt)$/i,
  /(^|\.)(err|errorf|fail(ed|ure)?(Future)?|left|\w*ServerError)$|^errors\./i,
  /^(http|c|ctx|res|Mono|Flux|Observable|Single|Result|Response)\.[eE]rror$/,
  STATE_SETTER,
];
const ABSENT = /^(null|undefined|None|nil)$/;
const EMPTY = /^(null|undefined|0|\[\]|\{\}|''|"")$/;

/** Whether calling this only leaves a trace, or does nothing at all. */
export function isLogger(callee: string, { loggers }: LanguageRules): boolean {
  const reachesSomeone = /fatal|panic|sentry(?!.*breadcrumb)/i.test(callee);
  return (
    !reachesSomeone && (matchesAny([...LOGGERS, ...IDLERS], callee) || !!loggers?.test(callee))
  );
}

/** Whether a function that the project does not declare is known to make a failure seen. */
function isAlarm(callee: string): boolean {
  return matchesAny(ALARMS, callee) || SETS_STATUS.test(callee.split('.').at(-1) ?? '');
}

export function buildsValue(
  { callee, name, args }: Call,
  { valueBuilders }: LanguageRules,
): boolean {
  // Go's `err.Error()` is a text, and `http.Error(…)` an answer.
  if (name === 'Error' && args.length > 0) return false;
  return matchesAny(VALUE_BUILDERS, callee) || !!valueBuilders?.test(callee);
}

/** Whether the call gives a normal result or answer, unless its words say otherwise. */
export function answers(call: Call, rules: LanguageRules): boolean {
  const { callee, name, args } = call;
  const [first] = args;
  if (ERROR_FIRST_CALLBACK.test(callee)) return !first || ABSENT.test(first.code);
  if (NAMED_AS_DEFAULT.test(callee) || ENDS_WAITING.test(callee)) return true;
  if (rules.answers?.(call)) return true;
  if (STATE_SETTER.test(callee)) return args.every(({ code }) => EMPTY.test(code));
  if (EXIT.test(callee)) return first?.code === '0';
  if (SETS_STATUS.test(name) && !SUCCESS.test(first?.code ?? '')) return false;
  return callee === 'resolve' || (RESPONSE.test(callee) && RESPONSE_STEP.test(name));
}

/** Whether nothing tells what the function does: not its source, its name or who supplies it. */
export function isUnknown(file: File, { scope }: Node, callee: string): boolean {
  // A callback that the caller gave hands the error to the caller.
  const isCallers = [scope, scope?.scope, scope?.scope?.scope].some(
    (fn) => fn && parametersOf(fn).includes(callee),
  );
  return (
    !isCallers && !isAlarm(callee) && !file.resolve(callee) && file.borrowed(callee).length === 0
  );
}

/** Whether the node is a call in a handler that may or may not make the error known. */
export function isUnknownCall(node: Node, error: Caught): boolean {
  const { file } = error;
  const call = callOf(node);
  if (!call || answers(call, file.rules) || buildsValue(call, file.rules)) return false;
  const keepsError =
    TAKES_ERROR.test(call.name) && call.args.some(({ code }) => mentionsError(code, error));
  return !keepsError && !tellsStatus(node.code) && isUnknown(file, node, call.callee);
}
