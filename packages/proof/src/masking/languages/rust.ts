import {
  ancestors,
  callOf,
  child,
  nameOf,
  within,
  words,
  type Call,
  type Node,
} from '@bugbot/syntax/internal';
import { EVERYTHING } from '../breadth.js';
import { deafHandler } from '../handler-masks.js';
import type { File, LanguageRules, Site, Suspect } from '../language-rules.js';
import { swallows } from '../swallows.js';

/** Sentry reports from the panic hook, which runs before any `catch_unwind` is reached. */
const CAUGHT_PANIC =
  'The code still panics, and Sentry still reports a panic that is caught. Check for the bad case, or return an error, where the panic starts.';
const RESUMES = /^(resume_unwind|abort)$/;
const SPAWNS = /(^|\.)spawn(_blocking)?$/;
const ENDS_FAILURE = /^(ok|is_ok|unwrap_or(_default)?)$/;
const TEST_ATTRIBUTE = /^#\[(cfg\((all\()?test\b|(\w+::)*\w*test\b)/;
/** These fail where the other side has gone, or the thing is already as wanted. */
const BEST_EFFORT =
  /^((try_)?(send|init)\w*|write\w*!?|flush|close|shutdown|kill|wait|join|remove_\w+|set(_\w+)?)$/;

export const rustMasks: LanguageRules = {
  errorTypes: [],
  judge: (site) => {
    const suspect = judge(site);
    return suspect && !isInTest(site.node) ? suspect : undefined;
  },
  catchWords: /\bcatch_unwind\b/,
  heeded: ({ nodes }) => nodes.filter((node) => callOf(node) && isInsistedOn(node)).map(keyOf),
  blocksHaveValues: true,
  loggers: /(^|\.)(e?print(ln)?|dbg|trace|debug|info|warn|error|log|event)!$/,
  valueBuilders: /^(format!|Some|drop)$|\.(to_string|location|payload|downcast_ref)$/,
  sentry: { captures: /(^|\.)capture_anyhow$/ },
};

function judge(site: Site): Suspect | undefined {
  const { file, node, call, heeded } = site;
  if (!call) return undefined;
  if (call.name === 'catch_unwind')
    return mayCatch(file, node) ? undefined : caughtPanic(node, call);
  if (SPAWNS.test(call.callee) && dropsPanicOfTask(file, node)) return caughtPanic(node, call);
  if (/(^|panic\.)set_hook$/.test(call.callee)) {
    const [boxed] = callOf(call.args[0])?.args ?? [];
    const message = "This keeps some panics from Sentry's hook.";
    const handOver = boxed && handOverIn(file, boxed);
    if (!handOver) return deafHandler(site, 'set_hook', boxed);
    return isConditional(file, boxed, handOver) ? { node, kind: 'set_hook', message } : undefined;
  }
  if (call.name === 'take_hook' && isDiscarded(node)) {
    return { node, kind: call.name, message: "This removes Sentry's panic hook." };
  }
  if (call.callee === 'sentry.init' && isDiscarded(node)) {
    return {
      node,
      kind: 'guard',
      message: 'Sentry stops once this guard is dropped, which is at once.',
    };
  }
  if (call.name === 'bind_client' && call.args[0]?.code === 'None') {
    return { node, kind: call.name, message: 'With no client, Sentry gets nothing.' };
  }
  const drops = heeded.has(keyOf(node)) && !BEST_EFFORT.test(call.name) && isDiscarded(node);
  return drops
    ? { node, kind: `drop ${call.name}`, message: 'This discards an error.' }
    : undefined;
}

function caughtPanic(node: Node, { args }: Call): Suspect {
  // `future.catch_unwind()` guards what it is called on.
  const guarded = args.length > 0 ? node.children.at(-1) : node.children[0];
  return { node, kind: 'catch', message: CAUGHT_PANIC, guarded, breadth: EVERYTHING };
}

