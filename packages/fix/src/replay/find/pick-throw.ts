import { isTestSide, type TestRun, type Thrown } from '@bugbot/test-environment/internal';
import type { PrintedStacks } from './printed-stack.js';

const ASSERTION = /Assert|Expectation|ComparisonFailure|^Failed$/;
/** What a runtime throws at a program's mistake. Code seldom uses these to steer itself. */
const FAULT =
  /(Type|Reference|Range|Attribute|UnboundLocal|Name|ZeroDivision|DivisionByZero|Recursion|NoMethod|StackOverflow|SystemStack)Error$|(NullPointer|OutOfBounds|ClassCast|Arithmetic)Exception$/;
const SERVER_ERROR = /\b500\b|internal server error/i;

/** Of a test, or with no name of a whole file or run. */
export interface TestFailure {
  file: string | null;
  name: string | null;
  text: string;
}

export interface PickedThrow {
  /** With the frames of product code alone. */
  thrown: Thrown;
  failure: TestFailure;
  /** Whether the failure's text is about this very throw, and so may have its line numbers. */
  isShown: boolean;
}

export function failuresOf({ tests, unloaded, exitCode, output }: TestRun): TestFailure[] {
  const failures = [
    ...(tests ?? []).flatMap(({ file, name, status, flaky, failure }) =>
      status === 'failed' && !flaky ? { file, name, text: failure ?? '' } : [],
    ),
    ...unloaded.map(({ file, message }) => ({ file, name: null, text: message })),
  ];
  if (failures.length > 0 || exitCode === 0) return failures;
  return [{ file: null, name: null, text: output.slice(-8000) }];
}

/** What fails in `red`, the run on the parent, and passes in `green`, the run with the fix. */
export function curedFailures(red: TestRun[], green: TestRun[]): TestFailure[] {
  const results = green.flatMap(({ tests }) => tests ?? []);
  const passed = new Set(results.filter(({ status }) => status === 'passed').map(keyOf));
  const stillFailing = green.flatMap(failuresOf);
  return red
    .flatMap(failuresOf)
    .filter((failure) =>
      failure.name === null
        ? !stillFailing.some(({ file }) => mayBeSame(file, failure.file))
        : passed.has(keyOf(failure)),
    );
}

/** The throws in product code that made a test fail, the surest first. */
export function crashingThrows(
  red: TestRun[],
  green: TestRun[],
  stacks: PrintedStacks,
): PickedThrow[] {
  const before = red.flatMap(({ thrown }) => thrown ?? []);
  const after = green.flatMap(({ thrown }) => thrown ?? []);
  const picked = curedFailures(red, green).flatMap((failure) => {
    const isOwn = ({ during }: Thrown) =>
      mayBeSame(during.file, failure.file) && mayBeSame(during.name, failure.name);
    const remaining = after.filter(isOwn);
    const probed = before.filter(isOwn);
    const printed = probed.some((one) => shows(failure.text, one))
      ? null
      : stacks.thrown(failure.text);
    const throws = printed ? [{ ...printed, during: failure }, ...probed] : probed;
    return throws.flatMap((thrown) => {
      const frames = thrown.frames.filter((frame) => !isOfTest(frame));
      const isShown = shows(failure.text, thrown);
      const isCrash =
        frames.length > 0 &&
        !isCheckOfTest(thrown, remaining) &&
        (isShown ? !isReworded(thrown, remaining) : isHiddenCrash(thrown, failure, after));
      return isCrash ? { thrown: { ...thrown, frames }, failure, isShown } : [];
    });
  });
  return picked.toSorted((a, b) => Number(b.isShown) - Number(a.isShown));
}

function shows(text: string, { types, message }: Omit<Thrown, 'during'>): boolean {
  const isNamed = (type: string) => text.includes(type.split(/[.\\:$]/).at(-1) ?? type);
  const firstLine = message.trim().split('\n', 1).join().slice(0, 200);
  return (
    (types.length === 0 ? /panic/i.test(text) : types.some(isNamed)) && text.includes(firstLine)
  );
}

/** Rust keeps its tests in a module of the product's file. */
function isOfTest(frame: Thrown['frames'][number]): boolean {
  return isTestSide(frame.file) || /(^|::)tests?::/.test(frame.function ?? '');
}

/**
 * A test's callback may throw below product code. That is a crash only where it stands for a
 * library that throws with or without the fix, or where product code made a test's value panic.
 */
function isCheckOfTest(thrown: Thrown, remaining: Thrown[]): boolean {
  const { types, message, frames } = thrown;
  if (!frames[0] || !isOfTest(frames[0])) return false;
  if (types.some((type) => ASSERTION.test(type)) || /^assertion|^called `/.test(message))
    return true;
  return types.length > 0 && !remaining.some((other) => isSameThrow(thrown, other));
}

/** The code throws on purpose, and the commit changed only what it says. */
function isReworded(thrown: Thrown, remaining: Thrown[]): boolean {
  const alike = remaining.filter((other) => isSamePlace(thrown, other));
  return alike.length > 0 && alike.every(({ message }) => message !== thrown.message);
}

/** As when a server catches it and answers with 500. */
function isHiddenCrash(thrown: Thrown, { text }: TestFailure, after: Thrown[]): boolean {
  const isFault = thrown.types.length === 0 || thrown.types.some((type) => FAULT.test(type));
  return (isFault || SERVER_ERROR.test(text)) && !after.some((other) => isSamePlace(thrown, other));
}

function isSameThrow(one: Thrown, other: Thrown): boolean {
  return isSamePlace(one, other) && one.message === other.message;
}

function isSamePlace(one: Thrown, other: Thrown): boolean {
  const placeOf = ({ types, frames }: Thrown) => JSON.stringify([types, frames[0]]);
  return placeOf(one) === placeOf(other);
}

function keyOf({ file, name }: Thrown['during']): string {
  return JSON.stringify([file, name]);
}

function mayBeSame(a: string | null, b: string | null): boolean {
  return a === null || b === null || a === b;
}
