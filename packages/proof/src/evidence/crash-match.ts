import path from 'node:path';
import { aroundShapes, crashSite, type CrashEvent, type CrashSite } from '@bugbot/core/internal';
import { isTestSide, type Thrown } from '@bugbot/test-environment/internal';

/** A panic is printed with no type. */
const PANIC = /^\s*panic: |\bpanicked (at|with) /m;

/** Its type, in its last tracked file, with its function or its message. */
export function isCrash({ exception, frame }: CrashSite, thrown: Thrown): boolean {
  // A test's stub may throw in a library's place.
  const place = thrown.frames.find(({ file }) => file === frame.path || !isTestSide(file));
  if (place?.file !== frame.path || !hasType(exception, thrown)) return false;
  const name = lastName(frame.function);
  const [message, other] = [gist(crashMessage(exception)), gist(thrown.message)];
  const isSameFunction = name === lastName(place.function);
  // `throw new TypeError()` in a callback has neither, so it matches a throw that has neither too.
  if (message === '' && name === null) return other === '' && isSameFunction;
  // With no type to go by, any two panics in one function would be the same.
  const isSameKind = thrown.types.length > 0 || fits(unquoted(message), unquoted(other));
  return (
    (hasWords(message) && fits(message, other)) || (isSameKind && name !== null && isSameFunction)
  );
}

/** The message as the program itself wrote it. */
export function crashMessage({ type, value }: CrashSite['exception']): string {
  // What Sentry's JavaScript SDKs send for an empty one.
  if (!value || value === 'No error message') return '';
  // Since Ruby 3.2, the SDK ends the first line with the type, and adds hints below it.
  const [first = ''] = value.split('\n', 1);
  const suffix = ` (${type ?? ''})`;
  return first.endsWith(suffix) ? first.slice(0, -suffix.length) : value;
}

/** Its type and message, wherever it was thrown. */
export function isAlike({ exception }: CrashSite, thrown: Thrown): boolean {
  return hasType(exception, thrown) && fits(gist(crashMessage(exception)), gist(thrown.message));
}

/** Whether `text` holds the first line of `message`. Any text holds an empty one. */
export function hasMessage(text: string, message: string): boolean {
  return quotes(text, message.trim().split('\n', 1).join());
}

/** As `isCrash`, read from a message with a stack trace. */
export function showsCrash({ exception, frame }: CrashSite, failure: string): boolean {
  const words = new Set<string | null>(failure.split(/[^\p{L}\d_]+/u));
  const message = crashMessage(exception);
  const isQuoted = hasWords(gist(message)) && quotes(failure, message);
  const isNamed = PANIC.test(failure) ? isQuoted : words.has(lastName(exception.type));
  const hasFile = failure.split(/[\s/\\():"']+/).includes(fileWord(frame.path));
  return isNamed && hasFile && (isQuoted || words.has(lastName(frame.function)));
}

/** Whether a test's failure shows this event's crash. */
export function failsWithCrash(event: CrashEvent, failure: string): boolean {
  const site = crashSite(event);
  return site !== null && showsCrash(site, failure);
}

function hasType({ type }: CrashSite['exception'], { types }: Thrown): boolean {
  const wanted = lastName(type);
  return wanted !== null && (types.length === 0 || types.some((name) => lastName(name) === wanted));
}

/** `Cart.total`, `App\Cart::total` and `async total [as sum]` are all `total`. */
export function lastName(name: string | null): string | null {
  const last = /[\p{L}\d_]+$/u.exec(
    name?.slice(-200).replace(/ \[as .*$|(\(\)|[?!=])$/, '') ?? '',
  )?.[0];
  return last && last !== 'anonymous' ? last : null;
}

/** Ids and counts differ between production and a test. */
function gist(message: string): string {
  return message.replace(/\d+/g, '0').replace(/\s+/g, ' ').trim();
}

/** A message that is nothing but a shape says nothing about which crash it is. */
function hasWords(message: string): boolean {
  const parts = aroundShapes(message);
  return parts.length === 1 ? message !== '' : parts.some((part) => /\p{L}/u.test(part));
}

/** Whether `text` is `message`, in which a shape stands for any text. */
function fits(message: string, text: string): boolean {
  const [first = '', ...parts] = aroundShapes(message);
  const last = parts.pop();
  if (last === undefined) return text === message;
  return (
    text.length >= first.length + last.length &&
    text.startsWith(first) &&
    text.endsWith(last) &&
    hasInOrder(text.slice(first.length, text.length - last.length), parts)
  );
}

/** A shape does not reach over more lines than the message has: a stack trace follows it. */
function quotes(text: string, message: string): boolean {
  const parts = aroundShapes(gist(message));
  if (parts.length === 1) return hasInOrder(gist(text), parts);
  const height = message.split('\n').length;
  const lines = text.split('\n');
  return lines.some((_, at) => hasInOrder(gist(lines.slice(at, at + height).join(' ')), parts));
}

function hasInOrder(text: string, parts: string[]): boolean {
  let position = 0;
  for (const part of parts) {
    const start = text.indexOf(part, position);
    if (start < 0) return false;
    position = start + part.length;
  }
  return true;
}

function fileWord(file: string): string {
  return path.posix.basename(file).replace(/^.*[\s():"']/, '');
}

/** A panic's message often quotes the input, as in "byte index 1 is out of bounds of `text`". */
function unquoted(message: string): string {
  return message.replace(/\B`[^`]*`(?=$|[;,.])|"[^"]*"|'[^']{1,12}'/g, '""');
}
