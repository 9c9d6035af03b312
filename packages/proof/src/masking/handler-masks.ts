import { bodyOf, parametersOf, statementOf, within, type Node } from '@bugbot/syntax/internal';
import { EVERYTHING } from './breadth.js';
import { failsAnyway } from './fails-anyway.js';
import type { File, Site, Suspect } from './language-rules.js';
import { callbackSwallows, swallows } from './swallows.js';

/** For a step of a promise, a future or a stream that ends every failure. */
export function droppedFailure({ file, node, call }: Site): Suspect | undefined {
  if (!call || isSeenElsewhere(file, node, call.callee)) return undefined;
  const message = `The handler given to \`${call.name}\` only ignores the failure, logs it or gives a default.`;
  const at = node.children.at(-1) ?? node;
  return { node: at, kind: 'catch', message, guarded: node.children[0], breadth: EVERYTHING };
}

/** The same where the step takes a handler, which may do something real. */
export function quietHandler(site: Site, handler: Node | undefined): Suspect | undefined {
  const { file, node } = site;
  const isQuiet =
    handler?.code === 'resolve' ||
    callbackSwallows(file, handler, true) ||
    losesErrorAsValue(file, node, handler);
  return isQuiet ? droppedFailure(site) : undefined;
}

/** For a handler of all that nobody else catches. */
export function deafHandler(
  site: Site,
  name: string,
  handler: Node | undefined,
): Suspect | undefined {
  const { file, node, call } = site;
  if (!callbackSwallows(file, handler, call !== undefined)) return undefined;
  const at = (call && node.children.at(-1)) ?? node;
  return { node: at, kind: name, message: `This \`${name}\` handler does nothing, or only logs.` };
}

/** The same for an assignment, where `hook` matches what is assigned to. */
export function deafHook(site: Site, hook: RegExp): Suspect | undefined {
  const { children } = site.node;
  const target = children[0]?.code.slice(-100) ?? '';
  return hook.test(target) ? deafHandler(site, target, children.at(-1)) : undefined;
}

/** For the function to which a web framework hands every error. */
export function usualAnswer({ file, node }: Site, handler = node): Suspect | undefined {
  const body = bodyOf(handler);
  const errors = parametersOf(handler).filter((name) => !/^_?(req|res|next|call$)/.test(name));
  if (!body || !swallows(file, body, errors)) return undefined;
  const message = 'This error handler answers every error as if nothing had gone wrong.';
  return { node, kind: 'error handler', message };
}

/** For a call that gives failures back among its results. */
export function unreadFailures({ file, node, call }: Site): Suspect | undefined {
  const statement = statementOf(node);
  if (!call || !statement || statement.kind === 'ReturnStatement') return undefined;
  const scope = node.scope ?? statement.parent ?? statement;
  const rest = within(file, scope).filter(({ index }) => index >= node.end);
  if (rest.some(({ code }) => /^(reason|.rejected.|raise|throw)$/.test(code))) return undefined;
  const isAwaited =
    /^(await |void )?[\w.]+\(/.test(statement.code) && !statement.code.includes('.then(');
  const readsSuccesses = rest.some(({ code }) => /^(.fulfilled.|not isinstance\(.*)$/.test(code));
  const message = `The failures that \`${call.name}\` collects are never read.`;
  return isAwaited || readsSuccesses ? { node, kind: call.name, message } : undefined;
}

/** `(error) => error` makes a success of a failure, unless what follows tells them apart. */
function losesErrorAsValue(file: File, call: Node, callback: Node | undefined): boolean {
  const fn = file.resolve(callback);
  const [name] = fn ? parametersOf(fn) : [];
  if (!name || fn?.children.at(-1)?.code.replace(/^\{return |;?\}$/g, '') !== name) return false;
  const following = file.nodes.slice(call.end, call.end + 200);
  return !following.some(({ code }) => /^(instanceof|throw|isError|message)$/.test(code));
}

function isSeenElsewhere(file: File, call: Node, callee: string): boolean {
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
  return (isAwaited && statement.code.startsWith(callee)) || failsAnyway(file, call);
}
