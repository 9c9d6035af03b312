import {
  ASSIGNMENT,
  BLOCK,
  branchesOf,
  callOf,
  isLarge,
  parametersOf,
  THROW,
  unwrap,
  within,
  words,
  type Node,
  type Resolve,
  type Source,
} from '@bugbot/syntax';
import { answers, buildsValue, isLogger } from './call-kinds.js';
import { tellsFailure } from './tells-failure.js';
import { type Caught, mentionsError, truthOf } from './truth-of.js';

export interface File extends Source {
  resolve: Resolve;
}

/** One error followed through one handler. */
interface Trace extends Caught {
  file: File;
  handler: Node;
  depth: number;
}

type Flow = 'handles' | 'leaves' | 'goes-on';

const IDLE_STATEMENT =
  /^(Pass|Empty|Echo|Print|Debugger|Delete|Unset|IncDec|Scope|Import)Statement$/;
/** A status that says all is well outweighs an error's text beside it. */
const SHRUG = /(:|=>)['"](ignored|skipped|ok|success)['"]/i;
const DENIES_SUCCESS = /[{,[]['"]?errors?['"]?(:|=>)|\b[45]\d\d\b/;
const CLEARS = /^(null|undefined|None|nil|false|\[\]|\{\}|''|""|0|1);?$/i;
const NOTHING =
  /^(_\.|lodash\.)?(noop|identity|ignore|stub\w+|constant\(.*)$|^(Function\.prototype|Boolean|String)$/i;

/** Whether an error that the handler does not single out ends there, ignored or only logged. */
export function swallows(file: File, handler: Node, names: string[], isBug = false): boolean {
  const { language } = file;
  return follow({ file, language, handler, names: new Set(names), isBug, depth: 0 }) !== 'handles';
}

/** The same for a callback: a function, the name of one in this file, or a logger. */
export function callbackSwallows(file: File, callback: Node | undefined, isBug = false): boolean {
  if (!callback) return false;
  const fn = file.resolve(callback);
  const body = fn?.children.at(-1);
  if (fn && body) return swallows(file, body, parametersOf(fn), isBug);
  const name = callback.code.slice(0, 200).replace('::', '.');
  return NOTHING.test(name) || isLogger(name.replace(/\.bind\(.*/, ''));
}

function follow(trace: Trace): Flow {
  const { handler } = trace;
  if (isLarge(handler) || trace.depth > 3) return 'handles';
  if (within(trace.file, handler).some(({ kind }) => kind === '⚠')) return 'handles';
  if (BLOCK.test(handler.kind) || handler.kind.endsWith('Statement')) return flowOf(handler, trace);
  return isDefault(handler, trace) ? 'leaves' : 'handles';
}

function flowOf(statement: Node, trace: Trace): Flow {
  const { kind, children } = statement;
  if (BLOCK.test(kind)) return flowOfAll(children, trace);
  if (kind === 'SwitchStatement') return flowOfSwitch(statement, trace);
  if (kind === 'IfStatement') return flowOfBranches(statement, trace);
  if (/^(Break|Continue)Statement$/.test(kind)) return 'leaves';
  if (kind === 'ReturnStatement') {
    return children.every((each) => isDefault(each, trace)) ? 'leaves' : 'handles';
  }
  if (IDLE_STATEMENT.test(kind)) return 'goes-on';
  const inner = unwrap(statement);
  if (ASSIGNMENT.test(inner.kind) || kind.endsWith('VariableDeclaration')) {
    return flowOfAssignment(inner, trace);
  }
  const isQuiet = /^Expr(ession)?Statement$/.test(kind) && !acts(inner, trace);
  return isQuiet ? 'goes-on' : 'handles';
}

function flowOfAll(statements: Node[], trace: Trace): Flow {
  for (const each of statements) {
    const flow = flowOf(each, trace);
    if (flow !== 'goes-on') return flow;
  }
  return 'goes-on';
}

/** An error that no `case` names takes the `default`. */
function flowOfSwitch({ children: [, subject, body] }: Node, trace: Trace): Flow {
  if (trace.language !== 'js' || !body || !mentionsError(subject?.code ?? '', trace))
    return 'handles';
  const at = body.children.findIndex(({ kind }) => kind === 'DefaultLabel');
  const rest = at < 0 ? [] : body.children.slice(at + 1);
  const end = rest.findIndex(({ kind }) => kind === 'BreakStatement');
  return flowOfAll(end < 0 ? rest : rest.slice(0, end), trace);
}

function flowOfBranches(statement: Node, trace: Trace): Flow {
  const flows = new Set<Flow>();
  let isSettled = false;
  for (const [condition, body] of branchesOf(statement)) {
    const holds = condition ? truthOf(condition, trace) : true;
    if (holds !== false) flows.add(flowOf(body, trace));
    isSettled = holds === true;
    if (isSettled) break;
  }
  if (flows.has('handles')) return 'handles';
  return isSettled && !flows.has('goes-on') ? 'leaves' : 'goes-on';
}

function flowOfAssignment(assignment: Node, trace: Trace): Flow {
  if (acts(assignment, trace)) return 'handles';
  const [left = '', ...right] = assignment.code.split('=');
  const target = words(left).at(-1) ?? '';
  const isGoError = trace.file.language === 'go' && /^err/.test(target) && right[0] !== 'nil';
  const value = right.join('=');
  const setsStatus = /status|exitCode/i.test(target) && !/^(2\d\d|0);?$/.test(value);
  if (isGoError || setsStatus) return 'handles';
  const holdsError = mentionsError(value, trace);
  const flagsFailure = tellsFailure(value) || (!CLEARS.test(value) && tellsFailure(left));
  if (target === '_' || !(holdsError || flagsFailure)) return 'goes-on';
  if (holdsError) trace.names.add(target);
  const { file, handler } = trace;
  // Go hands an error back through a named result of the function around the deferred one.
  const owner = file.language === 'go' ? handler.scope?.scope : undefined;
  if (/[.[>]/.test(left) || owner?.children.some((each) => isNamedResult(each, target))) {
    return 'handles';
  }
  const later = file.nodes.slice(
    handler.end,
    Math.min(handler.end + 500, handler.scope?.end ?? 1e9),
  );
  return later.some(({ code }) => code === target) ? 'handles' : 'goes-on';
}

function isNamedResult(node: Node, name: string): boolean {
  return node.kind === 'Parameters' && words(node.code).includes(name);
}

function isDefault(value: Node, trace: Trace): boolean {
  if (acts(value, trace)) return false;
  const inner = unwrap(value);
  if (inner.code.startsWith('void') || isQuietCall(inner, trace)) return true;
  if (SHRUG.test(value.code) && !DENIES_SUCCESS.test(value.code)) return true;
  const variables = within(trace.file, value).filter(({ kind }) =>
    /^(VariableName|Identifier|PropertyDefinition)$/.test(kind),
  );
  return !variables.some(({ code }) => trace.names.has(code)) && !tellsFailure(value.code);
}

function isQuietCall(node: Node, trace: Trace): boolean {
  const call = callOf(node);
  if (!call) return false;
  const fn = trace.file.resolve(call.callee);
  const handler = fn?.children.at(-1);
  if (!fn || !handler) return isLogger(call.callee);
  const names = new Set(parametersOf(fn));
  return follow({ ...trace, handler, names, depth: trace.depth + 1 }) !== 'handles';
}

/** Whether the expression does more than log, build plain values and answer that all went well. */
function acts(expression: Node, trace: Trace): boolean {
  let skipTo = 0;
  for (const node of within(trace.file, expression)) {
    if (node.index < skipTo) continue;
    if (THROW.test(node.kind) || node.code === 'yield') return true;
    if (trace.language === 'php' && /^(exit|die)$/.test(node.code)) return true;
    if (node.kind === 'new' && /Error|Exception/.test(node.parent?.code ?? '')) return true;
    const call = callOf(node);
    if (!call) continue;
    if (isQuietCall(node, trace) && !/capture\w*\(/i.test(node.code)) {
      skipTo = node.end;
    } else if (answers(call, trace.language)) {
      if (tellsFailure(node.code) || mentionsError(withoutText(call.args), trace)) return true;
    } else if (!buildsValue(call)) {
      return true;
    }
  }
  return false;
}

function withoutText(args: Node[]): string {
  return args.map(({ code }) => code.replace(/(?<!f)('[^']*'|"[^"$]*")/g, '')).join(' ');
}
