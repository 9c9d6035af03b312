import {
  ancestors,
  branchesOf,
  callOf,
  child,
  handlerAround,
  handlersOf,
  THROW,
  within,
  words,
  type Node,
  type Source,
} from '@bugbot/syntax';
import { tellsFailure } from './tells-failure.js';

const LOOP = /(For|Foreach|While|Do)Statement/;
const ASSIGNED = /^(?:(?:const|let|var) )?([\w$]+)(?::[^=]+)?=(?!=)/;

/** Whether the code around a statement that drops an error still makes the failure known. */
export function failsAnyway(source: Source, statement: Node): boolean {
  return (
    cleansUpBeforeThrow(statement) ||
    givesUpLater(source, statement) ||
    refusesTheDefault(source, statement)
  );
}

/** A rollback that fails must not take the place of the error that called for it. */
function cleansUpBeforeThrow(statement: Node): boolean {
  return (child(handlerAround(statement), THROW)?.index ?? 0) >= statement.end;
}

/** A retry or a chain of fallbacks: success leaves early, and what follows throws. */
function givesUpLater(source: Source, statement: Node): boolean {
  const handlers = handlersOf(statement);
  const exits = within(source, statement).filter(({ kind }) => /^(return|break)$/.test(kind));
  const inHandler = ({ index }: Node) => handlers.some((it) => it.index < index && index < it.end);
  if (handlers.length === 0 || exits.length === 0 || exits.some(inHandler)) return false;
  const loop = ancestors(statement).find(({ kind }) => LOOP.test(kind));
  const end = Math.min((loop ?? statement).end + 100, statement.scope?.end ?? Infinity);
  return source.nodes.slice(statement.end, end).some(({ kind }) => THROW.test(kind));
}

/** The next statement looks at the missing result, and throws or answers with a failure. */
function refusesTheDefault(source: Source, statement: Node): boolean {
  const next = source.nodes[statement.end];
  if (next?.kind !== 'IfStatement' || next.parent !== statement.parent) return false;
  const [condition, body] = branchesOf(next)[0] ?? [];
  if (!condition || !body) return false;
  const results = within(source, statement).flatMap(
    ({ code }) => ASSIGNED.exec(code.slice(0, 200))?.[1] ?? [],
  );
  const asksForAbsence = /^\(?(!|not )|(==|is )(null|undefined|None)/.test(condition.code);
  if (!asksForAbsence || !words(condition.code).some((word) => results.includes(word)))
    return false;
  return within(source, body).some(
    (node) =>
      THROW.test(node.kind) ||
      ((node.kind === 'ReturnStatement' ||
        /^(res|reply|abort)\b/.test(callOf(node)?.callee ?? '')) &&
        tellsFailure(node.code)),
  );
}
