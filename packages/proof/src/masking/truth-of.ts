import { unwrap, words, type Language, type Node } from '@bugbot/syntax';
import { breadthOf, NARROW, PROGRAMMING_ERROR } from './error-types.js';

/** An error that a handler has caught in production. */
export interface Caught {
  language: Language;
  /** The variables that hold the error or a part of it. */
  names: Set<string>;
  /** Whether the error is a programming error, or of a type that the handler does not name. */
  isBug: boolean;
}

const BUG_MESSAGE = /Cannot read prop|of (undefined|null)|is not (a function|iterable)|NoneType/;
const IN_DEVELOPMENT =
  /\b(DEBUG|TESTING|__DEV__|DEV|isDev\w*)$|['"](dev(elopment)?|test|local)['"]/;
const IN_PRODUCTION = /\b(PROD|isProd(uction)?)$|['"]prod(uction)?['"]/;

export function mentionsError(code: string, { names }: Caught): boolean {
  return words(code).some((word) => names.has(word));
}

/** What the condition gives for the error. Undefined where that depends on other things. */
export function truthOf(condition: Node, error: Caught): boolean | undefined {
  const { code, children } = unwrap(condition);
  const [first, second, third] = children;
  if (first && second && third && /^(&&|and|\|\||or)$/.test(second.code)) {
    const decisive = /\||or/.test(second.code);
    const sides = [truthOf(first, error), truthOf(third, error)];
    if (sides.includes(decisive)) return decisive;
    return sides.includes(undefined) ? undefined : !decisive;
  }
  const operand = children.at(-1);
  if (operand && children.length <= 2 && /^(!|not\b)/.test(code) && operand.code !== code) {
    const truth = truthOf(operand, error);
    return truth === undefined ? undefined : !truth;
  }
  return truthOfComparison(code, error);
}

function truthOfComparison(code: string, error: Caught): boolean | undefined {
  if (/^(true|false)$/i.test(code)) return /true/i.test(code);
  if (error.names.has(code)) return true;
  const isNegated = /!=|\bnot\b/.test(code.replace(/'[^']*'|"[^"]*"/g, ''));
  if (!mentionsError(code, error)) {
    if (IN_PRODUCTION.test(code)) return !isNegated;
    return IN_DEVELOPMENT.test(code) ? isNegated : undefined;
  }
  if (BUG_MESSAGE.test(code)) return error.isBug !== isNegated;
  const breadth = breadthOf(error.language, words(code));
  if (breadth > PROGRAMMING_ERROR && !/\.Error\(/.test(code)) return !isNegated;
  if (breadth !== NARROW) return error.isBug !== isNegated;
  if (/^(typeof|.\w+.in )/.test(code) || /[<>]/.test(code.replaceAll('->', '.'))) return undefined;
  return isNegated;
}
