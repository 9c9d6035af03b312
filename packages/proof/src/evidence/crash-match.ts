import path from 'node:path';
import type { CrashSite } from '@bugbot/core';
import { isTestSide, type Thrown } from '@bugbot/test-environment';
import type { Result } from './results.js';

/** Whether the crash was thrown while a test ran: by the probe, else by the test's own failure. */
export function sawCrash(site: CrashSite, { ran, failure }: Result): boolean {
  if (ran.tests === null) return false;
  if (ran.thrown) return ran.thrown.some((thrown) => isCrash(site, thrown));
  return showsCrash(site, failure ?? '');
}

/** Its type, in its last tracked file, with its function or its message. */
export function isCrash({ exception, frame }: CrashSite, thrown: Thrown): boolean {
  // A test's stub may throw in a library's place.
  const place = thrown.frames.find(({ file }) => file === frame.path || !isTestSide(file));
  const type = lastName(exception.type);
  if (!type || place?.file !== frame.path) return false;
  if (!thrown.types.some((name) => lastName(name) === type)) return false;
  const name = lastName(frame.function);
  const message = gist(exception.value ?? '');
  return (
    (name !== null && name === lastName(place.function)) ||
    (message !== '' && message === gist(thrown.message))
  );
}

/** The same, read from a message with a stack trace. */
export function showsCrash({ exception, frame }: CrashSite, failure: string): boolean {
  const words = new Set<string | null>(failure.split(/[^\p{L}\d_]+/u));
  const message = gist(exception.value ?? '');
  const hasMessage = message !== '' && gist(failure).includes(message);
  // Go prints no type for a panic.
  const isPanic = frame.path.endsWith('.go') && /^\s*panic: /m.test(failure);
  const hasType = isPanic ? hasMessage : words.has(lastName(exception.type));
  const hasFile = failure.split(/[\s/\\():"']+/).includes(fileWord(frame.path));
  return hasType && hasFile && (hasMessage || words.has(lastName(frame.function)));
}

/** `Cart.total`, `App\Cart::total` and `async total [as sum]` are all `total`. */
function lastName(name: string | null): string | null {
  const last = /[\p{L}\d_]+$/u.exec(name?.slice(-200).replace(/ \[as .*$|\(\)$/, '') ?? '')?.[0];
  return last && last !== 'anonymous' ? last : null;
}

/** Ids and counts differ between production and a test. */
function gist(message: string): string {
  return message.replace(/\d+/g, '0').replace(/\s+/g, ' ').trim();
}

function fileWord(file: string): string {
  return path.posix.basename(file).replace(/^.*[\s():"']/, '');
}
