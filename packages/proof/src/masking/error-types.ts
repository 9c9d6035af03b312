import type { Language } from '@bugbot/syntax';

/** For each language: the types of programming errors, the catch-alls, and those wider still. */
const TYPES: Record<Language, RegExp[]> = {
  js: [/^(TypeError|ReferenceError)$/, /^(Error|Object)$/],
  python: [
    /^(AttributeError|TypeError|NameError|UnboundLocalError)$/,
    /^(Exception|ExceptionGroup)$/,
    /^BaseException(Group)?$/,
  ],
  go: [/^$/, /^(error|Error)$/],
  java: [
    /^(NullPointer|ClassCast|(Array|String)?IndexOutOfBounds)Exception$/,
    /^(RuntimeException|Error)$/,
    /^Exception$/,
    /^Throwable$/,
  ],
  rust: [],
  php: [/^(TypeError|ArgumentCountError)$/, /^(Exception|Error|ErrorException)$/, /^Throwable$/],
};

export const NARROW = 0;
export const PROGRAMMING_ERROR = 1;
export const EVERYTHING = 9;

/** How much a catch of these types takes in: `NARROW`, `PROGRAMMING_ERROR`, or more. */
export function breadthOf(language: Language, types: string[]): number {
  // Python's int() and float() refuse bad input with either of the two.
  const isConversion = language === 'python' && types.includes('ValueError');
  const named = isConversion ? types.filter((type) => type !== 'TypeError') : types;
  return named.reduce(
    (most, type) => Math.max(most, TYPES[language].findIndex((names) => names.test(type)) + 1),
    NARROW,
  );
}
