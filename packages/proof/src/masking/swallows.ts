import {
  ASSIGNMENT,
  BLOCK,
  bodyOf,
  branchesOf,
  callOf,
  child,
  ERROR,
  isLarge,
  parametersOf,
  THROW,
  unwrap,
  within,
  words,
  type Node,
} from '@bugbot/syntax/internal';
import { answers, buildsValue, isLogger, isUnknown, isUnknownCall } from './call-kinds.js';
import type { File, Helper } from './language-rules.js';
import { tellsFailure } from './tells-failure.js';
import { type Caught, mentionsError, truthOf, truthOfComparison } from './truth-of.js';

/** One error followed through one handler. */
interface Trace extends Caught {
  handler: Node;
  depth: number;
  /** Those of the file in which the error was caught. */
  doubts: File['doubts'];
}

type Flow = 'handles' | 'leaves' | 'goes-on';

const IDLE_STATEMENT =
  /^(Pass|Empty|Echo|Print|Debugger|Delete|Unset|IncDec|Scope|Import)Statement$/;
/** A status that says all is well outweighs an error's text beside it. */
const SHRUG = /(:|=>)['"](ignored|skipped|ok|success)['"]/i;
const DENIES_SUCCESS = /[{,[]['"]?errors?['"]?(:|=>)|\b[45]\d\d\b/;
const CLEARS = /^(null|undefined|None|nil|false|\[\]|\{\}|''|""|0|1);?$/i;
const LITERAL = /^(['"`\d[{-]|(null|undefined|true|false)$)/;
/** The test by which a retry gives up. */
const COUNTS_TRIES = /attempt|retr[yi]|tries|(?<![-=])[<>]|==\d/i;
const MOST_DEPTH = 3;
/** Past these no further function is followed: each may call many others. */
const MOST_DOUBTS = 100;
const NOTHING =
  /^(_\.|lodash\.)?(noop|identity|ignore|stub\w+|constant\(.*)$|^(Function\.prototype|Boolean|String)$/i;

/** Whether an error that the handler does not single out ends there, ignored or only logged. */
export function swallows(file: File, handler: Node, names: string[], isBug = false): boolean {
  const held = new Set([...names, ...(file.rules.implicitNames ?? [])]);
  return follow(startTrace(file, handler, held, isBug)) !== 'handles';
}

/** The same for a callback: a function, the name of one in this file, or a logger. */
export function callbackSwallows(file: File, callback: Node | undefined, isBug = false): boolean {
  if (!callback) return false;
  const fn = file.resolve(callback);
  const body = bodyOf(fn);
  if (fn && body) return swallows(file, body, parametersOf(fn), isBug);
  const name = callback.code
    .slice(0, 200)
    .replace(/^::|\.bind\(.*/g, '')
    .replace('::', '.');
  const trace = startTrace(file, callback, new Set(), isBug);
  if (NOTHING.test(name) || isQuiet(name, trace)) return true;
  return !LITERAL.test(name) && isUnknown(file, callback, name) && doubtCallee(name, trace);
}

function startTrace(file: File, handler: Node, names: Set<string>, isBug: boolean): Trace {
  return { file, handler, names, isBug, depth: 0, doubts: file.doubts };
}

/** Whether the rules are to go on as if `code` did nothing. See `File.doubts`. */
function doubt(why: string, code: string, { doubts }: Trace): boolean {
  doubts?.push({ why, code: `${code.length} ${code.slice(0, 2000)}` });
  return doubts !== undefined;
}

function doubtCallee(callee: string, trace: Trace): boolean {
  return doubt(`depends on what ${callee.slice(-80)} does`, callee, trace);
}

function follow(trace: Trace): Flow {
  const { handler } = trace;
  const why = whyUnreadable(trace);
  if (why) return doubt(why, handler.code, trace) ? 'leaves' : 'handles';
  if (BLOCK.test(handler.kind) || handler.kind.endsWith('Statement')) return flowOf(handler, trace);
  return isDefault(handler, trace) ? 'leaves' : 'handles';
}

function whyUnreadable({ file, handler, depth, doubts = [] }: Trace): string | undefined {
  if (isLarge(handler)) return 'is too large to judge';
  if (depth > MOST_DEPTH || (depth > 0 && doubts.length > MOST_DOUBTS))
    return 'passes the error through too many functions to follow';
  const isBroken = within(file, handler).some(({ kind }) => kind === ERROR);
  return isBroken ? 'has syntax that the grammar does not know' : undefined;
}

function flowOf(statement: Node, trace: Trace): Flow {
  const { kind, children } = statement;
  if (BLOCK.test(kind)) return flowOfAll(children, trace);
  if (kind === 'SwitchStatement') return flowOfSwitch(statement, trace);
  if (kind === 'IfStatement')
    return flowOfBranches(statement, branchesWithTruth(statement, trace), trace);
  if (kind === 'WhenStatement')
    return flowOfBranches(statement, casesWithTruth(statement, trace), trace);
  if (/^(Break|Continue)Statement$/.test(kind)) return 'leaves';
  if (kind === 'ReturnStatement') {
    return children.every((each) => isDefault(each, trace)) ? 'leaves' : 'handles';
  }
  if (IDLE_STATEMENT.test(kind)) return 'goes-on';
  const inner = unwrap(statement);
  if (ASSIGNMENT.test(inner.kind) || /(Variable|Let)Declaration$/.test(kind)) {
    return flowOfAssignment(inner, trace);
  }
  if (!/^(Expr(ession)?Statement|MacroInvocation)$/.test(kind))
    return flowOfOther(statement, trace);
  const isValue =
    trace.file.rules.blocksHaveValues && statement.parent?.children.at(-1) === statement;
  const isIdle = isValue ? isDefault(inner, trace) : !acts(inner, trace);
  return isIdle ? 'goes-on' : 'handles';
}

/** A loop, a nested `try` and the like are not followed step by step. */
function flowOfOther(statement: Node, trace: Trace): Flow {
  if (!trace.doubts || acts(statement, trace)) return 'handles';
  const returns = within(trace.file, statement).filter(({ kind }) => kind === 'ReturnStatement');
  if (returns.some((each) => flowOf(each, trace) === 'handles')) return 'handles';
  doubt('has a statement that the rules do not follow', statement.code, trace);
  return 'goes-on';
}

function flowOfAll(statements: Node[], trace: Trace): Flow {
  for (const each of statements) {
    const flow = flowOf(each, trace);
    if (flow !== 'goes-on') return flow;
  }
  return 'goes-on';
}

/** An error that no `case` names takes the `default`. */
function flowOfSwitch(statement: Node, trace: Trace): Flow {
  const [, subject, body] = statement.children;
  if (body?.kind !== 'SwitchBody' || !mentionsError(subject?.code ?? '', trace))
    return flowOfOther(statement, trace);
  const at = body.children.findIndex(({ kind }) => kind === 'DefaultLabel');
  const rest = at < 0 ? [] : body.children.slice(at + 1);
  const end = rest.findIndex(({ kind }) => kind === 'BreakStatement');
  return flowOfAll(end < 0 ? rest : rest.slice(0, end), trace);
}

/** A body, and whether the error takes it. Undefined where that depends on other things. */
type Branch = [boolean | undefined, Node];

function branchesWithTruth(statement: Node, trace: Trace): Branch[] {
  return branchesOf(statement).map(([test, body]) => [test ? truthOf(test, trace) : true, body]);
}

/** Kotlin's `when` and Ruby's `case`. */
function casesWithTruth(statement: Node, trace: Trace): Branch[] {
  const subject = child(statement, /^WhenSubject$/)?.code;
  const truth = (test: Node) =>
    subject === undefined
      ? truthOf(test, trace)
      : truthOfComparison(`${subject} ${test.code}`, trace);
  return statement.children
    .filter(({ kind }) => kind === 'WhenEntry')
    .flatMap(({ children }) => {
      const truths = children.slice(0, -1).map(truth);
      const holds =
        truths.length === 0 ||
        truths.includes(true) ||
        (truths.includes(undefined) ? undefined : false);
      return children.slice(-1).map((body): Branch => [holds, body]);
    });
}

function flowOfBranches(statement: Node, branches: Branch[], trace: Trace): Flow {
  const flows = new Set<Flow>();
  let isSettled = false;
  for (const [holds, body] of branches) {
    if (holds !== false) flows.add(flowOf(body, trace));
    isSettled = holds === true;
    if (isSettled) break;
  }
  if (flows.has('handles')) {
    const test = branchesOf(statement)[0]?.[0]?.code ?? '';
    const givesUp = COUNTS_TRIES.test(test) && !mentionsError(test, trace);
    if (givesUp || (isSettled && flows.size === 1)) return 'handles';
    if (!doubt('passes the error on only under a condition', test, trace)) return 'handles';
  }
  return isSettled && !flows.has('goes-on') ? 'leaves' : 'goes-on';
}

function flowOfAssignment(assignment: Node, trace: Trace): Flow {
  if (acts(assignment, trace)) return 'handles';
  const [left = '', ...right] = assignment.code.split('=');
  const target = words(left.replace(/^((?:val|var|let) \w+):.*/, '$1')).at(-1) ?? '';
  const value = right.join('=');
  const setsStatus = /status|exitCode/i.test(target) && !/^(2\d\d|0);?$/.test(value);
  if (setsStatus) return 'handles';
  const holdsError = mentionsError(value, trace);
  const flagsFailure = tellsFailure(value) || (!CLEARS.test(value) && tellsFailure(left));
  if (target === '_' || !(holdsError || flagsFailure)) return 'goes-on';
  if (holdsError) trace.names.add(target);
  const { file, handler } = trace;
  if (/[.[>]/.test(left) || file.rules.outlives?.(target, handler, file)) return 'handles';
  const later = file.nodes.slice(
    handler.end,
    Math.min(handler.end + 500, handler.scope?.end ?? 1e9),
  );
  return later.some(({ code }) => code === target) ? 'handles' : 'goes-on';
}

function isDefault(value: Node, trace: Trace): boolean {
  if (acts(value, trace)) return false;
  const inner = unwrap(value);
  if (inner.code.startsWith('void') || isQuietCall(inner, trace)) return true;
  if (trace.doubts && isUnknownCall(inner, trace)) return true;
  if (SHRUG.test(value.code) && !DENIES_SUCCESS.test(value.code)) return true;
  const variables = within(trace.file, value).flatMap(({ kind, code }) => {
    // Kotlin's grammar leaves `$name` in a string as text.
    if (kind === 'StringContent') return code;
    return /^(VariableName|Identifier|PropertyDefinition)$/.test(kind) ? code : [];
  });
  return !variables.some((name) => trace.names.has(name)) && !tellsFailure(value.code);
}

function isQuietCall(node: Node, trace: Trace): boolean {
  const call = callOf(node);
  return call !== undefined && isQuiet(call.callee, trace);
}

/** Whether calling this with the error only leaves a trace. */
function isQuiet(callee: string, trace: Trace): boolean {
  const { file, depth } = trace;
  const endsIn = (helper: Helper) => {
    const [handler, names] = [bodyOf(helper.fn), new Set(parametersOf(helper.fn))];
    return (
      !!handler &&
      follow({ ...trace, file: helper.file, handler, names, depth: depth + 1 }) !== 'handles'
    );
  };
  const fn = file.resolve(callee);
  if (fn) return endsIn({ file, fn });
  const helpers = file.borrowed(callee);
  // A project's own logger is one however it writes, unless it also tells Sentry.
  if (isLogger(callee, file.rules))
    return !helpers.some((it) => /capture\w*[( ]/i.test(it.fn.code));
  // What a function of another file returns may be a fallback that it has worked out.
  const givesNothing = ({ fn }: Helper) =>
    !/\breturn\b/.test(fn.code) || doubtCallee(callee, trace);
  return helpers.length > 0 && helpers.every((it) => givesNothing(it) && endsIn(it));
}

/** Whether the expression does more than log, build plain values and answer that all went well. */
function acts(expression: Node, trace: Trace): boolean {
  let skipTo = 0;
  for (const node of within(trace.file, expression)) {
    if (node.index < skipTo) continue;
    if (THROW.test(node.kind) || node.code === 'yield') return true;
    if (trace.file.rules.acts?.(node)) return true;
    if (node.kind === 'new' && /Error|Exception/.test(node.parent?.code ?? '')) return true;
    const call = callOf(node);
    if (!call) continue;
    if (isQuietCall(node, trace) && !/capture\w*\(/i.test(node.code)) {
      skipTo = node.end;
    } else if (answers(call, trace.file.rules)) {
      if (tellsFailure(node.code) || mentionsError(withoutText(call.args), trace)) return true;
    } else if (!buildsValue(call, trace.file.rules)) {
      if (!trace.doubts || !isUnknownCall(node, trace)) return true;
      doubtCallee(call.callee, trace);
    }
  }
  return false;
}

function withoutText(args: Node[]): string {
  return args.map(({ code }) => code.replace(/(?<!f)('[^']*'|"[^"$#]*")/g, '')).join(' ');
}
