import { oneLine, type CrashEvent } from '@bugbot/core/internal';
import { render } from './render.js';
import { jsonLine } from './stack-view.js';

/** The words by which a redacted query gives a value's shape. */
const SHAPE = /^(?:empty |numeric )?string$/;

/** The headers that the code reads, the parameters that the URL gives as shapes, and feature flags. */
export function inputSection({ input, flags, request }: CrashEvent, valueLength: number): string {
  const headers = Object.entries(input?.headers ?? {}).map((header) => header.join(': '));
  const inUrl = new URLSearchParams(request?.url?.replace(/^[^?]*/, ''));
  const query = Object.entries(input?.query ?? {}).filter(
    ([name, value]) => typeof value === 'string' && !SHAPE.test(value) && inUrl.get(name) !== value,
  );
  // A project's own headers tell more than those that every request has, so they are cut last.
  const ownFirst = headers.toSorted((a, b) => Number(/^x-/i.test(b)) - Number(/^x-/i.test(a)));
  return render('brief-input.hbs', {
    query: jsonLine(Object.fromEntries(query), valueLength),
    headers: oneLine(ownFirst.join(' | '), valueLength),
    flags: jsonLine(flags, valueLength),
  });
}
