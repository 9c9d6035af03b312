import type { LanguageRules } from './language-rules.js';

export const NARROW = 0;
export const PROGRAMMING_ERROR = 1;
export const EVERYTHING = 9;

/** How much a catch of these types takes in: `NARROW`, `PROGRAMMING_ERROR`, or more. */
export function breadthOf({ errorTypes, badInput }: LanguageRules, types: string[]): number {
  const isConversion = types.some((type) => badInput?.test(type));
  const named = isConversion ? types.filter((type) => type !== 'TypeError') : types;
  return named.reduce(
    (most, type) => Math.max(most, errorTypes.findIndex((names) => names.test(type)) + 1),
    NARROW,
  );
}