/** To clean up and go on panicking is sound, and a panic must not unwind into foreign code. */
function mayCatch(file: File, call: Node): boolean {
  const { scope } = call;
  if (!scope) return false;
  const later = within(file, scope).filter(({ index }) => index >= call.end);
  return !!child(scope, /^extern$/) || later.some((it) => RESUMES.test(callOf(it)?.name ?? ''));
}

/** Where a new hook calls the one that it replaced. */
function handOverIn(file: File, hook: Node): Node | undefined {
  const bound = Array.from(
    file.text.matchAll(/\blet (\w+) = [\w:]*take_hook\(/g),
    ([, name]) => name,
  );
  return within(file, hook).find((node) => bound.includes(callOf(node)?.callee ?? ''));
}

function isConditional(file: File, hook: Node, handOver: Node): boolean {
  const inside = within(file, hook);
  const mayLeave = inside.some(({ kind, index }) => kind === 'return' && index < handOver.index);
  return mayLeave || ancestors(handOver).some(({ kind }) => /^(IfExpression|MatchArm)$/.test(kind));
}

/** As in `thread::spawn(…).join().ok()`: the task is there only to stop the panic. */
function dropsPanicOfTask(file: File, spawn: Node): boolean {
  const joinOf = (handle: Node) =>
    handle.parent?.kind === 'AwaitExpression' ? handle.parent : stepAfter(handle, /^join$/);
  const atOnce = joinOf(spawn);
  if (atOnce) return isDiscarded(atOnce) || getsDefault(file, atOnce);
  // To wait later for a task that ran beside other work, and not ask how it ended, is usual.
  const name =
    spawn.parent?.kind === 'LetDeclaration'
      ? child(spawn.parent, /^BoundIdentifier$/)?.code
      : undefined;
  return (spawn.scope ? within(file, spawn.scope) : [])
    .flatMap((use) => (use.code === name ? (joinOf(use) ?? []) : []))
    .some((joined) => !isDiscarded(joined) && getsDefault(file, joined));
}

function getsDefault(file: File, result: Node): boolean {
  const arms =
    result.parent?.kind === 'MatchExpression' ? result.parent.children.at(-1) : undefined;
  const arm = arms?.children.find(({ code }) => /^(Err\(|_=>)/.test(code));
  const body = arm?.children.at(-1);
  if (!arm || !body) return stepAfter(result, ENDS_FAILURE) !== undefined;
  return swallows(file, body, words(arm.children[0]?.code ?? '').slice(1));
}

/** The call of a method with such a name on the value. */
function stepAfter(value: Node, name: RegExp): Node | undefined {
  const step = value.parent?.kind === 'FieldExpression' ? value.parent.parent : undefined;
  return name.test(callOf(step)?.name ?? '') ? step : undefined;
}

function awaited(call: Node): Node {
  return call.parent?.kind === 'AwaitExpression' ? call.parent : call;
}

function isInsistedOn(call: Node): boolean {
  const value = awaited(call);
  return value.parent?.kind === 'TryExpression' || !!stepAfter(value, /^(unwrap|expect)$/);
}

/** `let _ = call();`, `_ = call();` and `call().ok();`, or a bare call of one that returns a guard. */
function isDiscarded(call: Node): boolean {
  const ok = stepAfter(awaited(call), /^ok$/);
  const { kind = '', code = '' } = (ok ?? awaited(call)).parent ?? {};
  if (/^(LetDeclaration|AssignmentExpression)$/.test(kind)) return /^(let )?_[=:]/.test(code);
  const isBare = ok !== undefined || /(take_hook|init)$/.test(callOf(call)?.name ?? '');
  return isBare && kind === 'ExpressionStatement' && code.endsWith(';');
}

function keyOf(call: Node): string {
  let owner = call.scope;
  while (owner?.kind === 'ClosureExpression') owner = owner.scope;
  return `${nameOf(owner)} ${callOf(call)?.callee ?? ''}`;
}

function isInTest(node: Node): boolean {
  for (let up = node.parent; up; up = up.parent) {
    const marks = up.kind === 'AttributeItem' ? up.children : [];
    if (marks.some(({ code }) => TEST_ATTRIBUTE.test(code))) return true;
  }
  return false;
}
