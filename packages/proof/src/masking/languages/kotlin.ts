import { bodyOf, callOf, child, FUNCTION, within, words, type Node } from '@bugbot/syntax/internal';
import { EVERYTHING } from '../breadth.js';
import { CATCH_ALL } from '../catch-masks.js';
import { failsAnyway } from '../fails-anyway.js';
import { deafHandler, quietHandler, usualAnswer } from '../handler-masks.js';
import type { File, LanguageRules, Site, Suspect } from '../language-rules.js';
import { callbackSwallows } from '../swallows.js';
import { javaMasks } from './java.js';

const CATCHES = /^(suspendR|r)un(Suspend)?Catching$/;
/** The steps of a `Result` that pass a failure on as it is. */
const KEEPS_FAILURE = /^(onSuccess|map|mapCatching)$/;
/** These make no use of what their lambda gives. */
const WANTS_NO_VALUE = /^(launch|forEach\w*|onEach|repeat|thread|apply|also|collect|execute|post)$/;

export const kotlinMasks: LanguageRules = {
  ...javaMasks,
  judge,
  catchWords: /\bcatch\b|Catching\b/,
  caught: ([name, type]) => ({ types: words(type?.code ?? ''), names: [name?.code ?? ''] }),
  blocksHaveValues: true,
  implicitNames: ['it'],
  // It lets only a cancellation through.
  loggers: /\bensureActive$/,
  valueBuilders: /^(\w+Of(NotNull)?|Result\.success)$|\.(orEmpty|stackTraceToString|toBigDecimal)$/,
  // A class is called like any function.
  answers: ({ name }) => /^([A-Z]\w*|emit|respond(Text)?)$/.test(name),
  sentry: {
    switchesOff: (option, value) => /^isenable(d|uncaught\w+)$/.test(option) && value === 'false',
  },
};

function judge(site: Site): Suspect | undefined {
  const { file, node, call } = site;
  const last = call?.args.at(-1);
  if (!call || !last) return javaMasks.judge(site);
  if (CATCHES.test(call.name) || call.callee === 'Either.catch') {
    const guarded = FUNCTION.test(last.kind) ? bodyOf(last) : last.parent;
    const suspect = { node: last, kind: 'catch', message: CATCH_ALL, guarded, breadth: EVERYTHING };
    return dropsFailure(file, node) ? suspect : undefined;
  }
  if (call.name === 'catch') return quietHandler(site, last);
  if (call.name === 'CoroutineExceptionHandler') return deafHandler(site, call.name, last);
  // Ktor's status pages.
  if (/^exception<(Throwable|Exception)>/.test(node.code)) return usualAnswer(site, last);
  return javaMasks.judge(site);
}

/** Follows a `Result` along its chain, and through a variable. Any other use may look at it. */
function dropsFailure(file: File, result: Node, depth = 0): boolean {
  const { parent } = result;
  if (!parent || depth > 20) return false;
  if (parent.kind === 'ExpressionStatement') return isUnused(parent) && !failsAnyway(file, parent);
  if (parent.kind === 'VariableDeclaration' && result.scope) {
    const name = child(parent, /^Definition$/)?.code;
    return within(file, result.scope)
      .filter(
        ({ kind, code, index }) => index >= result.end && kind === 'VariableName' && code === name,
      )
      .every((use) => dropsFailure(file, use, depth + 1));
  }
  const step = parent.kind === 'MemberExpression' ? parent.parent : undefined;
  const call = callOf(step);
  if (!step || !call) return false;
  if (KEEPS_FAILURE.test(call.name)) return dropsFailure(file, step, depth + 1);
  if (/^getOr(Null|Default)$/.test(call.name)) return !failsAnyway(file, step);
  const named = call.args.find(({ code }) => code.startsWith('onFailure='));
  const isQuiet = callbackSwallows(file, named?.children.at(-1) ?? call.args.at(-1), true);
  if (/^(onFailure|also)$/.test(call.name)) return isQuiet && dropsFailure(file, step, depth + 1);
  return isQuiet && /^(getOrElse|recover|fold)$/.test(call.name) && !failsAnyway(file, step);
}

function isUnused(statement: Node): boolean {
  const block = statement.parent;
  const owner = block?.parent;
  if (!block || !owner) return true;
  if (block.children.at(-1) !== statement || /^(For|While|Do|Finally)/.test(owner.kind))
    return true;
  if (owner.kind === 'LambdaExpression')
    return WANTS_NO_VALUE.test(callOf(owner.parent?.parent)?.name ?? '');
  if (FUNCTION.test(owner.kind)) return block.code.startsWith('{');
  const whole = /Clause$|^WhenEntry$/.test(owner.kind) ? owner.parent : owner;
  return whole?.parent?.kind === 'Block' && isUnused(whole);
}
