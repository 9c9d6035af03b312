import { memoize } from '@bugbot/core/internal';
import {
  callOf,
  FUNCTION,
  matchesAny,
  nameOf,
  parametersOf,
  unwrap,
  within,
  words,
  type Node,
} from '@bugbot/syntax/internal';
import { importStatements } from '@bugbot/syntax/imports';
import { isLogger } from './call-kinds.js';
import type { File, Helper, Suspect } from './language-rules.js';
import { fallibleCode } from './new-suspects.js';
import type { Version } from './read-version.js';
import { calledName, usesIn, type Use } from './wrapper-masks.js';

/** Each is tried on a name in lower case, without underscores. */
const LET_ERRORS_THROUGH = [
  // Collections.
  /^(\w*map\w*|filter\w*|reject|select|reduce\w*|fold\w*|inject|(for|on)?each\w*|find\w*|detect)!?$/,
  /^(some|every|any|all|none|count|sum|min|max|sort|sorted|group|key|uniq|index|partition|first|last)(by\w*|of\w*|with|ornull|match|func)?[?!]?$/,
  /^(from|slice|times|repeat|loop|replace(all)?|g?sub|retain|collect|comparing\w*|removeif|associate\w*)$/,
  // Optional values and scopes.
  /^(\w*orelse(get|throw)?|getorput|compute\w*|ifpresent\w*|andthen|is(some|ok)and|fetch|setdefault|defaultdict)$/,
  /^(let|also|apply|with|use|tap|take(if|unless)|lazy|require\w*|check\w*|build(string|list|map)|new|lambda|proc)$/,
  // Time, threads and resources.
  /^(set(timeout|interval|immediate|state)|nexttick|queuemicrotask|requestanimationframe|finally|debounce|throttle)$/,
  /^(use[a-z]+|computed|watch\w*|on(un)?mounted|memo\w*|launch|async|runblocking|coroutinescope|spawn\w*)$/,
  /^(\w*lock|synchronized?|\$?transaction\w*|atomic|open|closing|connect|cursor|begin|session|with(context|timeout)|timeout|appcontext)$/,
  // Decorators.
  /^(property|setter|(static|class|abstract)method|wraps|override|dataclass|\w*cache\w*|\w+required|\w*validator)$/,
  // The rules judge these by what they are given.
  /^(catch(error|unwind)?|then|on|once|add(event)?listener|\w+catching|on(failure|success)|suppress|rescue(from)?|exceptionally|handle|assertunwindsafe)$/,
];
const ROUTE = /\.(route|get|post|put|patch|delete|handle(func)?)\(['"`]/i;
/** In the other languages a bare name is never a function, whatever the methods are called. */
const PASSES_BY_NAME = /^(js|python|go|rust)$/;
const SOUNDS_QUIET =
  /safe|quiet|silen|swallow|suppress|ignor|attempt|catch|recover|fallback|\btry/i;
/** So plainly a wrapper that its argument need not be seen to be code. */
const NAMED_AS_WRAPPER = /^((run|call)?(safe|quiet|silent)(ly)?(run|call)?|attempt|try(it|catch))$/;

export interface WrapperParts {
  touched: Set<string>;
  /** What `fallibleCode` gave for the files before the patch. */
  oldCode: Set<string>;
  /** Whether the function has a handler that hides errors, or may do so. */
  mayHide: (file: File, fn: Node) => boolean;
}

/** The calls and decorators around old code of which the rules cannot tell that errors get through. */
export function unknownWrappers(version: Version, parts: WrapperParts): Suspect[] {
  const { file, path, text, helpers } = version;
  if (!file) return [];
  const imported = new Set(importStatements(path, text).flatMap(words));
  const sourcesOf = memoize((callee: string) => {
    const distinct = new Map(helpers(callee).map((helper) => [helper.fn, helper]));
    return [...distinct.values()].map((helper) => readHelper(helper, parts));
  });
  return usesIn(file).flatMap((use): Suspect[] => {
    const { node, callee } = use;
    if (!parts.touched.has(callee) || node.kind === 'MacroInvocation') return [];
    // A logger's lambda only builds its message.
    if (use.guarded === node && isLogger(callee, file.rules)) return [];
    const name = (callee.split(/[.\\]/).at(-1) ?? '').replaceAll('_', '').toLowerCase();
    const guarded = wrappedBy(file, use, imported);
    const wrapsOld =
      guarded && fallibleCode(within(file, guarded)).some((it) => parts.oldCode.has(it));
    const takesCode = guarded !== undefined || node.parent?.kind === 'DeferStatement';
    const soundsQuiet = takesCode
      ? SOUNDS_QUIET.test(callee.replace(/\(.*\)/, ''))
      : NAMED_AS_WRAPPER.test(name);
    if (!wrapsOld && !soundsQuiet) return [];

    const found = sourcesOf(callee);
    const isClear =
      found.length > 0
        ? found.every(({ mayHide, runsGiven }) => !mayHide && (runsGiven || !takesCode))
        : matchesAny(LET_ERRORS_THROUGH, name) ||
          callee === 'run' ||
          ROUTE.test(node.code.slice(0, callee.length + 4));
    const why =
      found.length > 0 ? 'could not be followed to its end' : 'has no source that bugbot found';
    const message = `The wrapper ${callee.slice(-80)} ${why}, and may catch the errors of what it runs.`;
    return isClear ? [] : [{ node, kind: `wrapper ${name}`, message, guarded }];
  });
}

function wrappedBy(file: File, { node, callee, guarded }: Use, imported: Set<string>) {
  if (guarded !== node) return guarded;
  const [root = '', ...members] = callee.split(/[.\\]/);
  // A value's own method mostly feeds its callback, as an iterator or an emitter does.
  const isFree = members.length === 0 || imported.has(root) || /^[A-Z]/.test(root);
  return (callOf(node)?.args ?? [])
    .flatMap((arg) => {
      const inner = unwrap(arg.kind === 'NamedArgument' ? (arg.children.at(-1) ?? arg) : arg);
      const isName = /^(VariableName|Identifier)$/.test(inner.kind);
      const isCode = FUNCTION.test(inner.kind) || (isName && PASSES_BY_NAME.test(file.language));
      return (isCode && file.resolve(inner)) || [];
    })
    .find((fn) => isFree || parametersOf(fn).length === 0);
}

/** Whether it or an overload has a doubtful handler, and whether it runs what it is given itself. */
function readHelper({ file, fn }: Helper, { mayHide }: WrapperParts) {
  const name = nameOf(fn);
  const namesakes = file.nodes.filter((it) => FUNCTION.test(it.kind) && nameOf(it) === name);
  const inside = within(file, fn);
  const given = inside.filter(({ kind }) => FUNCTION.test(kind)).flatMap(parametersOf);
  const runsGiven = (node: Node) => {
    const call = callOf(node);
    const isHandedOn = node.scope !== fn && callOf(node.scope?.parent?.parent) !== undefined;
    return !isHandedOn && (call ? given.includes(calledName(call)) : !!file.rules.yields?.(node));
  };
  return { mayHide: namesakes.some((it) => mayHide(file, it)), runsGiven: inside.some(runsGiven) };
}
